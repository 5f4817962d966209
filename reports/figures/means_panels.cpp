#include "reports/figures/means_panels.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "analysis/statistics/within_intervals.hpp"
#include "reports/findings/gaps.hpp"

namespace tandem::reports {
namespace {

/// The id of a level, by that of its factor.
using Levels = std::map<std::string, std::string>;

/// The cell's number among the combinations of these factors' levels.
std::optional<std::size_t> number_among(const std::vector<analysis::Factor>& factors, const Levels& levels) {
  std::size_t number = 0;
  for (const analysis::Factor& factor : factors) {
    const auto level = std::ranges::find(factor.levels, levels.at(factor.name));
    if (level == factor.levels.end()) return std::nullopt;
    number = (number * factor.levels.size()) + static_cast<std::size_t>(level - factor.levels.begin());
  }
  return number;
}

Levels levels_of(const Design& design, const Slice& slice, const std::string& own_level) {
  Levels levels;
  for (const analysis::Filter& filter : slice.where) {
    if (std::ranges::count(design.factors, filter.column, &Variable::id) > 0) levels[filter.column] = filter.value;
  }
  levels[slice.factor.id] = own_level;
  return levels;
}

/// With ordinary intervals.
std::map<Levels, MeansChart::Cell> described_cells(const Design& design, std::span<const SliceFinding> slices) {
  std::map<Levels, MeansChart::Cell> cells;
  for (const SliceFinding& found : slices) {
    if (found.slice.factor.id != design.factors.front().id) break;
    for (const analysis::LevelValues& level : found.values) {
      const auto summary = std::ranges::find(found.results.descriptives, level.level, &analysis::Descriptives::level);
      cells[levels_of(design, found.slice, level.level)] = {.values = level.values, .ordinary = summary->ci};
    }
  }
  return cells;
}

/// Puts each cell's values in the order of the sample's units, and gives it the intervals that suit the design.
/// Changes nothing, and returns false, if there is no within factor or a cell has units that the sample lacks.
bool pair_up(std::map<Levels, MeansChart::Cell>& cells, const analysis::Sample& sample) {
  if (cell_count(sample.within) < 2) return false;
  std::map<Levels, MeansChart::Cell> paired;
  for (const auto& [levels, cell] : cells) {
    const auto group = number_among(sample.between, levels);
    const auto place = number_among(sample.within, levels);
    if (!group || !place) return false;
    MeansChart::Cell& own = paired[levels];
    for (const analysis::Unit& unit : sample.units) {
      if (unit.group == *group) own.values.push_back(unit.values[*place]);
    }
    if (own.values.size() != cell.values.size()) return false;
    if (const auto intervals = within_intervals(sample, *group); !intervals.empty()) own.within = intervals[*place];
    if (cell_count(sample.between) > 1) own.ordinary = cell.ordinary;
  }
  cells = std::move(paired);
  return true;
}

using CellPairs = std::vector<std::pair<Levels, Levels>>;

CellPairs differing_pairs(const Design& design, const Finding& finding, std::span<const SliceFinding> slices) {
  CellPairs pairs;
  for (const SliceFinding& found : slices) {
    if (reversed_by_pooling(finding, found)) continue;
    for (const analysis::Comparison& pair : found.results.comparisons) {
      if (!finding.differs(found, pair)) continue;
      pairs.emplace_back(levels_of(design, found.slice, pair.a), levels_of(design, found.slice, pair.b));
    }
  }
  return pairs;
}

/// For the pairs that have both of their cells in a panel. `places` numbers its cells.
std::vector<MeansChart::Bracket> brackets_of(const CellPairs& pairs, const std::map<Levels, std::size_t>& places) {
  std::vector<MeansChart::Bracket> brackets;
  for (const auto& [a, b] : pairs) {
    if (!places.contains(a) || !places.contains(b)) continue;
    const auto [from, to] = std::minmax(places.at(a), places.at(b));
    brackets.push_back({.from = from, .to = to});
  }
  return brackets;
}

/// What each factor does in the chart.
struct Arrangement {
  Variable columns;
  Variable series{.levels = {{}}};  ///< With no id if there is only one series.
  std::vector<Variable> panels;
};

Arrangement arrangement_of(std::vector<Variable> factors) {
  const auto across = std::ranges::max_element(factors, {}, [](const Variable& one) {
    return std::tuple{one.levels.size() > 1, !one.between, one.levels.size()};
  });
  Arrangement arrangement{.columns = *across};
  factors.erase(across);
  const auto series = std::ranges::find_if(factors, [](const Variable& one) {
    return one.levels.size() > 1 && one.levels.size() <= MeansChart::most_series;
  });
  if (series != factors.end()) {
    arrangement.series = *series;
    factors.erase(series);
  }
  arrangement.panels = std::move(factors);
  return arrangement;
}

/// The levels at which a panel holds some factors.
struct Holding {
  Levels levels;
  std::string title;
};

std::vector<Holding> holdings_of(const std::vector<Variable>& factors, const std::string& title) {
  std::vector<Holding> holdings{{.title = title}};
  for (const Variable& factor : factors) {
    std::vector<Holding> split;
    for (const Holding& whole : holdings) {
      for (const Variable::Value& level : factor.levels) {
        Holding& part = split.emplace_back(whole);
        part.levels[factor.id] = level.id;
        part.title += (part.title.empty() ? "" : ", ") + factor.label + ": " + level.label;
      }
    }
    holdings = std::move(split);
  }
  return holdings;
}

std::vector<MeansChart::Panel> arranged(const Design& design, std::span<const SliceFinding> slices,
                                        const analysis::Sample& sample, const CellPairs& differing,
                                        const std::string& title) {
  std::map<Levels, MeansChart::Cell> cells = described_cells(design, slices);
  const bool paired = pair_up(cells, sample);
  const Arrangement arrangement = arrangement_of(design.factors);
  std::vector<MeansChart::Panel> panels;
  for (Holding& holding : holdings_of(arrangement.panels, title)) {
    MeansChart::Panel& panel = panels.emplace_back(MeansChart::Panel{
        .title = holding.title, .factor = arrangement.columns.label, .series_factor = arrangement.series.label});
    for (const Variable::Value& level : arrangement.series.levels) {
      panel.series.push_back({.label = level.label, .paired = paired && !arrangement.columns.between});
    }
    std::map<Levels, std::size_t> places;
    for (const Variable::Value& column : arrangement.columns.levels) {
      panel.columns.push_back(column.label);
      holding.levels[arrangement.columns.id] = column.id;
      for (std::size_t series = 0; const Variable::Value& level : arrangement.series.levels) {
        if (!arrangement.series.id.empty()) holding.levels[arrangement.series.id] = level.id;
        panel.series[series++].cells.push_back(std::move(cells[holding.levels]));
        places.emplace(holding.levels, places.size());
      }
    }
    panel.brackets = brackets_of(differing, places);
  }
  return panels;
}

}  // namespace

std::vector<MeansChart::Panel> panels_of(const Design& design, const Finding& finding, const std::string& title) {
  const bool cells_compared = finding.margins.empty() || finding.interacts();
  return arranged(design, finding.slices, finding.sample,
                  cells_compared ? differing_pairs(design, finding, finding.slices) : CellPairs{}, title);
}

MeansChart::Panel margin_panel(const Finding& finding, const SliceFinding& margin) {
  const Design design{.factors = {margin.slice.factor}};
  return arranged(design, {&margin, 1}, margin.sample, differing_pairs(design, finding, {&margin, 1}), "").front();
}

}  // namespace tandem::reports
