#include "reports/figures/test_plots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "analysis/statistics/contrasts.hpp"
#include "reports/figures/figures.hpp"
#include "reports/prose/statistics.hpp"

namespace tandem::reports {
namespace {

using analysis::EstimatesPlot;
using analysis::Plot;

/// More would not fit on a page.
constexpr std::size_t most_plotted_estimates = 36;

void add_estimate(EstimatesPlot::Group& group, std::string label, double value,
                  const std::optional<analysis::Interval>& ci) {
  if (ci) group.rows.push_back({.label = std::move(label), .value = value, .low = ci->low, .high = ci->high});
}

void add_if_it_fits(std::vector<Plot>& plots, Plot plot) {
  std::size_t rows = 0;
  for (const EstimatesPlot::Group& group : std::get<EstimatesPlot>(plot.content).groups) rows += group.rows.size();
  if (rows > 0 && rows <= most_plotted_estimates) plots.push_back(std::move(plot));
}

void add_contrast_plots(std::vector<Plot>& plots, const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  if (finding.whole.contrasts.empty()) return;
  const std::string scale{scale_name(finding.whole.contrasts.front().scale)};
  EstimatesPlot means{.axis = scale.empty() ? axis_of(one) : as_words(scale)};
  EstimatesPlot pairs{.axis = "Difference in " + (scale.empty() ? axis_of(one) : scale), .references = {0}};
  for (const analysis::ContrastFamily& family : finding.whole.contrasts) {
    if (!finding.contrasts_chosen && !family.by.empty() && !finding.differs(family)) continue;
    const Wording wording = finding.wording.of(family);
    means.groups.push_back({.title = wording.title(family)});
    pairs.groups.push_back(means.groups.back());
    for (const auto& [levels, mean] : family.means)
      add_estimate(means.groups.back(), wording.level(term_name(levels)), mean.value, mean.ci());
    for (const analysis::Comparison& pair : family.pairs) {
      const analysis::Lead lead = pair.numbers.lead();
      add_estimate(pairs.groups.back(), wording.pair(pair) + (finding.differs(family, pair) ? " *" : ""), lead.size,
                   lead.ci);
    }
  }
  // Otherwise the values themselves have a figure.
  if (finding.slices.empty())
    add_if_it_fits(plots, {.name = "means",
                           .title = finding.wording.measure + ": marginal means",
                           .note = "Bars are the model’s 95% intervals.",
                           .content = means});
  add_if_it_fits(plots, {.name = "contrasts",
                         .title = finding.wording.measure + ": contrasts",
                         .note = "Bars are unadjusted 95% intervals. An asterisk marks a significant difference.",
                         .content = pairs});
}

void add_differences_plot(std::vector<Plot>& plots, const MeasureFindings& one) {
  const std::optional<double> bound = one.request.equivalence;
  if (!bound && !one.request.bayes) return;
  EstimatesPlot differences{.axis = "Difference in " + axis_of(one), .groups = {{}}, .references = {0}};
  if (bound) differences.references = {-*bound, *bound};
  for (const SliceFinding& found : one.by_unit.front().slices) {
    for (const analysis::Comparison& pair : found.results.comparisons) {
      const analysis::Lead lead = pair.numbers.lead();
      const std::string factor = !pair.bf10         ? ""
                                 : pair.bf10 > 1000 ? " (BF₁₀ > 1,000)"
                                                    : fmt::format(" (BF₁₀ = {})", measured(pair.bf10));
      add_estimate(differences.groups.front(), found.wording.pair(pair) + factor, lead.size,
                   pair.equivalence ? pair.equivalence->ci90 : lead.ci);
    }
  }
  add_if_it_fits(plots,
                 {.name = "differences",
                  .title = one.by_unit.front().wording.measure + ": differences",
                  .note = bound ? "Bars are unadjusted 90% intervals, and dashed lines are the bounds of equivalence."
                                : "Bars are unadjusted 95% intervals.",
                  .content = differences});
}

}  // namespace

std::vector<Plot> plots_of(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  std::vector<Plot> plots;
  add_contrast_plots(plots, one);
  add_differences_plot(plots, one);
  std::ranges::move(overall_words(finding.whole, finding.wording).plots, std::back_inserter(plots));
  for (const SliceFinding& found : finding.slices) {
    for (Plot& plot : overall_words(found.results, found.wording).plots) {
      if (!found.slice.held.empty()) plot.name += fmt::format("-{}", plots.size() + 1);
      plots.push_back(std::move(plot));
    }
  }
  return plots;
}

}  // namespace tandem::reports
