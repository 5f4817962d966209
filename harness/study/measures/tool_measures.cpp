#include "harness/study/measures/tool_measures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "support/json.hpp"

namespace tandem {
namespace {

/// true and false count as 1 and 0, and a number may have come from a form as text.
std::optional<double> number_at(Json value, std::string_view field) {
  while (!field.empty()) {
    const std::string_view key = value.contains(field) ? field : field.substr(0, field.find('.'));
    if (!value.contains(key)) return std::nullopt;
    value = Json(value.at(key));
    field.remove_prefix(std::min(key.size() + 1, field.size()));
  }
  if (value.is_string()) value = Json::parse(value.get<std::string>(), nullptr, false);
  if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
  return value.is_number() ? std::optional{value.get<double>()} : std::nullopt;
}

}  // namespace

std::string definition_of(const ToolMeasure& measure) {
  constexpr std::array words{"number", "sum", "mean", "largest value", "last value"};  // By ToolRule.
  return fmt::format("{} of {}“{}” events that the tool reported for a person in a trial",
                     words.at(static_cast<std::size_t>(measure.rule)),
                     measure.field.empty() ? "" : "“" + measure.field + "” in the ", measure.event);
}

std::string meaning_of(const ToolMeasure& measure) {
  const char* otherwise =
      measure.rule == ToolRule::count || measure.rule == ToolRule::sum ? "" : " Empty if none had a number there.";
  return fmt::format("The {}.{}", definition_of(measure), otherwise);
}

std::optional<double> value_of(const ToolMeasure& measure, std::span<const event::ToolReported> reported) {
  if (measure.rule == ToolRule::count)
    return static_cast<double>(std::ranges::count(reported, measure.event, &event::ToolReported::name));
  std::vector<double> values;
  for (const event::ToolReported& one : reported) {
    if (one.name != measure.event) continue;
    if (const auto value = number_at(Json::parse(one.details), measure.field)) values.push_back(*value);
  }
  const double sum = std::accumulate(values.begin(), values.end(), 0.0);
  if (measure.rule == ToolRule::sum) return sum;
  if (values.empty()) return std::nullopt;
  if (measure.rule == ToolRule::mean) return sum / static_cast<double>(values.size());
  return measure.rule == ToolRule::max ? std::ranges::max(values) : values.back();
}

}  // namespace tandem
