#include "reports/findings/grids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "reports/findings/statistics.hpp"
#include "reports/prose/apa.hpp"

namespace tandem::reports {
namespace {

/// The columns that depend on a comparison's test, as heading and value.
using Columns = std::vector<std::pair<Text, Text>>;

/// "0.77 [0.24, 1.28]"
std::string bracketed(std::optional<double> value, const std::optional<analysis::Interval>& bounds) {
  return decimal(value) + (bounds ? " " + interval(bounds) : "");
}

std::string bracketed_proportion(std::optional<double> value, const std::optional<analysis::Interval>& bounds) {
  return proportion(value) + (bounds ? " " + proportion_interval(bounds) : "");
}

/// "0.0031 [0.0017, 0.0044]"
std::string bracketed_measure(double value, const std::optional<analysis::Interval>& bounds) {
  if (!bounds) return measured(value);
  return measured(value, bounds->high - bounds->low) + " " + measured_interval(bounds);
}

/// Adds a column of the rows' checks, if any row has one.
void add_checks(Grid& grid, const std::vector<std::optional<analysis::Check>>& checks) {
  std::set<std::string> names;
  for (const auto& check : checks) {
    if (check) names.insert(check_name(*check));
  }
  if (names.empty()) return;
  grid.header.push_back(symbol("p", "check"));
  grid.note += " " + symbol("p", "check") + " is " + italic("p") +
               fmt::format(" {}. A result is significant only if that is too.", fmt::join(names, " or "));
  for (auto check = checks.begin(); Grid::Row& row : grid.groups.front().rows) {
    row.emplace_back(p_value(check++->value_or(analysis::Check{}).p));
  }
}

Columns columns_of(const analysis::PairedT& test) {
  return {{italic("n"), std::to_string(test.n)},
          {"Difference", bracketed_measure(test.mean_difference, test.ci)},
          {symbol("d", "av"), bracketed(test.d_av, test.d_av_ci)},
          {symbol("d", "z"), bracketed(test.d_z, test.d_z_ci)}};
}

Columns columns_of(const analysis::WelchT& test) {
  return {{italic("n"), fmt::format("{}, {}", test.n_a, test.n_b)},
          {"Difference", bracketed_measure(test.mean_difference, test.ci)},
          {italic("d"), bracketed(test.cohens_d, test.cohens_d_ci)},
          {italic("g"), bracketed(test.hedges_g, test.hedges_g_ci)}};
}

Columns columns_of(const analysis::Conover& test) {
  return {{italic("n"), std::to_string(test.n)}, {"Mean rank difference", decimal(test.mean_rank_difference)}};
}

Columns columns_of(const analysis::SignedRank& test) {
  return {{italic("n"), std::to_string(test.n)},
          {symbol("r", "rb"), bracketed_proportion(test.rank_biserial, test.rank_biserial_ci)},
          {italic("V"), rank_sum(test.v)},
          {"Method", test.exact ? "exact" : "approximate"}};
}

Columns columns_of(const analysis::MannWhitney& test) {
  return {{italic("n"), fmt::format("{}, {}", test.n_a, test.n_b)},
          {symbol("r", "rb"), bracketed_proportion(test.rank_biserial, test.rank_biserial_ci)},
          {italic("U"), rank_sum(test.u)},
          {"Method", test.exact ? "exact" : "approximate"}};
}

Columns columns_of(const analysis::Dunn& test) {
  return {{italic("n"), fmt::format("{}, {}", test.n_a, test.n_b)},
          {"Mean rank difference", decimal(test.mean_rank_difference)},
          {italic("z"), decimal(test.z)}};
}

Columns columns_of(const analysis::MixedContrast& test) {
  return {{"Difference", bracketed_measure(test.mean_difference, test.ci)}};
}

/// Welch's df is undefined along with its t.
bool has_t(const analysis::Comparison& comparison) {
  return comparison.df || std::holds_alternative<analysis::WelchT>(comparison.test);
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
  Grid grid{.title = wording.measure + ": analysis of variance",
            .header = {"Effect", italic("df"), italic("F"), italic("p"), symbol("η²", "p")},
            .groups = {{}},
            .note = "Type III sums of squares."};
  const bool of_ranks = effects.front().of == analysis::Transform::aligned_ranks;
  if (of_ranks) {
    grid.title += " of aligned ranks";
    grid.note += " Each effect is tested on the ranks aligned for it, with no correction for sphericity.";
  } else {
    if (effects.front().of == analysis::Transform::inverse_normal) grid.title += " of the ranks’ normal scores";
    grid.header.push_back(symbol("η²", "G"));
    grid.note += " Brackets hold two-sided 95% intervals.";
  }
  if (!of_ranks && std::ranges::any_of(effects, [](const analysis::Effect& one) { return one.within_contrasts > 1; })) {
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

Grid variances_grid(const analysis::MixedModel& model, const Wording& wording) {
  const auto [team, team_level, participant, residual] = model.variances;
  const double total = team + team_level + participant + residual;
  const auto row = [total](const std::string& source, double variance) {
    return Grid::Row{source, measured(variance, total), measured(std::sqrt(variance), std::sqrt(total)),
                     proportion(variance / total)};
  };
  return {.title = wording.measure + ": variance components",
          .header = {"Source", "Variance", italic("SD"), "Share"},
          .groups = {{.rows = {row("Team", team), row("Team × " + wording.factor(model.factor), team_level),
                               row("Participant", participant), row("Residual", residual)}}},
          .note = "Estimated by REML. The first two shares add up to the intraclass correlation of partners."};
}

Grid comparisons_grid(const std::vector<analysis::Comparison>& comparisons, const Wording& wording) {
  Grid grid{.title = wording.measure + ": comparisons of pairs",
            .groups = {{}},
            .note = comparison_method(comparisons, wording)};
  std::vector<std::optional<analysis::Check>> checks;
  for (const analysis::Comparison& one : comparisons) {
    checks.push_back(one.check);
    Columns columns = std::visit([](const auto& test) { return columns_of(test); }, one.test);
    if (has_t(one)) columns.insert(columns.end(), {{italic("t"), decimal(one.t)}, {italic("df"), degrees(one.df)}});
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
  if (results.mixed) all.push_back(variances_grid(*results.mixed, wording));
  if (!results.comparisons.empty()) add_with_n(comparisons_grid(results.comparisons, wording));
  return all;
}

}  // namespace tandem::reports
