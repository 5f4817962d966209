#include "harness/study/measures/measure_parts.hpp"

namespace tandem {
namespace {

Counter changes_by(Cause cause) {
  return [cause](const Deed& deed) { return deed.changed && deed.is(cause); };
}

std::optional<double> time_to_correct(const Performance& trial) {
  const auto correct = trial.person->first_correct.find(trial.result.position);
  if (correct == trial.person->first_correct.end()) return std::nullopt;
  return in_seconds(trial.own().running.within(Periods{{.from = Time::min(), .to = correct->second}}).length());
}

}  // namespace

std::vector<MeasureType> editing_measures() {
  return {
      {.id = "edits",
       .label = "Edits",
       .meaning =
           "Their gestures that changed the work, without undos, redos and pulls. In a text each keystroke is one.",
       .applies = in_the_editor,
       .count = changes_by(Cause::edit)},
      {.id = "edits_added",
       .label = "Additions",
       .meaning =
           "Edits that added something to the work. Each edit counts in the first of the edits_ columns that fits it.",
       .applies = with_parts},
      {.id = "edits_deleted",
       .label = "Deletions",
       .meaning = "Edits that deleted something from the work.",
       .applies = with_parts},
      {.id = "edits_connected",
       .label = "Connections",
       .meaning = "Edits that changed a part's parent or its place among its siblings.",
       .applies = with_parts},
      {.id = "edits_changed",
       .label = "Changes of settings",
       .meaning = "Edits that changed a setting, type, name or comment, or moved an object of a scene.",
       .applies = with_parts},
      {.id = "edits_arranged",
       .label = "Arrangements",
       .meaning = "Edits that only moved or sized things on the canvas.",
       .applies = with_parts},
      {.id = "undos",
       .label = "Undos",
       .meaning = "Undos that changed the work.",
       .applies = in_the_editor,
       .count = changes_by(Cause::undo)},
      {.id = "redos",
       .label = "Redos",
       .meaning = "Redos that changed the work.",
       .applies = in_the_editor,
       .count = changes_by(Cause::redo)},
      {.id = "tree_size",
       .label = "Size of the work",
       .meaning = "The parts in their final work, loose ones included.",
       .applies = with_parts},
      {.id = "seconds_to_correct",
       .label = "Time to the first correct work",
       .meaning = "From the start until their work first passed every check, without pauses. Empty if it never did.",
       .needs_checks = true,
       .applies = in_the_editor,
       .value = time_to_correct}};
}

}  // namespace tandem
