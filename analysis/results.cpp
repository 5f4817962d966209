#include "analysis/results.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace tandem::analysis {
namespace {

template <typename Part>
std::optional<double> field(const std::optional<Part>& part, double Part::* member) {
  return part ? std::optional{*part.*member} : std::nullopt;
}

Json row_of(const Descriptives& one) {
  return {{"test", "describe"},
          {"level", one.level},
          {"n", one.n},
          {"mean", one.mean},
          {"sd", one.sd},
          {"median", one.median},
          {"q1", one.q1},
          {"q3", one.q3},
          {"ci_low", field(one.ci, &Interval::low)},
          {"ci_high", field(one.ci, &Interval::high)},
          {"shapiro_w", field(one.shapiro, &Normality::w)},
          {"shapiro_p", field(one.shapiro, &Normality::p)}};
}

Json row_of(const Effect& one) {
  return {{"test", "anova"},
          {"effect", fmt::to_string(fmt::join(one.factors, ":"))},
          {"n", one.n},
          {"f", one.f},
          {"df1", one.df1},
          {"df2", one.df2},
          {"p", one.p},
          {"eta2_partial", one.eta2_partial},
          {"eta2_generalized", one.eta2_generalized},
          {"mauchly_w", field(one.sphericity, &Sphericity::mauchly_w)},
          {"mauchly_p", field(one.sphericity, &Sphericity::mauchly_p)},
          {"epsilon_gg", field(one.sphericity, &Sphericity::epsilon_gg)},
          {"epsilon_hf", field(one.sphericity, &Sphericity::epsilon_hf)},
          {"p_gg", field(one.sphericity, &Sphericity::p_gg)},
          {"p_hf", field(one.sphericity, &Sphericity::p_hf)}};
}

Json row_of(const Friedman& one) {
  return {{"test", "friedman"}, {"n", one.n}, {"chi2", one.chi2},
          {"df", one.df},       {"p", one.p}, {"kendalls_w", one.kendalls_w}};
}

Json row_of(const PairedT& one) {
  return {{"test", "paired_t"},
          {"n", one.n},
          {"mean_difference", one.mean_difference},
          {"ci_low", field(one.ci, &Interval::low)},
          {"ci_high", field(one.ci, &Interval::high)},
          {"d_z", one.d_z},
          {"d_av", one.d_av}};
}

Json row_of(const WelchT& one) {
  return {{"test", "welch_t"},
          {"n_a", one.n_a},
          {"n_b", one.n_b},
          {"mean_difference", one.mean_difference},
          {"ci_low", field(one.ci, &Interval::low)},
          {"ci_high", field(one.ci, &Interval::high)},
          {"cohens_d", one.cohens_d},
          {"hedges_g", one.hedges_g}};
}

Json row_of(const Conover& one) {
  return {{"test", "conover"}, {"n", one.n}, {"mean_rank_difference", one.mean_rank_difference}};
}

Json row_of(const Comparison& one) {
  Json row{{"test", nullptr},
           {"a", one.a},
           {"b", one.b},
           {"t", one.t},
           {"df", one.df},
           {"p", one.p},
           {"p_adjusted", one.p_adjusted}};
  row.update(std::visit([](const auto& test) { return row_of(test); }, one.test));
  return row;
}

}  // namespace

void to_json(Json& json, const Results& results) {
  json = Json::array();
  for (const Descriptives& level : results.descriptives) json.push_back(row_of(level));
  for (const Effect& effect : results.effects) json.push_back(row_of(effect));
  if (results.friedman) json.push_back(row_of(*results.friedman));
  for (const Comparison& comparison : results.comparisons) json.push_back(row_of(comparison));
}

}  // namespace tandem::analysis
