#include "analysis/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "analysis/numerics/distributions.hpp"
#include "analysis/statistics/effect_intervals.hpp"
#include "support/overloaded.hpp"

namespace tandem::analysis {
namespace {

template <typename Part>
std::optional<double> field(const std::optional<Part>& part, double Part::* member) {
  return part ? std::optional{*part.*member} : std::nullopt;
}

void write_row(Json& json, const ResultRow& row) {
  for (const NamedValue& one : row) {
    const std::string name{one.name};
    std::visit(Overloaded{[&](const std::optional<Interval>& bounds) {
                            json[name + "_low"] = field(bounds, &Interval::low);
                            json[name + "_high"] = field(bounds, &Interval::high);
                          },
                          [&](const auto& value) { json[name] = value; }},
               one.value);
  }
}

ResultRow row_of(const Descriptives& one) {
  return {{"test", "describe"},
          {"level", one.level},
          {"n", one.n},
          {"mean", one.mean},
          {"sd", one.sd},
          {"median", one.median},
          {"q1", one.q1},
          {"q3", one.q3},
          {"shapiro_w", field(one.shapiro, &Normality::w)},
          {"shapiro_p", field(one.shapiro, &Normality::p)},
          {"ci", one.ci}};
}

ResultRow model_row(const Effect& one) {
  ResultRow row{{"test", std::string{one.of.test}}, {"effect", term_name(one.factors)}};
  if (one.chi2) {
    row.insert(row.end(), {{"chi2", one.chi2}, {"df", one.df1}, {"p", one.p}});
  } else {
    row.insert(row.end(), {{"f", one.f}, {"df1", one.df1}, {"df2", one.df2}, {"p", one.p}});
  }
  if (one.eta2_partial)
    row.insert(row.end(), {{"eta2_partial", one.eta2_partial}, {"eta2_partial_ci", one.eta2_partial_ci}});
  return row;
}

ResultRow slope_row(const Term& term, const Estimate& one) {
  ResultRow row{{"test", "slope"}, {"term", term_name(term)}, {"estimate", one.value}, {"se", one.se}};
  if (one.df) row.push_back({"df", one.df});
  row.insert(row.end(), {{one.df ? "t" : "z", one.statistic()}, {"p", one.p()}, {"ci", one.ci()}});
  return row;
}

ResultRow row_of(const ContrastFamily::Mean& one) {
  const Estimate& mean = one.estimate;
  ResultRow row{{"test", "marginal_mean"}, {"level", term_name(one.levels)}, {"mean", mean.value}, {"se", mean.se}};
  if (mean.df) row.push_back({"df", mean.df});
  row.push_back({"ci", mean.ci()});
  return row;
}

ResultRow in_family(ResultRow row, const ContrastFamily& family) {
  if (!family.by.empty()) row.insert(row.begin() + 1, {"by", term_name(family.by)});
  row.insert(row.begin() + 1, {"compare", compared_text(family.of)});
  return row;
}

ResultRow row_of(const Effect& one) {
  if (one.of.modelled) return model_row(one);
  ResultRow row{{"test", std::string{one.of.test}},
                {"effect", fmt::to_string(fmt::join(one.factors, ":"))},
                {"n", one.n},
                {"f", one.f},
                {"df1", one.df1},
                {"df2", one.df2},
                {"p", one.p},
                {"eta2_partial", one.eta2_partial},
                {"eta2_partial_ci", one.eta2_partial_ci}};
  if (const auto& pooled = one.pooled)
    row.insert(row.end(), {{"f_pooled", pooled->f}, {"df2_pooled", pooled->df2}, {"p_pooled", pooled->p}});
  if (one.of.aligned) return row;
  row.insert(row.end(), {{"eta2_generalized", one.eta2_generalized},
                         {"mauchly_w", field(one.sphericity, &Sphericity::mauchly_w)},
                         {"mauchly_p", field(one.sphericity, &Sphericity::mauchly_p)},
                         {"epsilon_gg", field(one.sphericity, &Sphericity::epsilon_gg)},
                         {"epsilon_hf", field(one.sphericity, &Sphericity::epsilon_hf)},
                         {"p_gg", field(one.sphericity, &Sphericity::p_gg)},
                         {"p_hf", field(one.sphericity, &Sphericity::p_hf)}});
  return row;
}

ResultRow row_of(const Comparison& one) {
  ResultRow shared{{"a", one.a}, {"b", one.b}, {"p", one.p}, {"p_adjusted", one.p_adjusted}};
  if (one.against) {
    shared[0].name = "level";
    shared[1] = {"against", one.against};
  }
  if (one.df) shared.insert(shared.end(), {{"t", one.t}, {"df", one.df}});
  ResultRow row = one.numbers.row();
  row.insert(row.begin() + 1, shared.begin(), shared.end());
  if (const auto& within = one.equivalence) {
    row.insert(row.end(), {{"t_lower", within->t_lower},
                           {"t_upper", within->t_upper},
                           {"p_equivalence", within->p},
                           {"p_equivalence_adjusted", within->p_adjusted},
                           {"ci90", std::optional{within->ci90}}});
  }
  if (one.bf10) row.push_back({"bf10", one.bf10});
  return row;
}

}  // namespace

std::optional<double> Estimate::statistic() const { return se > 0 ? std::optional{value / se} : std::nullopt; }

std::optional<double> Estimate::p() const {
  const std::optional<double> t = statistic();
  if (!t) return std::nullopt;
  return df ? t_two_sided_p(*t, *df) : 2 * normal_upper_tail(std::abs(*t));
}

std::optional<Interval> Estimate::ci() const {
  if (!statistic()) return std::nullopt;
  if (df) return t_interval(value, se, *df);
  const double margin = normal_quantile(0.975) * se;
  return Interval{.low = value - margin, .high = value + margin};
}

std::optional<double> Effect::strictest_p() const {
  if (!p) return std::nullopt;
  const double own = sphericity ? std::max({*p, sphericity->p_gg, sphericity->p_hf}) : *p;
  return check ? std::max(own, check->p.value_or(1)) : own;
}

void to_json(Json& json, const Results& results) {
  json = Json::array();
  const auto add = [&](ResultRow row, const std::optional<Check>& check) {
    if (check) row.push_back({"p_check", check->p});
    write_row(json.emplace_back(), row);
  };
  for (const Descriptives& level : results.descriptives) add(row_of(level), {});
  for (const Effect& effect : results.effects) add(row_of(effect), effect.check);
  for (const Effect& effect : results.effects) {
    if (effect.slope) add(slope_row(effect.factors, *effect.slope), {});
  }
  if (const auto& overall = results.overall) {
    for (auto check = overall->check; const ResultRow& row : overall->numbers.rows(*overall)) {
      add(row, std::exchange(check, std::nullopt));
    }
  }
  for (const Comparison& pair : results.comparisons) add(row_of(pair), pair.check);
  for (const ContrastFamily& family : results.contrasts) {
    if (family.scale != MeansScale::aligned_ranks) {
      for (const ContrastFamily::Mean& mean : family.means) add(in_family(row_of(mean), family), {});
    }
    for (const Comparison& pair : family.pairs) add(in_family(row_of(pair), family), pair.check);
  }
}

}  // namespace tandem::analysis
