#include "harness/study/measures/measure_types.hpp"

namespace tandem {
namespace {

bool has_model(const Study& /*study*/, const Condition& condition) {
  return condition.partner && condition.partner->kind == PartnerKind::model;
}

bool with_suggestions(const Study& /*study*/, const Condition& condition) { return has_suggestions(condition); }

template <typename Kind>
std::size_t each_event(const Deed& deed) {
  return deed.as<Kind>() != nullptr ? 1 : 0;
}

Counter answers_to_suggestions(bool accepted) {
  return [accepted](const Deed& deed) {
    const auto* answered = deed.as<event::SuggestionAnswered>();
    return answered != nullptr && answered->accepted == accepted;
  };
}

/// A partner has no row, so what was counted of it is in each member's.
double of_the_partner(const Performance& trial, const char* id) { return trial.team.back()->measures.at(id); }

}  // namespace

std::vector<MeasureType> partner_measures() {
  return {
      {.id = "partner_failures",
       .label = "Failures of the partner",
       .meaning = "How often the model gave no usable reply or reached its cap, or the wizard was away.",
       .whole = true,
       .of_team = true,
       .applies = [](const Study&, const Condition& one) { return has_model_or_wizard(one); },
       .count = each_event<event::PartnerFailed>,
       .value = [](const Performance& trial) { return std::optional{of_the_partner(trial, "partner_failures")}; }},
      {.id = "model_calls",
       .label = "Calls to the model",
       .meaning = "Calls to the model, not counting retries.",
       .whole = true,
       .of_team = true,
       .applies = has_model,
       .count = each_event<event::ModelCalled>,
       .value = [](const Performance& trial) { return std::optional{of_the_partner(trial, "model_calls")}; }},
      {.id = "suggestions_offered",
       .label = "Suggestions offered",
       .meaning = "Changes that the model suggested to the team.",
       .whole = true,
       .of_team = true,
       .applies = with_suggestions,
       .count = each_event<event::Suggested>,
       .value = [](const Performance& trial) { return std::optional{of_the_partner(trial, "suggestions_offered")}; }},
      {.id = "suggestions_accepted",
       .label = "Suggestions accepted",
       .meaning = "The model's suggestions that they accepted.",
       .whole = true,
       .applies = with_suggestions,
       .count = answers_to_suggestions(true)},
      {.id = "suggestions_rejected",
       .label = "Suggestions rejected",
       .meaning = "The model's suggestions that they rejected.",
       .whole = true,
       .applies = with_suggestions,
       .count = answers_to_suggestions(false)}};
}

}  // namespace tandem
