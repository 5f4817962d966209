#pragma once

#include <optional>

#include "harness/study/measures/measure_types.hpp"
#include "support/fields.hpp"

namespace tandem {

// What several families of measures share.

inline bool in_the_editor(const Study&, const Condition& condition) { return condition.tool.empty(); }

inline std::optional<double> seconds_of(std::optional<Duration> time) {
  return time ? std::optional{in_seconds(*time)} : std::nullopt;
}

/// For a measure that is the same for every member of a team.
inline void refuse_mixed_model(const Field& field, const Measure& planned, const Study&) {
  if (!planned.tests_members()) return;
  field["test"].report("Partners have the same value of this, which the mixed model cannot fit.", R"(Use "anova".)");
}

}  // namespace tandem
