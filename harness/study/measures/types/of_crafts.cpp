#include "harness/study/measures/measure_parts.hpp"
#include "harness/study/measures/measure_types.hpp"
#include "tasks/craft.hpp"

namespace tandem {
namespace {

/// With no other participant in a team, each share is free to differ.
void refuse_test_of_parts_of_one(const Field& field, const Measure&, const Study& study) {
  if (study.team_size == 1) return;
  field["test"].report("The shares of a team of participants add up to 1 in every condition.",
                       R"(Test its evenness, or use "describe".)");
}

void refuse_mixed_model_of_one_work(const Field& field, const Measure& planned, const Study& study) {
  const auto shares_one = [](const Condition& condition) { return condition.sharing.mode == Mode::live; };
  if (study.team_size > 1 && std::ranges::all_of(study.conditions, shares_one))
    refuse_mixed_model(field, planned, study);
}

MeasureType type_for(const Craft* craft, const CraftMeasure& measure) {
  using enum CraftMeasure::Sort;
  const bool for_anyone = measure.sort == own || measure.sort == of_work;
  MeasureType type{.id = measure.id, .label = measure.label, .meaning = measure.meaning};
  type.applies = [craft, for_anyone](const Study& study, const Condition& condition) {
    return has_craft(study, condition, [&](const Craft& one) { return &one == craft; }) &&
           (for_anyone || study.seats_in(condition) > 1);
  };
  if (measure.sort == share) type.check_plan = refuse_test_of_parts_of_one;
  if (measure.sort == of_work || measure.sort == of_team) type.check_plan = refuse_mixed_model_of_one_work;
  return type;
}

}  // namespace

std::vector<MeasureType> measures_of_crafts() {
  std::vector<MeasureType> types;
  for (const Craft* craft : crafts()) {
    for (const CraftMeasure& measure : craft->measures()) types.push_back(type_for(craft, measure));
  }
  return types;
}

}  // namespace tandem
