#include "reports/sections/grids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "analysis/statistics/contrasts.hpp"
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

Grid model_grid(const std::vector<analysis::Effect>& effects, const Wording& wording) {
  const bool likelihoods = effects.front().chi2.has_value();
  const bool slopes = std::ranges::any_of(effects, [](const analysis::Effect& one) { return one.slope.has_value(); });
  Grid grid{.title = wording.measure + ": the model’s effects",
            .header = {"Effect", italic("df"), likelihoods ? "χ²" : italic("F"), italic("p")},
            .groups = {{}},
            .note = "Each effect is tested with all the others kept (type III)."};
  if (effects.front().eta2_partial) grid.header.push_back(symbol("η²", "p"));
  if (slopes) grid.header.emplace_back(likelihoods ? "Slope on the link’s scale" : "Slope");
  std::vector<std::optional<analysis::Check>> checks;
  for (const analysis::Effect& one : effects) {
    checks.push_back(one.check);
    Grid::Row row{wording.effect(one), degrees(one.df1) + (likelihoods ? "" : ", " + degrees(one.df2)),
                  decimal(likelihoods ? one.chi2 : one.f), p_value(one.p)};
    if (one.eta2_partial) row.emplace_back(bracketed_proportion(one.eta2_partial, one.eta2_partial_ci));
    if (slopes) row.emplace_back(one.slope ? analysis::bracketed_measure(one.slope->value, one.slope->ci()) : "");
    grid.groups.front().rows.push_back(std::move(row));
  }
  add_checks(grid, checks);
  return grid;
}

Grid means_grid(const analysis::ContrastFamily& family, const Wording& wording) {
  const std::string_view scale = scale_name(family.scale);
  Grid grid{.title = wording.measure + ": marginal means",
            .header = {"", italic("M"), italic("SE"), "95% CI"},
            .groups = {{}},
            .note = fmt::format("The levels of other factors weigh equally, and any covariate is at its mean.{}{}{}",
                                scale.empty() ? "" : " These are ", scale, scale.empty() ? "" : ".")};
  for (const auto& [levels, mean] : family.means)
    grid.groups.front().rows.push_back({wording.level(term_name(levels)), measured(mean.value, mean.se),
                                        measured(mean.se), measured_interval(mean.ci())});
  return grid;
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
  if (effects.front().of.modelled) return model_grid(effects, wording);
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
  Grid grid{.title = wording.measure +
                     (comparisons.front().against ? ": comparisons with a value" : ": comparisons of pairs"),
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
    if (std::ranges::any_of(comparisons, [](const analysis::Comparison& any) { return any.equivalence.has_value(); })) {
      columns.emplace_back("90% CI",
                           measured_interval(one.equivalence ? std::optional{one.equivalence->ci90} : std::nullopt));
      columns.emplace_back(symbol("p", "equiv"), p_value(one.equivalence ? one.equivalence->p_adjusted : std::nullopt));
    }
    if (std::ranges::any_of(comparisons, [](const analysis::Comparison& any) { return any.bf10.has_value(); }))
      columns.emplace_back("BF" + Text{"10", Style::subscript}, measured(one.bf10));
    grid.header = {one.against ? "Level" : "Pair"};
    Grid::Row row{wording.pair(one)};
    for (auto& [heading, value] : columns) {
      grid.header.push_back(std::move(heading));
      row.push_back(std::move(value));
    }
    grid.groups.front().rows.push_back(std::move(row));
  }
  if (std::ranges::any_of(comparisons, [](const analysis::Comparison& any) { return any.equivalence.has_value(); }))
    grid.note +=
        " " + symbol("p", "equiv") + " is the larger of the two one-sided tests of equivalence, after any adjustment.";
  add_checks(grid, checks);
  return grid;
}

void stack(Grid& whole, Grid part, const std::string& title) {
  std::vector<Grid::Group> groups = std::move(whole.groups);
  if (groups.empty() || to_string(groups.back().title) != title) groups.push_back({.title = title});
  std::ranges::move(part.groups.front().rows, std::back_inserter(groups.back().rows));
  if (part.header.size() >= whole.header.size()) whole = std::move(part);
  whole.groups = std::move(groups);
}

std::vector<Grid> contrast_grids(const std::vector<analysis::ContrastFamily>& families, const Wording& wording) {
  std::vector<Grid> all;
  for (auto family = families.begin(); family != families.end();) {
    const analysis::ContrastFamily& first = *family;
    Grid means;
    Grid pairs;
    for (; family != families.end() && family->of == first.of; ++family) {
      const std::string title = family->by.empty() ? "" : wording.title(*family);
      stack(means, means_grid(*family, wording.of(*family)), title);
      stack(pairs, comparisons_grid(family->pairs, wording.of(*family)), title);
    }
    const std::string factors = wording.effect({.factors = first.of.factors}) +
                                (first.by.empty() ? "" : ", by " + wording.effect({.factors = first.of.by}));
    means.title += " of " + factors;
    pairs.title = wording.measure + ": contrasts of " + factors;
    if (!first.by.empty() && first.pairs.size() > 1) pairs.note += " Each group of rows is adjusted as its own family.";
    const auto has_these_means = [&](const analysis::ContrastFamily& other) {
      return other.of != first.of && std::ranges::is_permutation(other.of.all(), first.of.all());
    };
    if (first.scale != analysis::MeansScale::aligned_ranks && std::none_of(families.begin(), family, has_these_means))
      all.push_back(std::move(means));
    all.push_back(std::move(pairs));
  }
  return all;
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
  std::ranges::move(contrast_grids(results.contrasts, wording), std::back_inserter(all));
  return all;
}

}  // namespace tandem::reports
