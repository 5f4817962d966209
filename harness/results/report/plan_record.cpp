#include "harness/results/report/plan_record.hpp"

#include <fmt/format.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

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
          {"sphericity", name_in(sphericity_rule_names, plan.sphericity)},
          {"order_as_factor", plan.order_as_factor},
          {"exclude", exclude}};
}

}  // namespace

std::string plan_text(const Plan& plan) {
  Json measures = Json::array();
  for (const Measure& measure : plan.measures) {
    measures.push_back({{"id", measure.id},
                        {"test", name_in(planned_test_names, measure.test)},
                        {"primary", measure.primary},
                        {"adjust", name_in(planned_adjustment_names, measure.adjust)}});
  }
  Json whole = settings_of(plan);
  whole["measures"] = measures;
  return whole.dump(2) + '\n';
}

std::string plan_hash(const Plan& plan) {
  const std::string text = plan_text(plan);
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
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
    const auto planned = std::ranges::find(fixed.plan.measures, measure.id, &Measure::id);
    return planned != fixed.plan.measures.end() && planned->test == measure.test && planned->adjust == measure.adjust &&
           !(settings_changed && measure.primary);
  });
  return measures;
}

}  // namespace tandem::results
