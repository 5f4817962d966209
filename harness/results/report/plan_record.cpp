#include "harness/results/report/plan_record.hpp"

#include <fmt/format.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <tuple>

#include "harness/results/report/study_record.hpp"
#include "support/json.hpp"

namespace tandem::results {
namespace {

std::string_view name_in(const auto& names, auto value) { return names.at(static_cast<std::size_t>(value)); }

Json settings_of(const Plan& plan) {
  Json exclude{{"timeout", plan.exclude.timeout}};
  if (plan.exclude.failed_checks) exclude["failed_checks"] = *plan.exclude.failed_checks;
  if (plan.exclude.under_seconds) exclude["under_seconds"] = *plan.exclude.under_seconds;
  return {{"alpha", plan.alpha},
          {"across_primary", name_in(planned_adjustment_names, plan.across_primary)},
          {"across_secondary", name_in(planned_adjustment_names, plan.across_secondary)},
          {"sphericity", name_in(sphericity_rule_names, plan.sphericity)},
          {"order_as_factor", plan.order_as_factor},
          {"exclude", exclude}};
}

/// An option that is not given is left out, as it was before there were any.
Json measure_record(const Measure& measure) {
  Json record{{"id", measure.id},
              {"test", measure.test},
              {"primary", measure.primary},
              {"adjust", name_in(planned_adjustment_names, measure.adjust)}};
  const auto options_of = [](const TestOptions& own) {
    return Json{
        {"model", own.model},     {"numeric", own.numeric}, {"family", name_in(model_family_names, own.family)},
        {"compare", own.compare}, {"against", own.against}, {"equivalence", own.equivalence},
        {"bayes", own.bayes},     {"with", own.with},       {"method", name_in(correlation_method_names, own.method)}};
  };
  const Json usual = options_of({});
  for (const Json given = options_of(measure.options); const auto& option : given.items()) {
    if (option.value() != usual.at(option.key())) record[option.key()] = option.value();
  }
  return record;
}

Json analyses_of(const Plan& plan) {
  Json analyses = settings_of(plan);
  analyses["measures"] = Json::array();
  for (const Measure& measure : plan.measures) analyses["measures"].push_back(measure_record(measure));
  return analyses;
}

/// With keys in alphabetical order, and 2.0 as 2, so that equal values have one text.
Json canonical(Json json) {
  constexpr double largest_exact = 1e15;
  if (json.is_number_float()) {
    const auto number = json.get<double>();
    return number == std::trunc(number) && std::abs(number) < largest_exact ? Json(static_cast<std::int64_t>(number))
                                                                            : json;
  }
  if (!json.is_structured()) return json;
  for (Json& part : json) part = canonical(std::move(part));
  if (json.is_array()) return json;
  std::map<std::string, Json> sorted;
  for (const auto& entry : json.items()) sorted.emplace(entry.key(), std::move(entry.value()));
  return sorted;
}

Json whole_record(const Study& study) {
  Plan plan = study.plan;
  std::ranges::sort(plan.measures, {},
                    [](const Measure& one) { return std::tie(one.id, one.options.with, one.options.against); });
  return canonical({{"analyses", analyses_of(plan)},
                    {"design", design_record(study)},
                    {"scoring", scoring_record(study)},
                    {"sample", sample_record(study)}});
}

/// Byte for byte what Tandem 0.1.0 wrote, which had no correction across secondary measures.
Json first_edition_record(const Plan& plan) {
  Json analyses = analyses_of(plan);
  if (plan.across_secondary == PlannedAdjustment::none) analyses.erase("across_secondary");
  return analyses;
}

}  // namespace

std::string plan_text(const Study& study) {
  return (study.plan.edition == Edition::first ? first_edition_record(study.plan) : whole_record(study)).dump(2) + '\n';
}

std::string plan_hash(const Study& study) {
  const std::string text = plan_text(study);
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::vector<std::string> changed_parts(const Study& fixed, const Study& later) {
  const Json before = whole_record(fixed);
  const Json after = whole_record(later);
  std::vector<std::string> parts;
  for (const auto& part : before.items()) {
    if (part.value() != after.at(part.key())) parts.push_back(part.key());
  }
  return parts;
}

std::vector<std::string> changed_settings(const Study& fixed, const Study& later) {
  const Json before = settings_of(fixed.plan);
  const Json after = settings_of(later.plan);
  std::vector<std::string> keys;
  for (const auto& setting : before.items()) {
    if (setting.value() != after.at(setting.key())) keys.push_back(setting.key());
  }
  const auto same = [](const Condition& a, const Condition& b) { return a.id == b.id && a.levels == b.levels; };
  if (!std::ranges::is_permutation(fixed.conditions, later.conditions, same)) keys.emplace_back("conditions");
  return keys;
}

std::vector<Measure> exploratory_measures(const Study& fixed, const Study& later) {
  const bool settings_changed = !changed_settings(fixed, later).empty();
  std::vector<Measure> measures = later.plan.measures;
  std::erase_if(measures, [&](const Measure& measure) {
    const auto planned =
        std::ranges::find_if(fixed.plan.measures, [&](const Measure& one) { return asks_alike(one, measure); });
    return planned != fixed.plan.measures.end() && planned->test == measure.test && planned->adjust == measure.adjust &&
           planned->options == measure.options && !(settings_changed && measure.primary);
  });
  return measures;
}

}  // namespace tandem::results
