#include "reports/sections/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/prose/plain_words.hpp"
#include "reports/prose/words.hpp"

namespace tandem::reports {
namespace {

/// The measure, with the effect if it has several; n; and the statistics.
Grid::Row test_row(const Finding& finding, const Headline& headline) {
  return {
      joined({finding.wording.measure, finding.headlines.size() == 1 && !headline.needs_naming ? "" : headline.effect},
             ": "),
      headline.statistics, std::to_string(headline.n)};
}

/// ", after Holm’s correction across the primary measures and, apart, across the secondary ones"
std::string corrections_in_brief(std::span<const MeasureFindings> measures) {
  const auto of_primary = adjustment_across(measures, Role::primary);
  const auto of_secondary = adjustment_across(measures, Role::secondary);
  if (const auto of_all = adjustment_across(measures, Role::unstated); of_all && measures.size() > 1) {
    return of_all == analysis::Adjustment::none
               ? ", with no correction across measures"
               : fmt::format(", after {}’s correction across the measures", adjustment_name(*of_all));
  }
  if (!of_primary && !of_secondary) return {};
  const std::string primary = adjustment_name(of_primary.value_or(analysis::Adjustment::none));
  const std::string secondary = adjustment_name(of_secondary.value_or(analysis::Adjustment::none));
  if (primary.empty() && secondary.empty()) return ", with no correction across measures";
  if (primary.empty() || secondary.empty()) {
    return fmt::format(", after {}’s correction across the {} measures{}", primary + secondary,
                       primary.empty() ? "secondary" : "primary", of_primary && of_secondary ? " only" : "");
  }
  return fmt::format(", after {}’s correction across the primary measures and, separately, {}across the secondary ones",
                     primary, primary == secondary ? "" : secondary + "’s ");
}

std::string how_to_read(std::span<const MeasureFindings> measures, const Wording& conventions) {
  return fmt::format(
      "A difference is called clear if it is significant{} at α = {}{}. Intervals are not adjusted for the number of "
      "tests. No clear difference is not evidence of none: a small sample can miss one.",
      std::ranges::any_of(measures, &MeasureFindings::has_two_units) ? " by team" : "", conventions.alpha_text(),
      corrections_in_brief(measures));
}

}  // namespace

Section findings_section(std::span<const MeasureFindings> measures, const std::vector<Text>& cautions,
                         const Wording& conventions) {
  Section section{.title = "Findings"};
  if (Bullets bullets = plain_words(measures); bullets.items.empty()) {
    section.add(Paragraph{"The plan has no tests."});
  } else {
    section.add(std::move(bullets));
    if (std::ranges::any_of(measures, [](const MeasureFindings& one) { return one.by_unit.front().tested(); })) {
      section.add(Paragraph{how_to_read(measures, conventions)});
    }
  }
  for (const Text& caution : cautions) section.add(Caution{caution});
  return section;
}

Grid tests_grid(std::span<const MeasureFindings> measures, Role role) {
  Grid grid{.title = role == Role::unstated ? "Tests of the measures"
                                            : fmt::format("Tests of the {} measures", name_of(role)),
            .groups = {{}},
            .label_columns = 2};
  bool any_of_rows = false;
  for (const MeasureFindings& one : measures) {
    const Finding& finding = one.by_unit.front();
    if (one.role != role || !finding.tested()) continue;
    const bool corrected = one.across != analysis::Adjustment::none;
    grid.header = {"Measure", "Test", italic("n")};
    if (corrected) grid.header.push_back("Corrected " + italic("p"));
    any_of_rows = any_of_rows || one.test->of_rows;
    grid.note = italic("n") + " counts " + finding.wording.unit +
                (any_of_rows ? "s, or in a model or a count, values" : "s") +
                ". Two levels are compared as the first less the second. An asterisk marks a significant result.";
    for (const Headline& headline : finding.headlines) {
      Grid::Row& row = grid.groups.front().rows.emplace_back(test_row(finding, headline));
      if (corrected) row.emplace_back(p_value(headline.p_across));
      if (headline.significant(finding.wording.alpha)) row.at(corrected ? 3 : 1) += bold("\u00a0*");
    }
  }
  return grid;
}

Section by_participant_section(std::span<const MeasureFindings> measures) {
  Grid grid{.title = "The tests by participant (assumes independence)",
            .header = {"Measure", "Test", italic("n")},
            .groups = {{}},
            .label_columns = 2};
  for (const MeasureFindings& one : measures) {
    if (!one.has_two_units() || one.role == Role::supplementary) continue;
    for (const Headline& headline : one.by_unit.back().headlines) {
      grid.groups.front().rows.push_back(test_row(one.by_unit.back(), headline));
    }
  }
  Section section{.title = "Analyses by participant", .appendix = true};
  if (grid.groups.front().rows.empty()) return section;
  section.add(Caution{bold("These decide nothing. ") +
                      "They assume that partners are independent. Partners share outcomes and sway each other, so "
                      "these " +
                      italic("p") + " values can be far too small. They are not corrected across measures."});
  section.add(std::move(grid));
  return section;
}

Section reproducing_section() {
  return {.title = "Reproducing this report",
          .blocks = {Paragraph{
              "Every test ran on a table in " + code("tables/") + ", beside this report. " + code("results.json") +
              " has each one’s unrounded results, and the arguments with which " + code("tandem analyze") +
              " repeats it. " + code("Rscript reproduce.R") + " computes them all again in R, and compares."}},
          .appendix = true};
}

}  // namespace tandem::reports
