#include "reports/grids.hpp"

#include <fmt/format.h>

#include "reports/apa.hpp"

namespace tandem::reports {
namespace {

/// The columns that depend on a comparison's test, as heading and value.
using Columns = std::vector<std::pair<Text, Text>>;

Columns columns_of(const analysis::PairedT& test) {
  return {{italic("n"), std::to_string(test.n)},
          {"Difference", decimal(test.mean_difference)},
          {"95% CI", interval(test.ci)},
          {symbol("d", "av"), decimal(test.d_av)},
          {symbol("d", "z"), decimal(test.d_z)}};
}

Columns columns_of(const analysis::WelchT& test) {
  return {{italic("n"), fmt::format("{}, {}", test.n_a, test.n_b)},
          {"Difference", decimal(test.mean_difference)},
          {"95% CI", interval(test.ci)},
          {italic("d"), decimal(test.cohens_d)},
          {italic("g"), decimal(test.hedges_g)}};
}

Columns columns_of(const analysis::Conover& test) {
  return {{italic("n"), std::to_string(test.n)}, {"Mean rank difference", decimal(test.mean_rank_difference)}};
}

}  // namespace

Grid descriptives_grid(const std::vector<analysis::Descriptives>& levels, const Wording& wording) {
  std::vector<Grid::Row> rows;
  rows.reserve(levels.size());
  for (const analysis::Descriptives& one : levels) {
    rows.push_back({wording.level(one.level), std::to_string(one.n), decimal(one.mean), decimal(one.sd),
                    interval(one.ci), decimal(one.median), interval(analysis::Interval{one.q1, one.q3}),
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
  Grid grid{
      .title = wording.measure + ": analysis of variance",
      .header = {"Effect", italic("df"), italic("F"), italic("p"), symbol("η²", "p"), symbol("η²", "G"),
                 symbol("ε", "GG"), symbol("p", "GG"), symbol("ε", "HF"), symbol("p", "HF")},
      .groups = {{}},
      .note = "Type III sums of squares. GG is Greenhouse and Geisser’s correction, and HF is Huynh and Feldt’s."};
  for (const analysis::Effect& one : effects) {
    Grid::Row row{wording.effect(one),
                  degrees(one.df1) + ", " + degrees(one.df2),
                  decimal(one.f),
                  p_value(one.p),
                  proportion(one.eta2_partial),
                  proportion(one.eta2_generalized)};
    if (const auto& found = one.sphericity) {
      row.insert(row.end(),
                 {decimal(found->epsilon_gg), p_value(found->p_gg), decimal(found->epsilon_hf), p_value(found->p_hf)});
    }
    row.resize(grid.header.size(), decimal({}));
    grid.groups.front().rows.push_back(std::move(row));
  }
  return grid;
}

Grid comparisons_grid(const std::vector<analysis::Comparison>& comparisons, const Wording& wording) {
  Grid grid{.title = wording.measure + ": comparisons of pairs",
            .groups = {{}},
            .note = comparison_method(comparisons, wording)};
  for (const analysis::Comparison& one : comparisons) {
    Columns columns = std::visit([](const auto& test) { return columns_of(test); }, one.test);
    columns.insert(columns.end(),
                   {{italic("t"), decimal(one.t)}, {italic("df"), degrees(one.df)}, {italic("p"), p_value(one.p)}});
    if (comparisons.size() > 1 && wording.adjust != analysis::Adjustment::none) {
      columns.emplace_back(symbol("p", "adj"), p_value(one.p_adjusted));
    }
    grid.header = {"Pair"};
    Grid::Row row{wording.level(one.a) + " − " + wording.level(one.b)};
    for (auto& [heading, value] : columns) {
      grid.header.push_back(std::move(heading));
      row.push_back(std::move(value));
    }
    grid.groups.front().rows.push_back(std::move(row));
  }
  return grid;
}

}  // namespace tandem::reports
