#include "reports/sections/measure_blocks.hpp"

#include <algorithm>

#include "reports/figures/figures.hpp"
#include "reports/prose/measure_prose.hpp"
#include "reports/prose/statistics.hpp"
#include "reports/sections/grids.hpp"

namespace tandem::reports {
namespace {

std::string group_title(const MeasureFindings& one, const Finding& finding) {
  if (!one.has_two_units()) return {};
  return finding.by_team ? "By team" : "By participant (assumes independence)";
}

Grid stacked_descriptives(const MeasureFindings& one, std::span<const Finding> units) {
  Grid grid;
  for (const Finding& finding : units) {
    const std::string unit = group_title(one, finding);
    for (const SliceFinding& found : finding.slices) {
      if (found.slice.factor.id != one.design.factors.front().id || found.values.empty()) continue;
      stack(grid, descriptives_grid(found.results.descriptives, found.wording), unit);
    }
    for (const SliceFinding& found : finding.margins) {
      if (found.values.empty()) continue;
      stack(grid, descriptives_grid(found.results.descriptives, found.wording),
            to_string(joined({unit, found.slice.title()}, ": ")));
    }
  }
  return grid;
}

/// A factor's pairs are named by its own levels, under a title that gives the rest.
Grid stacked_comparisons(const MeasureFindings& one, std::span<const Finding> units, const Variable& factor) {
  Grid grid;
  for (const Finding& finding : units) {
    Wording wording = finding.wording;
    for (const Variable::Value& level : factor.levels) wording.levels[level.id] = level.label;
    for (const auto* slices : {&finding.margins, &finding.slices}) {
      for (const SliceFinding& found : *slices) {
        if (found.slice.factor.id != factor.id || found.results.comparisons.empty() || found.modelled) continue;
        stack(grid, comparisons_grid(found.results.comparisons, wording),
              to_string(joined({group_title(one, finding), found.slice.title()}, ": ")));
      }
    }
  }
  if (one.design.factors.size() > 1) {
    grid.title += ", by " + factor.label;
    if (factor.levels.size() > 2) grid.note += " Each group of rows is adjusted as its own family.";
  }
  return grid;
}

}  // namespace

void add_prose(Section& section, const MeasureFindings& one) {
  section.add(Heading{one.label});
  for (Paragraph& paragraph : prose_about(one)) section.add(std::move(paragraph));
}

void add_figures(Section& section, const MeasureFindings& one) {
  section.add_any(means_figure(one));
  section.add_any(margins_figure(one));
  for (Figure& figure : test_figures(one)) section.add(std::move(figure));
}

void add_grids(Section& section, const MeasureFindings& one, std::span<const Finding> units) {
  section.add_any(stacked_descriptives(one, units));
  Grid effects;
  Grid of_tests;
  for (const Finding& finding : units) {
    if (!finding.whole.effects.empty()) {
      stack(effects, effects_grid(finding.whole.effects, finding.wording), group_title(one, finding));
    }
    if (Grid own = overall_words(finding.whole, finding.wording).grid; !own.groups.empty())
      stack(of_tests, std::move(own), "");
    for (const SliceFinding& found : finding.slices) {
      Grid own = overall_words(found.results, found.wording).grid;
      if (!own.groups.empty()) stack(of_tests, std::move(own), found.slice.held);
    }
  }
  section.add_any(std::move(effects));
  section.add_any(std::move(of_tests));
  for (const Variable& factor : one.design.factors) section.add_any(stacked_comparisons(one, units, factor));
  if (units.empty() || &units.front() != &one.by_unit.front()) return;
  for (Grid& grid : contrast_grids(units.front().whole.contrasts, units.front().wording)) section.add(std::move(grid));
}

}  // namespace tandem::reports
