#include <algorithm>

#include "harness/study/steps/step_parts.hpp"

namespace tandem {

/// A task alone, with no clock.
StepType practice_step() {
  return {
      .name = "practice",
      .offer = Offer::practice,
      .keys = {{"task", schema::text(), "a folder in tasks/."}},
      .read = [](const Field& field, const Study& study,
                 Step& step) { step.name = read_file_name(field.required("task"), keys_of(study.tasks), "tasks/{}/"); },
      .go_on = to_next_step,
      .in_console = [](const Flow&, const Participant&) -> std::string { return "Practice"; },
      .in_method = [](const Study& study, const Step&) -> std::string {
        const auto in_editor = [](const Condition& condition) { return condition.tool.empty(); };
        return std::ranges::all_of(study.conditions, in_editor) ? "practised alone"
                                                                : "practised alone in Tandem’s editor";
      },
      .in_packet = [](const Study& study,
                      const Step& step) { return "Practice, alone\n\n" + brief_entry(study.tasks.at(step.name)); }};
}

}  // namespace tandem
