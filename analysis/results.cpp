#include "analysis/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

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

ResultRow row_of(const Effect& one) {
  ResultRow row{{"test", std::string{one.of.test}},
                {"effect", fmt::to_string(fmt::join(one.factors, ":"))},
                {"n", one.n},
                {"f", one.f},
                {"df1", one.df1},
                {"df2", one.df2},
                {"p", one.p},
                {"eta2_partial", one.eta2_partial},
                {"eta2_partial_ci", one.eta2_partial_ci}};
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
  if (one.df) shared.insert(shared.end(), {{"t", one.t}, {"df", one.df}});
  ResultRow row = one.numbers.row();
  row.insert(row.begin() + 1, shared.begin(), shared.end());
  return row;
}

}  // namespace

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
  if (const auto& overall = results.overall) {
    for (auto check = overall->check; const ResultRow& row : overall->numbers.rows(*overall)) {
      add(row, std::exchange(check, std::nullopt));
    }
  }
  for (const Comparison& pair : results.comparisons) add(row_of(pair), pair.check);
}

}  // namespace tandem::analysis
