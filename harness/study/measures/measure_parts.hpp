#pragma once

#include <algorithm>
#include <optional>

#include "harness/study/measures/measure_types.hpp"
#include "support/fields.hpp"
#include "tasks/craft.hpp"

namespace tandem {

// What several families of measures share.

inline bool in_the_editor(const Study&, const Condition& condition) { return condition.tool.empty(); }

/// Whether some task of the condition is done in the editor of a craft that passes this test.
bool has_craft(const Study& study, const Condition& condition, const auto& test) {
  const auto passes = [&](const Task* task) { return test(craft_of(task->start)); };
  return in_the_editor(study, condition) && std::ranges::any_of(tasks_in(study, condition), passes);
}

inline bool with_parts(const Study& study, const Condition& condition) {
  return has_craft(study, condition, [](const Craft& craft) { return craft.counts_parts; });
}

inline std::optional<double> seconds_of(std::optional<Duration> time) {
  return time ? std::optional{in_seconds(*time)} : std::nullopt;
}

/// For a measure that is the same for every member of a team.
inline void refuse_mixed_model(const Field& field, const Measure& planned, const Study&) {
  if (!planned.tests_members()) return;
  field["test"].report("Partners have the same value of this, which the mixed model cannot fit.", R"(Use "anova".)");
}

}  // namespace tandem
