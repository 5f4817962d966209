#include <fmt/format.h>

#include <set>

#include "harness/study/definition/embeds.hpp"
#include "harness/study/steps/step_parts.hpp"

namespace tandem {
namespace {

void start_or_stop(Course& course, const Participant& person) {
  if (course.flow().run_of(person) == nullptr) {
    course.get_ready(person);
  } else {
    course.end_trial(course.flow().team(person.team), Outcome::stopped);
  }
}

std::string stage_of_trial(const Flow& flow, const Participant& person) {
  const TrialRun* run = flow.run_of(person);
  if (person.ending) return "Task";
  if (run == nullptr) return person.ready ? "Ready" : "Getting ready";
  if (flow.done(person)) return "Done";
  return run->paused_at ? "Paused" : "Working";
}

std::string task_entry(const Study& study, const Step& step) {
  std::string entry = step.limit ? fmt::format("Task, for at most {}\n\n", in_minutes(*step.limit)) : "Task\n\n";
  for (const Condition& condition : study.conditions) {
    for (const std::string& page : embeds_in(study, condition)) {
      entry += fmt::format(
          "In {}, it is done in the embedded page {}. {}\n\n", verbatim(condition.label), verbatim(page),
          page.starts_with(tool_folder)
              ? "That comes from the study’s server, and may load nothing from other sites."
              : "That site learns the participant’s network address, their number, the condition and the team’s work.");
    }
    if (condition.tool.empty()) continue;
    entry += fmt::format("In {}, it is done at {}.\n\n", verbatim(condition.label), verbatim(condition.tool));
  }
  std::set<std::string> tasks;
  for (const Order& order : study.orders) {
    for (const Trial& trial : order.trials) tasks.insert(trial.task);
  }
  for (const std::string& task : tasks) entry += brief_entry(study.tasks.at(task));
  return entry;
}

}  // namespace

/// The trial itself. It starts once every member is ready, and ends for them all at once.
StepType task_step() {
  return {
      .name = "task",
      .offer = Offer::trial,
      .keys = {limit_key()},
      .read = [](const Field& field, const Study&, Step& step) { step.limit = read_minutes(field["limit_minutes"]); },
      .place = StepPlace::in_trials,
      .if_missing = R"(Add {"type": "task"} to the steps of the trials.)",
      .go_on = [](Course& course, const Participant& person) -> std::optional<Refusal> {
        course.get_ready(person);
        return std::nullopt;
      },
      .move_on = start_or_stop,
      .in_console = stage_of_trial,
      .in_method = [](const Study&, const Step&) -> std::string { return "worked on the task"; },
      .in_packet = task_entry};
}

}  // namespace tandem
