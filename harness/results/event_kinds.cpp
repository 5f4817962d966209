#include "harness/results/event_kinds.hpp"

#include <array>

namespace tandem::results {

std::span<const EventKind> event_kinds() {
  static constexpr auto kinds = std::to_array<EventKind>({
      {"study_defined", "A version of the study's files."},
      {"server_started", "A start of the server, and how long it had been down."},
      {"consented",
       "Consent, with the study's version, the browser's name, the screen's size and a hash of the person's token."},
      {"identified", "The ids that Prolific or SONA passed in the link."},
      {"connected", "A browser or window connecting. No IP address is kept."},
      {"disconnected", "A connection ending."},
      {"step_entered", "Arrival at a step."},
      {"questionnaire_shown", "A questionnaire, and the order in which its items and options were shown."},
      {"answered", "An answer, and each change to it."},
      {"page_turned", "A move to the next page of a questionnaire."},
      {"check_failed", "A screening question or an attention check that was not passed."},
      {"called", "The question whether someone is still there."},
      {"call_answered", "A sign that they are."},
      {"call_missed", "No such sign in the lobby."},
      {"team_formed", "A team's members and its order of conditions."},
      {"ready", "Readiness for a trial."},
      {"trial_started", "The start of a trial, with its condition and task."},
      {"trial_paused", "A trial's clock stopping because a member is disconnected."},
      {"trial_resumed", "The clock going on."},
      {"transaction", "An edit, undo, redo, restore or pull, with all that it wrote, typed names and notes included."},
      {"alternative_opened", "A new alternative of a tree, and its name."},
      {"branch_renamed", "A new name for an alternative."},
      {"locked", "A lock on a node."},
      {"unlocked", "The end of that lock."},
      {"version_commented", "A typed comment on a version."},
      {"rows_dismissed", "Conflicts that someone chose to ignore."},
      {"presence", "Where someone points and what they have selected, if partners are shown that."},
      {"chat", "A typed message to partners."},
      {"tool", "Whatever an outside tool reports."},
      {"done", "A press of Done, with the time taken."},
      {"done_taken_back", "A return to work after Done."},
      {"trial_ended", "How a trial ended, and its length."},
      {"graded", "The checks that a finished tree failed."},
      {"ended", "How someone's part in the study ended."},
      {"carried_on", "A team going on without a member."},
      {"letter", "A typed message between a participant and the researcher."},
      {"rejected", "A request that was refused, and why."},
      {"time_extended", "More time, given by the researcher."},
      {"moved_on", "A step cut short by the researcher."},
      {"excluded", "An exclusion, with the researcher's reason."},
      {"notes_taken", "The researcher's notes on a participant."},
      {"booked", "Personal links for a team, with the researcher's label."},
      {"link_issued", "A new link to someone's session."},
      {"recruiting_set", "Recruitment paused or resumed."},
      {"watched", "The researcher watching someone's canvas and chat."},
      {"downloaded", "The researcher downloading data."},
  });
  return kinds;
}

}  // namespace tandem::results
