#include <fmt/format.h>

#include "harness/study/steps/step_parts.hpp"

namespace tandem {
namespace {

void check_tutorials(const Field& top) {
  for (const Field& entry : top["conditions"].list()) {
    if (const Field condition = entry.object(); condition && !condition["tutorial"]) {
      condition.report("The trials have a \"tutorial\" step, but this condition has no page for it.",
                       "Name one with \"tutorial\", or remove the step.");
    }
  }
}

std::string tutorial_entry(const Study& study, const Step&) {
  std::string entry = "Tutorial\n\n";
  for (const Condition& condition : study.conditions) {
    entry += fmt::format("**{}**\n\n{}", verbatim(condition.label), as_quotation(study.pages.at(condition.tutorial)));
  }
  return entry;
}

}  // namespace

/// The page of the trial's condition.
StepType tutorial_step() {
  return {.name = "tutorial",
          .read = [](const Field&, const Study&, Step& step) { step.per = Per::condition; },
          .place = StepPlace::in_trials,
          .check = check_tutorials,
          .page = [](const Flow& flow, const Participant& person) { return flow.condition_of(person)->tutorial; },
          .go_on = to_next_step,
          .in_console = [](const Flow&, const Participant&) -> std::string { return "Tutorial"; },
          .in_method = [](const Study&, const Step&) -> std::string { return "were introduced to the condition"; },
          .in_packet = tutorial_entry};
}

}  // namespace tandem
