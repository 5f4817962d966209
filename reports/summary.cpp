#include "reports/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/analysis_method.hpp"
#include "reports/apa.hpp"
#include "reports/plain_words.hpp"

namespace tandem::reports {
namespace {

Text summary_cell(const MeasureFindings& one, const Finding& finding, const std::string& effect) {
  const auto headline = std::ranges::find(finding.headlines, effect, &Headline::effect);
  if (headline == finding.headlines.end()) return "No test; its section says why";
  Text text = headline->statistics;
  if (headline->p_across) text += "; corrected " + p_clause(*headline->p_across);
  if (headline->significant(finding.wording.alpha)) text += bold("\u00a0*");
  return further_factors(one, finding).empty() ? text : text + "\u00a0†";
}

void add_summary_rows(std::vector<Grid::Row>& rows, const MeasureFindings& one, std::size_t columns) {
  // Participants are never fewer than teams, so their analysis has every effect that can be computed.
  std::vector<std::string> effects;
  for (const Headline& headline : one.by_unit.back().headlines) effects.push_back(headline.effect);
  if (effects.empty()) effects.emplace_back();
  for (const std::string& effect : effects) {
    const bool only_effect = one.design.factors.size() == 1 && effect == one.design.factors.front().label;
    Grid::Row& row = rows.emplace_back(Grid::Row{joined({one.label, only_effect ? "" : effect}, ": ")});
    for (const Finding& finding : one.by_unit) row.push_back(summary_cell(one, finding, effect));
    row.resize(columns, decimal({}));
  }
}

Grid summary_grid(std::span<const MeasureFindings> measures, const Wording& conventions) {
  Grid grid{.title = "The tests",
            .header = {"Measure", "Result"},
            .groups = {{.title = "Primary"}, {.title = "Secondary"}, {.title = "Exploratory"}, {}},  // By Role.
            .note = "* Significant, with α = " + conventions.alpha_text() + ".",
            .label_columns = 3};
  if (std::ranges::any_of(measures, &MeasureFindings::has_two_units)) {
    grid.header = {"Measure", "By team", "By participant (assumes independence)"};
  }
  if (const std::string sentence = further_factors_sentence(measures); !sentence.empty()) {
    grid.note += " † " + sentence + " That changes the error term and its degrees of freedom.";
  }
  for (const MeasureFindings& one : measures) {
    if (one.test == analysis::Test::describe || one.test == analysis::Test::alpha) continue;
    add_summary_rows(grid.groups.at(static_cast<std::size_t>(one.role)).rows, one, grid.header.size());
  }
  return grid;
}

}  // namespace

Section findings_section(std::span<const MeasureFindings> measures, const std::vector<Text>& cautions,
                         const Wording& conventions) {
  Section section{.title = "Findings"};
  if (Bullets bullets = plain_words(measures); bullets.items.empty()) {
    section.add(Paragraph{"The plan has no tests."});
  } else {
    section.add(std::move(bullets));
    section.add(Paragraph{fmt::format(
        "Numbers in brackets are means{}. A difference is called clear if it is significant{}, with α = {}. No clear "
        "difference is not evidence of none: a small sample can miss one.",
        std::ranges::any_of(measures, &MeasureFindings::by_ranks) ? " or, for a test of ranks, medians" : "",
        std::ranges::any_of(measures, &MeasureFindings::has_two_units) ? " in the analysis by team" : "",
        conventions.alpha_text())});
  }
  for (const Text& caution : cautions) section.add(Caution{caution});
  section.add_any(summary_grid(measures, conventions));
  return section;
}

Section reproducing_section() {
  return {
      .title = "Reproducing this report",
      .blocks = {Paragraph{"Every test ran on " + code("tables/scores.csv") + ", beside this report. " +
                           code("results.json") + " has each one’s unrounded results, and the arguments with which " +
                           code("tandem analyze") + " repeats it. " + code("Rscript reproduce.R") +
                           " computes them all again with R’s afex and PMCMRplus, and compares."}}};
}

}  // namespace tandem::reports
