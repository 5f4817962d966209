#include <fmt/format.h>

#include <algorithm>

#include "harness/study/measures/measure_parts.hpp"

namespace tandem {
namespace {

std::optional<double> share_passed(const Performance& trial) {
  const auto graded = trial.person->correctness.find(trial.result.position);
  return graded == trial.person->correctness.end() ? std::nullopt : std::optional{graded->second};
}

/// An outside tool has no tree to grade, and a test leaves out whoever lacks a value.
void check_graded_measure(const Field& field, const Measure& measure, const Study& study) {
  const auto in_tool = [](const Condition& condition) { return !condition.tool.empty(); };
  const auto outside = std::ranges::find_if(study.conditions, in_tool);
  if (outside == study.conditions.end()) return;
  const bool some_graded = !std::ranges::all_of(study.conditions, in_tool);
  if (some_graded && measure.only_describes()) return;
  field["id"].report(
      fmt::format(R"(The condition "{}" uses an outside tool, so it has no tree to grade for "{}".)", outside->id,
                  measure.id),
      some_graded ? R"(Remove it from the plan, or use the test "describe".)" : "Remove it from the plan.");
}

}  // namespace

std::vector<MeasureType> correctness_measures() {
  return {
      {.id = "correctness",
       .label = "Correctness",
       .meaning = "The share of the task's checks that this person's work passed, from 0 to 1. Empty if it has none.",
       .rank = MeasureRank::outcome,
       .needs_checks = true,
       .value = share_passed,
       .check_plan = check_graded_measure},
      {.id = "seconds_when_correct",
       .label = "Completion time of correct works",
       .meaning = "seconds if correctness is 1, and otherwise empty.",
       .rank = MeasureRank::outcome,
       .needs_checks = true,
       .value =
           [](const Performance& trial) {
             return share_passed(trial) == 1 ? seconds_of(trial.result.time) : std::nullopt;
           },
       .check_plan = check_graded_measure}};
}

}  // namespace tandem
