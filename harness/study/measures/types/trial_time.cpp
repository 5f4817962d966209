#include <algorithm>

#include "harness/study/measures/measure_parts.hpp"

namespace tandem {
namespace {

void check_time_is_limited(const Field& field, const Measure& planned, const Study& study) {
  const auto task = std::ranges::find(study.steps, Offer::trial, &Step::offer);
  if (task != study.steps.end() && !task->limit) {
    field["id"].report("The task has no time limit, so every team finishes.",
                       R"(Give the "task" step "limit_minutes", or remove this from the plan.)");
  } else {
    refuse_mixed_model(field, planned, study);
  }
}

/// A plan that Tandem 0.1.0 fixed cannot be changed now.
void check_completion_time(const Field& field, const Measure& planned, const Study& study) {
  if (study.plan.edition != Edition::first) refuse_mixed_model(field, planned, study);
}

}  // namespace

std::vector<MeasureType> trial_time_measures() {
  return {{.id = "seconds",
           .label = "Completion time",
           .meaning = "Completion time. It is team_seconds in every mode, also where members work alone.",
           .rank = MeasureRank::outcome,
           .of_team = true,
           .value = [](const Performance& trial) { return seconds_of(trial.result.time); },
           .check_plan = check_completion_time},
          {.id = "own_seconds",
           .label = "Own completion time",
           .meaning = "From the start to this person's Done or the limit, without pauses.",
           .rank = MeasureRank::detail,
           .value = [](const Performance& trial) { return seconds_of(trial.result.own); }},
          {.id = "team_seconds",
           .label = "Team completion time",
           .meaning = "From the start to the last member's Done or the limit, without pauses.",
           .rank = MeasureRank::detail,
           .of_team = true,
           .value = [](const Performance& trial) { return seconds_of(trial.result.time); },
           .check_plan = refuse_mixed_model},
          {.id = "finished",
           .label = "Finished in time",
           .meaning = "1: every member was done within the limit. 0: time ran out. Empty if the trial has no times.",
           .rank = MeasureRank::detail,
           .whole = true,
           .yes_or_no = true,
           .of_team = true,
           .value = [](const Performance& trial) -> std::optional<double> { return trial.result.finished; },
           .check_plan = check_time_is_limited},
          {.id = "limit_seconds",
           .meaning = "The trial's time limit, with the researcher's extensions. Empty if it had none.",
           .rank = MeasureRank::detail,
           .value = [](const Performance& trial) { return seconds_of(trial.result.limit); }}};
}

}  // namespace tandem
