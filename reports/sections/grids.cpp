#include "reports/sections/grids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "reports/prose/statistics.hpp"
#include "reports/prose/words.hpp"

namespace tandem::reports {
namespace {

/// Adds a column of the rows' checks, if any row has one.
void add_checks(Grid& grid, const std::vector<std::optional<analysis::Check>>& checks) {
  std::set<std::string_view> names;
  for (const auto& check : checks) {
    if (check) names.insert(check->by);
  }
  if (names.empty()) return;
  grid.header.push_back(symbol("p", "check"));
  grid.note += " " + symbol("p", "check") + " is " + italic("p") +
               fmt::format(" {}. A result is significant only if that is too.", fmt::join(names, " or "));
  for (auto check = checks.begin(); Grid::Row& row : grid.groups.front().rows) {
    row.emplace_back(p_value(check++->value_or(analysis::Check{}).p));
  }
}

}  // namespace

Grid descriptives_grid(const std::vector<analysis::Descriptives>& levels, const Wording& wording) {
  std::vector<Grid::Row> rows;
  rows.reserve(levels.size());
  for (const analysis::Descriptives& one : levels) {
    rows.push_back({wording.level(one.level), std::to_string(one.n), measured(one.mean, one.sd), measured(one.sd),
                    measured_interval(one.ci), measured(one.median, one.sd),
                    fmt::format("[{}, {}]", measured(one.q1, one.sd), measured(one.q3, one.sd)),
                    one.shapiro ? proportion(one.shapiro->w, 3) : proportion({}),
                    one.shapiro ? p_value(one.shapiro->p) : p_value({})});
  }
  return {.title = wording.measure + ": descriptive statistics",
          .header = {"", italic("n"), italic("M"), italic("SD"), "95% CI", italic("Mdn"), "Quartiles", italic("W"),
                     italic("p")},
          .groups = {{.rows = std::move(rows)}},
          .note = italic("W") + " and " + italic("p") + " are the Shapiro–Wilk test of normality."};
}

Grid effects_grid(const std::vector<analysis::Effect>& effects, const Wording& wording) {
  Grid grid{.title = wording.measure + ": analysis of variance" + std::string{effects.front().of.in_title},
            .header = {"Effect", italic("df"), italic("F"), italic("p"), symbol("η²", "p")},
            .groups = {{}},
            .note = "Type III sums of squares."};
  const bool aligned = effects.front().of.aligned;
  if (aligned) {
    grid.note += " Each effect is tested on the ranks aligned for it, with no correction for sphericity.";
  } else {
    grid.header.push_back(symbol("η²", "G"));
    grid.note += " Brackets hold two-sided 95% intervals.";
  }
  if (!aligned && std::ranges::any_of(effects, [](const analysis::Effect& one) { return one.within_contrasts > 1; })) {
    grid.header.insert(grid.header.end(), {symbol("ε", "GG"), symbol("p", "GG"), symbol("ε", "HF"), symbol("p", "HF")});
    grid.note += " GG is Greenhouse and Geisser’s correction, and HF is Huynh and Feldt’s.";
  }
  std::vector<std::optional<analysis::Check>> checks;
  for (const analysis::Effect& one : effects) {
    checks.push_back(check_of(one, wording.correction));
    Grid::Row row{wording.effect(one),
                  degrees(one.df1) + ", " + degrees(one.df2),
                  decimal(one.f),
                  p_value(one.p),
                  bracketed_proportion(one.eta2_partial, one.eta2_partial_ci),
                  proportion(one.eta2_generalized)};
    if (const auto& found = one.sphericity) {
      row.insert(row.end(),
                 {decimal(found->epsilon_gg), p_value(found->p_gg), decimal(found->epsilon_hf), p_value(found->p_hf)});
    }
    row.resize(grid.header.size(), decimal({}));
    grid.groups.front().rows.push_back(std::move(row));
  }
  add_checks(grid, checks);
  return grid;
}

Grid comparisons_grid(const std::vector<analysis::Comparison>& comparisons, const Wording& wording) {
  Grid grid{.title = wording.measure + ": comparisons of pairs",
            .groups = {{}},
            .note = comparison_method(comparisons, wording)};
  std::vector<std::optional<analysis::Check>> checks;
  for (const analysis::Comparison& one : comparisons) {
    checks.push_back(one.check);
    auto [statistic, size, columns] = one.numbers.words();
    if (statistic.empty())
      columns.insert(columns.end(), {{italic("t"), decimal(one.t)}, {italic("df"), degrees(one.df)}});
    columns.emplace_back(italic("p"), p_value(one.p));
    if (comparisons.size() > 1 && wording.adjust != analysis::Adjustment::none) {
      columns.emplace_back(symbol("p", "adj"), p_value(one.p_adjusted));
    }
    grid.header = {"Pair"};
    Grid::Row row{wording.pair(one)};
    for (auto& [heading, value] : columns) {
      grid.header.push_back(std::move(heading));
      row.push_back(std::move(value));
    }
    grid.groups.front().rows.push_back(std::move(row));
  }
  add_checks(grid, checks);
  return grid;
}

std::vector<Grid> grids(const analysis::Results& results, const Wording& wording) {
  std::vector<Grid> all;
  const auto add_with_n = [&](Grid grid) {
    if (wording.unit == "team") grid.note += " " + italic("n") + " counts teams, each as the mean of its members.";
    all.push_back(std::move(grid));
  };
  if (!results.descriptives.empty()) add_with_n(descriptives_grid(results.descriptives, wording));
  if (!results.effects.empty()) all.push_back(effects_grid(results.effects, wording));
  if (Grid own = overall_words(results, wording).grid; !own.groups.empty()) all.push_back(std::move(own));
  if (!results.comparisons.empty()) add_with_n(comparisons_grid(results.comparisons, wording));
  return all;
}

}  // namespace tandem::reports
