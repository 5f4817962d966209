#include "reports/figures/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "reports/figures/means_panels.hpp"
#include "reports/figures/plots.hpp"
#include "reports/figures/test_plots.hpp"

namespace tandem::reports {
namespace {

/// Every pair of six levels. More would be taller than the plot.
constexpr std::size_t most_brackets = 15;

/// What a chart has that its note must explain.
struct ChartContents {
  std::size_t most_values = 0;    ///< In a cell.
  std::size_t most_brackets = 0;  ///< In a panel.
  std::set<double> extremes;
  bool paired = false;
  bool within = false;
  bool ordinary = false;
};

ChartContents contents_of(const MeansChart& chart) {
  ChartContents has;
  for (const MeansChart::Panel& panel : chart.panels) {
    has.most_brackets = std::max(has.most_brackets, panel.brackets.size());
    for (const MeansChart::Series& series : panel.series) {
      has.paired = has.paired || series.paired;
      for (const MeansChart::Cell& cell : series.cells) {
        if (cell.values.empty()) continue;
        has.most_values = std::max(has.most_values, cell.values.size());
        has.extremes.insert({std::ranges::min(cell.values), std::ranges::max(cell.values)});
        has.within = has.within || cell.within;
        has.ordinary = has.ordinary || cell.ordinary;
      }
    }
  }
  return has;
}

std::string dots_note(const ChartContents& has, const std::string& unit) {
  const std::string thinned = has.most_values > MeansChart::most_points
                                  ? fmt::format(" (at most {} a cell, evenly spaced in rank)", MeansChart::most_points)
                                  : "";
  return has.paired ? fmt::format("Each faint line is one {}{}.", unit, thinned)
                    : fmt::format("Each dot is one {}{}.", unit, thinned);
}

std::string means_note(const ChartContents& has, const std::string& unit) {
  const std::string within = fmt::format("95% within-{} confidence intervals (Cousineau–Morey)", unit);
  if (has.within && has.ordinary) {
    return fmt::format("Large marks are means. Thick bars are {}, and thin ones are ordinary 95% intervals.", within);
  }
  if (!has.within && !has.ordinary) return "Large marks are means.";
  return fmt::format("Large marks are means, with {}.", has.within ? within : "95% confidence intervals");
}

std::string brackets_note(const ChartContents& has) {
  if (has.most_brackets > most_brackets) return "Too many pairs differ to mark.";
  return has.most_brackets > 0 ? "Brackets join the pairs that differ significantly." : "";
}

/// Extensions can give every trial a limit of its own, so only the two ends are drawn.
std::vector<MeansChart::Limit> drawn_limits(const MeasureFindings& one) {
  const auto limit = [&](const char* name, double value) {
    return MeansChart::Limit{.value = value, .label = fmt::format("{}, {:.0f} {}", name, value, one.unit)};
  };
  if (one.limits.empty()) return {};
  if (one.limits.size() == 1) return {limit("Limit", one.limits.front())};
  return {limit("Longest limit", one.limits.back()), limit("Shortest limit", one.limits.front())};
}

MeansChart blank_chart(const MeasureFindings& one) {
  MeansChart chart{.axis = axis_of(one), .range = one.range, .limits = drawn_limits(one)};
  if (const auto value = one.request.against)
    chart.limits.push_back({.value = *value, .label = fmt::format("Tested against {}", *value)});
  std::ranges::stable_sort(chart.limits, std::greater{}, &MeansChart::Limit::value);
  return chart;
}

/// A column's name may hold anything, and a file's may not.
std::string file_stem(const MeasureFindings& one) {
  constexpr std::size_t longest = 80;
  std::string stem = one.id.substr(0, longest);
  const auto unsafe = [](unsigned char byte) { return byte > 'z' || (std::isalnum(byte) == 0 && byte != '-'); };
  std::ranges::replace_if(stem, unsafe, '_');
  if (one.repetition > 0) stem += fmt::format("-{}", one.repetition + 1);
  return one.role == Role::exploratory ? stem + "-exploratory" : stem;
}

}  // namespace

std::optional<Figure> figure_of(MeansChart chart, std::string name, std::string title, const std::string& unit) {
  const ChartContents has = contents_of(chart);
  if (has.extremes.size() < 2) return std::nullopt;
  if (has.most_brackets > most_brackets) {
    for (MeansChart::Panel& panel : chart.panels) panel.brackets.clear();
  }
  return Figure{.name = std::move(name),
                .title = std::move(title),
                .drawing = draw(chart),
                .note = joined({dots_note(has, unit), means_note(has, unit), brackets_note(has)}, " ")};
}

std::string axis_of(const MeasureFindings& one) { return one.label + (one.unit.empty() ? "" : " (" + one.unit + ")"); }

std::optional<Figure> means_figure(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  if (one.share || finding.slices.empty() || one.test == &analysis::cochran_test) return std::nullopt;
  MeansChart chart = blank_chart(one);
  chart.panels = panels_of(one.design, finding, "");
  std::vector<std::string> factors;
  for (const Variable& factor : one.design.factors) factors.push_back(factor.label);
  return figure_of(std::move(chart), file_stem(one), finding.wording.measure + " by " + listed(factors),
                   finding.wording.unit);
}

std::optional<Figure> margins_figure(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  if (one.share || finding.interacts() || !finding.shows_a_difference()) return std::nullopt;
  MeansChart chart = blank_chart(one);
  for (const SliceFinding& margin : finding.margins) chart.panels.push_back(margin_panel(finding, margin));
  return figure_of(std::move(chart), file_stem(one) + "-main-effects",
                   finding.wording.measure + " by each factor, averaged over the rest", finding.wording.unit);
}

std::vector<Figure> test_figures(const MeasureFindings& one) {
  std::vector<Figure> figures;
  for (const analysis::Plot& plot : plots_of(one)) figures.push_back(figure_of(plot, file_stem(one)));
  return figures;
}

}  // namespace tandem::reports
