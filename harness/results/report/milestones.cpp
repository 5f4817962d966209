#include "harness/results/report/milestones.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "harness/results/logged_course.hpp"
#include "support/overloaded.hpp"

namespace tandem::results {
namespace {

/// How far someone has come, at one place in the log.
struct Whereabouts {
  std::size_t step = 0;
  bool in_trial = false;
  bool ended = false;

  std::string words(const Study& study) const {
    if (ended) return "after their session";
    if (in_trial) return fmt::format("during trial {}", study.steps.at(step).position);
    const auto behind = std::span{study.steps}.first(step);
    if (study.team_size > 1 && std::ranges::count(behind, Offer::lobby, &Step::offer) == 0)
      return "before joining a team";
    const auto trials = std::ranges::count(behind, Offer::trial, &Step::offer);
    if (trials == 0) return "before the first trial";
    if (trials == std::ranges::count(study.steps, Offer::trial, &Step::offer)) return "after the last trial";
    return fmt::format("after trial {}", trials);
  }
};

}  // namespace

std::map<ParticipantId, Milestones> milestones_of(const Dataset& data) {
  const Flow& flow = data.flow();
  std::map<ParticipantId, Milestones> all;
  std::map<ParticipantId, Whereabouts> places;
  const auto see = [&](const Record& record) {
    if (record.kind == event::TrialStarted::kind) {
      for (const ParticipantId id : flow.team(record.team).members) places[id].in_trial = true;
    }
    if (record.participant == 0 || is_partner(record.participant)) return;
    const Study& study = flow.study_of(flow.participant(record.participant));
    Whereabouts& place = places[record.participant];
    Milestones& theirs = all[record.participant];
    std::visit(Overloaded{[&](const event::StepEntered& entered) { place = {.step = entered.step}; },
                          [&](const event::Ended&) {
                            theirs.ended = place.words(study);
                            place.ended = true;
                          },
                          [&](const event::Excluded& excluded) {
                            if (theirs.excluded.empty()) theirs.excluded = place.words(study);
                            if (excluded.reason.empty()) theirs.excluded.clear();
                          },
                          [&](const event::MovedOn&) {
                            const Offer offer = study.steps.at(place.step).offer();
                            if (offer != Offer::trial && offer != Offer::call) theirs.moved_past_a_step = true;
                          },
                          [](const auto&) {}},
               event_from(record).fact);
  };
  Excerpt excerpt{.without_kinds = kinds_that_do_not_steer()};
  excerpt.without_kinds.emplace_back(event::Answered::kind);  // Most of what is left.
  data.store().read(see, excerpt);
  return all;
}

}  // namespace tandem::results
