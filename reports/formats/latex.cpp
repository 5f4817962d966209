#include "reports/formats/latex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "reports/formats/latex_text.hpp"

namespace tandem::reports {
namespace {

constexpr std::string_view packages = R"(% Compile in this folder, twice so that tables settle: pdflatex report
\documentclass[10pt,a4paper]{article}
\usepackage[margin=20mm]{geometry}
\usepackage{array,booktabs,caption,graphicx,iftex,longtable,parskip}
\setlength{\emergencystretch}{4em}
\setlength{\tabcolsep}{4pt}
\captionsetup{font=small,labelfont=bf,hypcap=false,width=\linewidth}
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \usepackage{lmodern}
  % pdfLaTeX prints a character that it lacks as its code. To see other scripts, use XeLaTeX or LuaLaTeX, and name a
  % font that has them with \setmainfont below.
  \newcommand{\unicode}[2]{\ifcsname u8:\detokenize{#1}\endcsname\else\DeclareUnicodeCharacter{#2}{{[U+#2]}\allowbreak}\fi}
)";

constexpr std::string_view appendix_opening = R"(
\clearpage
\part*{Appendix}
\setcounter{table}{0}\renewcommand{\thetable}{A\arabic{table}}
\setcounter{figure}{0}\renewcommand{\thefigure}{A\arabic{figure}}
)";

// In points, as the preamble sets them.
constexpr double text_line_pt = 480;
constexpr double column_gap_pt = 8;
constexpr double narrowest_label_pt = 50;
/// From `text_width` to points of \footnotesize.
constexpr double small_type_scale = 0.66;
/// How much more fits on a line in \scriptsize, with narrower gaps.
constexpr double crowded_gain = 1.08;

/// A longer table may continue on the next page.
constexpr std::size_t most_rows_unbroken = 24;

std::size_t row_count(const Grid& grid) {
  std::size_t rows = 0;
  for (const Grid::Group& group : grid.groups) rows += group.rows.size();
  return rows;
}

/// Each column's width if nothing in it is wrapped.
std::vector<double> natural_widths(const Grid& grid) {
  std::vector<double> widths(grid.header.size());
  const auto widen = [&](const Grid::Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths.at(column) = std::max(widths.at(column), small_type_scale * text_width(to_string(row[column])));
    }
  };
  widen(grid.header);
  for (const Grid::Group& group : grid.groups) std::ranges::for_each(group.rows, widen);
  return widths;
}

/// What the numbers leave of a line.
double room_for_labels(const Grid& grid, double line_pt) {
  const std::vector<double> widths = natural_widths(grid);
  const auto numbers = widths.begin() + static_cast<std::ptrdiff_t>(std::min(grid.label_columns, widths.size()));
  return line_pt - (column_gap_pt * static_cast<double>(widths.size() - 1)) - std::reduce(numbers, widths.end());
}

/// Numbers keep their width. If the table is then too wide, labels share what is left and wrap.
std::string column_types(const Grid& grid, double room) {
  const std::vector<double> widths = natural_widths(grid);
  const std::size_t labels = std::min(grid.label_columns, widths.size());
  const double wanted = std::reduce(widths.begin(), widths.begin() + static_cast<std::ptrdiff_t>(labels));
  double spare = room;
  double wrapping = wanted;
  const auto is_short = [&](double width) { return wanted <= room || width <= narrowest_label_pt; };
  for (std::size_t column = 0; column < labels; ++column) {
    if (!is_short(widths[column])) continue;
    spare -= widths[column];
    wrapping -= widths[column];
  }
  std::string types;
  for (std::size_t column = 0; column < labels; ++column) {
    types += is_short(widths[column]) ? "l"
                                      : fmt::format(R"(>{{\raggedright\arraybackslash}}p{{{:.0f}pt}})",
                                                    std::max(narrowest_label_pt, spare * widths[column] / wrapping));
  }
  return types + std::string(widths.size() - labels, 'r');
}

/// Without its line break.
std::string latex_row(const Grid::Row& row) {
  std::vector<std::string> cells;
  std::ranges::transform(row, std::back_inserter(cells), latex_of);
  return fmt::to_string(fmt::join(cells, " & "));
}

std::string latex_note(const Text& note) {
  return note.empty() ? "" : fmt::format("{{\\footnotesize\\raggedright\\textit{{Note.}} {}\\par}}\n", latex_of(note));
}

struct LatexBlocks {
  bool simulated = false;

  std::string operator()(const Heading& heading) const {
    return fmt::format("\\subsection*{{{}}}\n", latex_of(heading.text));
  }
  std::string operator()(const Paragraph& paragraph) const { return latex_of(paragraph.text) + '\n'; }
  std::string operator()(const Caution& caution) const {
    return fmt::format("\\begin{{quote}}\\small {}\\end{{quote}}\n", latex_of(caution.text));
  }

  std::string operator()(const Bullets& bullets) const {
    std::string items;
    for (const Text& item : bullets.items) items += "\\item " + latex_of(item) + '\n';
    return items.empty() ? "" : "\\begin{itemize}\n" + items + "\\end{itemize}\n";
  }

  std::string operator()(const Grid& grid) const {
    const std::string head = "\\toprule\n" + latex_row(grid.header) + " \\\\\n\\midrule\n";
    const bool crowded = room_for_labels(grid, text_line_pt) < 2 * narrowest_label_pt;
    const double room = room_for_labels(grid, text_line_pt * (crowded ? crowded_gain : 1));
    std::string source = fmt::format(
        "{{{4}\\setlength{{\\LTpost}}{{0pt}}\n\\begin{{longtable}}{{@{{}}{0}@{{}}}}\n"
        "\\caption[]{{{1}{2}}} \\\\\n{3}\\endfirsthead\n{3}\\endhead\n",
        column_types(grid, room), latex_of(grid.title), simulated ? fmt::format(" ({})", simulated_stamp) : "", head,
        crowded ? R"(\scriptsize\setlength{\tabcolsep}{3pt})" : R"(\footnotesize)");
    for (const Grid::Group& group : grid.groups) {
      if (&group != &grid.groups.front()) source += "\\noalign{\\nobreak\\vskip 4pt}\n";
      if (!group.title.empty()) {
        const bool wraps = small_type_scale * text_width(to_string(group.title)) > text_line_pt;
        source += fmt::format("\\multicolumn{{{}}}{{@{{}}{}@{{}}}}{{\\itshape {}}} \\\\*\n", grid.header.size(),
                              wraps ? "p{\\linewidth}" : "l", latex_of(group.title));
      }
      for (const Grid::Row& row : group.rows) {
        source += latex_row(row) + (row_count(grid) > most_rows_unbroken ? " \\\\\n" : " \\\\*\n");
      }
    }
    return source + "\\bottomrule\n\\end{longtable}}\n" + latex_note(grid.note);
  }

  /// Figures do not float, so each stays with the sentences about it.
  std::string operator()(const Figure& figure) const {
    return fmt::format(
        "\\begin{{minipage}}{{\\linewidth}}\\centering\n"
        "\\includegraphics[width={:.2f}\\linewidth,height=0.8\\textheight,keepaspectratio]{{figures/{}.pdf}}\n"
        "\\captionof{{figure}}[]{{{}}}\n{}\\end{{minipage}}\n",
        std::min(1.0, figure.drawing.width / page_width), figure.name, latex_of(figure.title), latex_note(figure.note));
  }
};

/// The main part, or the appendix.
std::string latex_part(const Report& report, bool appendix) {
  std::string source;
  for (const Section& section : report.sections) {
    if (section.appendix != appendix) continue;
    source += fmt::format("\n\\section*{{{}}}\n", latex_of(section.title));
    for (const Block& block : section.blocks) source += '\n' + std::visit(LatexBlocks{report.simulated}, block);
  }
  return source;
}

}  // namespace

std::string to_latex(const Report& report) {
  std::string body = fmt::format("\\title{{{}}}\n\\author{{}}\n\\date{{{}}}\n\\maketitle\n", latex_of(report.title),
                                 latex_of(report.subtitle));
  if (report.simulated) {
    body += fmt::format("\\pagestyle{{myheadings}}\\thispagestyle{{myheadings}}\\markright{{{}}}\n", simulated_stamp);
  }
  body += latex_part(report, false);
  if (const std::string appendix = latex_part(report, true); !appendix.empty()) {
    body += std::string{appendix_opening} + appendix;
  }
  return fmt::format("{}{}\\else\n  \\usepackage{{fontspec}}\n\\fi\n\n\\begin{{document}}\n{}\\end{{document}}\n",
                     packages, unicode_declarations(body), body);
}

}  // namespace tandem::reports
