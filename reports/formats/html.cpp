#include "reports/formats/html.hpp"

#include <fmt/format.h>

#include <array>

#include "reports/formats/svg.hpp"

namespace tandem::reports {
namespace {

// This suits pasting into a word processor, which drops the rules of <thead> and <tbody>, sizes in rem and a <sub> that
// has a style, and would run a figure's labels together as text.
constexpr std::string_view style_sheet = R"(
:root { color: #1f2933; background: #fff; font: 16px/1.55 Charter, Georgia, "Liberation Serif", serif; }
body { margin: 0; }
main, .appendix { max-width: 52rem; margin: 2.5rem auto 4rem; padding: 0 1.5rem; overflow-wrap: break-word; }
h1, h2, h3, nav, summary, table, figcaption, .subtitle, .note, .caution, .banner {
  font-family: Inter, system-ui, Helvetica, Arial, sans-serif; }
h1 { font-size: 1.9rem; line-height: 1.2; margin: 0 0 .4rem; }
h2 { font-size: 1.35rem; margin: 2.8rem 0 .8rem; padding-bottom: .3rem; border-bottom: 1px solid #d5dbe1;
  scroll-margin-top: 3rem; }
h3 { font-size: 1.05rem; margin: 2rem 0 .4rem; }
h2, h3, figcaption { break-after: avoid; }
li { margin: .3rem 0; }
code { font-size: .85em; }
.subtitle { color: #5f6b76; margin: 0 0 1.2rem; }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; font-size: .85rem; user-select: none; }
.appendix > h2 { font-size: 1.6rem; border-bottom: 2px solid; }
summary { margin-top: 1rem; padding: .6rem .9rem; font-size: .9rem; font-weight: 600; background: #f3f5f7;
  cursor: pointer; }
a { color: #08589e; text-decoration: none; }
a:hover { text-decoration: underline; }
.caution { font-size: .875rem; background: #fff8e6; border-left: 3px solid #d99000; padding: .6rem .9rem; }
figure { margin: 1.6rem 0; overflow-x: auto; break-inside: avoid; }
svg { display: block; margin: 0 auto; max-width: 100%; height: auto; user-select: none; }
figcaption { font-size: .875rem; padding-bottom: .5rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
thead th { border-top: 1.5px solid; border-bottom: 1px solid; }
tbody:last-child tr:last-child td { border-bottom: 1.5px solid; }
tr, li, .caution { break-inside: avoid; }
tr:has(th) { break-after: avoid; }
th, td { padding: 3pt 5pt; font-size: 9.5pt; text-align: right; vertical-align: top; }
th { font-weight: 600; vertical-align: bottom; }
td { white-space: nowrap; }
.label { text-align: left; white-space: normal; overflow-wrap: anywhere; }
td.label:first-child { min-width: 7.5em; }
tbody th { background: #f3f5f7; }
.note { font-size: 9.5pt; color: #52606d; margin: 5pt 0 12pt; }
.files { float: right; font-size: .75rem; user-select: none; }
.stamp { margin-left: .5rem; white-space: nowrap; font-size: .75rem; font-weight: 700; color: #a63603; }
.banner { position: sticky; top: 0; padding: .35rem; text-align: center; font-size: .85rem; color: #fff;
  background: #a63603; user-select: none; }
.watermark { display: none; }
@page { margin: 18mm; @bottom-center { content: counter(page); font: 9pt Helvetica, Arial, sans-serif; } }
@media print {
  :root { font-size: 10.5pt; line-height: 1.35; }
  main, .appendix { max-width: none; margin: 0; padding: 0; }
  nav, summary, .banner, .files, .appendix:not(:has([open])) { display: none; }
  .appendix { break-before: page; }
  h2 { margin: 1.5rem 0 .5rem; }
  h3 { margin-top: 1.1rem; }
  p, ul { margin: .55rem 0; }
  figure { margin: 1rem 0; overflow: visible; }
  .note { font-size: 8.5pt; margin: 4pt 0 0; }
  th, td { padding: 2.5pt 4.5pt; font-size: 8.5pt; }
  svg { max-height: 210mm; }
  .watermark { display: block; position: fixed; top: 45%; width: 100%; text-align: center; rotate: -35deg;
    font: 700 48pt Helvetica, Arial, sans-serif; color: #a63603; opacity: .14; }
}
)";

std::string html_of(const Text& text) {
  constexpr std::array tags{"", "i", "b", "sub", "code"};  // By Style.
  std::string html;
  for (const Span& span : text.spans) {
    html += span.style == Style::plain
                ? escaped(span.text)
                : fmt::format("<{0}>{1}</{0}>", tags.at(static_cast<std::size_t>(span.style)), escaped(span.text));
  }
  return html;
}

std::string row_of(const Grid::Row& row, std::string_view tag, std::size_t label_columns) {
  std::string html = "<tr>";
  for (std::size_t column = 0; column < row.size(); ++column) {
    html +=
        fmt::format("<{0}{1}>{2}</{0}>", tag, column < label_columns ? R"( class="label")" : "", html_of(row[column]));
  }
  return html + "</tr>\n";
}

std::string note_of(const Text& note) {
  return note.empty() ? "" : fmt::format(R"(<p class="note"><i>Note.</i> {}</p>)", html_of(note));
}

/// Renders blocks in turn, numbering the tables and figures.
struct BlockRenderer {
  bool simulated = false;
  FigureLinks links = FigureLinks::no;
  std::string_view prefix;  ///< Of their numbers.
  int tables = 0;
  int figures = 0;

  std::string operator()(const Heading& heading) const { return fmt::format("<h3>{}</h3>", escaped(heading.text)); }
  std::string operator()(const Paragraph& paragraph) const { return fmt::format("<p>{}</p>", html_of(paragraph.text)); }
  std::string operator()(const Caution& caution) const {
    return fmt::format(R"(<p class="caution">{}</p>)", html_of(caution.text));
  }

  std::string operator()(const Bullets& bullets) const {
    std::string html = "<ul>\n";
    for (const Text& item : bullets.items) html += fmt::format("<li>{}</li>\n", html_of(item));
    return html + "</ul>";
  }

  std::string operator()(const Grid& grid) {
    std::string html = fmt::format(
        "<figure><figcaption><b>Table {}{}.</b> {}{}</figcaption>\n<table cellpadding=\"4\"><thead>{}</thead>", prefix,
        ++tables, escaped(grid.title),
        simulated ? fmt::format(R"( <span class="stamp">{}</span>)", simulated_stamp) : "",
        row_of(grid.header, "th", grid.label_columns));
    for (const Grid::Group& group : grid.groups) {
      html += "<tbody>";
      if (!group.title.empty()) {
        html += fmt::format(R"(<tr><th class="label" scope="rowgroup" colspan="{}">{}</th></tr>)", grid.header.size(),
                            html_of(group.title));
      }
      for (const Grid::Row& row : group.rows) html += row_of(row, "td", grid.label_columns);
      html += "</tbody>";
    }
    return html + "</table>" + note_of(grid.note) + "</figure>";
  }

  std::string operator()(const Figure& figure) {
    const std::string files = fmt::format(
        R"( <span class="files"><a href="figures/{0}.svg">SVG</a> <a href="figures/{0}.pdf">PDF</a></span>)",
        escaped(figure.name));
    return fmt::format("<figure><figcaption><b>Figure {}{}.</b> {}{}</figcaption>\n{}{}</figure>", prefix, ++figures,
                       escaped(figure.title), links == FigureLinks::yes ? files : "", to_svg(figure, simulated),
                       note_of(figure.note));
  }
};

/// The main part, or the appendix.
struct HtmlPart {
  std::string links;
  std::string body;
};

HtmlPart html_part(const Report& report, FigureLinks links, bool appendix) {
  HtmlPart part;
  BlockRenderer renderer{.simulated = report.simulated, .links = links, .prefix = appendix ? "A" : ""};
  for (int number = 1; const Section& section : report.sections) {
    if (section.appendix != appendix) continue;
    const std::string id = fmt::format("section-{}{}", renderer.prefix, number++);
    part.links += fmt::format(R"(<a href="#{}">{}</a> )", id, escaped(section.title));
    part.body += fmt::format("<h2 id=\"{}\">{}</h2>\n", id, escaped(section.title));
    for (const Block& block : section.blocks) part.body += std::visit(renderer, block) + '\n';
  }
  return part;
}

/// A browser unfolds it to follow a link into it, or to show a word that is searched for.
std::string folded(const HtmlPart& appendix) {
  return fmt::format(R"(<section class="appendix">
<h2 id="appendix">Appendix</h2>
<nav>{}</nav>
<details><summary>Unfold the appendix to read or print it</summary>
{}</details>
</section>
)",
                     appendix.links, appendix.body);
}

}  // namespace

std::string to_html(const Report& report, FigureLinks links) {
  HtmlPart front = html_part(report, links, false);
  const HtmlPart appendix = html_part(report, links, true);
  if (!appendix.body.empty()) front.links += R"(<a href="#appendix">Appendix</a>)";
  const std::string stamp = fmt::format(
      R"(<div class="banner"><b>{0}.</b> A pilot tests the study; it is not evidence.</div><div class="watermark">{0}</div>)",
      simulated_stamp);
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}</style>
</head>
<body>{2}
<main>
<h1>{0}</h1>
<p class="subtitle">{3}</p>
<nav>{4}</nav>
{5}</main>
{6}</body>
</html>
)",
                     escaped(report.title), style_sheet, report.simulated ? stamp : "", escaped(report.subtitle),
                     front.links, front.body, appendix.body.empty() ? "" : folded(appendix));
}

}  // namespace tandem::reports
