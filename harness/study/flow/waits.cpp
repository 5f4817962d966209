#include "harness/study/flow/waits.hpp"

#include <algorithm>

namespace tandem {
namespace {

bool holds_up(const Flow& flow, const Participant& partner, const Participant& person) {
  if (partner.id == person.id || flow.step_of(person).offer() != Offer::trial) return false;
  const TrialRun* run = flow.run_of(person);
  if (run == nullptr) return person.ready && (!partner.ready || partner.step != person.step || !partner.connected);
  if (flow.done(partner)) return false;
  return flow.done(person) || (run->paused_at && !partner.connected);
}

/// Since when the partner has kept someone waiting, if they do.
std::optional<Time> awaited_since(const Flow& flow, const Participant& partner) {
  std::optional<Time> earliest;
  for (const Participant* member : flow.remaining(partner)) {
    const std::optional<Time> since = member->timers.waiting;
    if (since && holds_up(flow, partner, *member)) earliest = std::min(earliest.value_or(*since), *since);
  }
  return earliest;
}

Wait wait_for_partners(const Flow& flow, const Participant& person, Time since) {
  const Recruitment& rules = flow.study_of(person).recruitment;
  Wait wait{.awaited = Awaited::busy_partner,
            .since = since,
            .patience_ms = rules.patience,
            .then_alone = rules.carry_on_alone};
  for (const Participant* partner : flow.remaining(person)) {
    if (!holds_up(flow, *partner, person)) continue;
    if (!partner->connected) wait.awaited = Awaited::absent_partner;
    const std::optional<Time> until = partner->connected ? answer_by(flow, *partner) : deadline_of(flow, *partner);
    if (until) wait.until = std::min(wait.until.value_or(*until), *until);
  }
  return wait;
}

}  // namespace

bool is_waiting(const Flow& flow, const Participant& person) {
  if (person.ending || !person.connected) return false;
  if (flow.step_of(person).offer() == Offer::lobby) return !person.passed_over;
  return std::ranges::any_of(flow.remaining(person),
                             [&](const Participant* partner) { return holds_up(flow, *partner, person); });
}

std::optional<Time> wizard_awaited_until(const Flow& flow, const Team& team) {
  if (team.in_trial() || team.partner.connected || !flow.has_wizard(team)) return std::nullopt;
  const std::vector<const Participant*> members = flow.remaining(team);
  const auto set = [](const Participant* one) { return one->ready && one->connected; };
  if (!std::ranges::all_of(members, set)) return std::nullopt;
  return team.last_ready + flow.study(team.version).recruitment.patience + members.front()->timers.extension;
}

std::optional<Wait> wait_of(const Flow& flow, const Participant& person) {
  if (person.ending) return std::nullopt;
  const Step& step = flow.step_of(person);
  const Timers& timers = person.timers;
  if (step.offer() == Offer::rest)
    return Wait{.awaited = Awaited::end_of_break,
                .since = timers.step_entered,
                .until = timers.step_entered + *step.limit + timers.extension};
  if (step.offer() == Offer::lobby || step.offer() == Offer::call) {
    const Duration limit = step.limit.value_or(flow.study_of(person).recruitment.lobby_limit);
    return Wait{.awaited = step.offer() == Offer::lobby ? Awaited::team : Awaited::researcher,
                .since = timers.step_entered,
                .until = timers.step_entered + limit + timers.extension};
  }
  if (const auto until = person.ready ? wizard_awaited_until(flow, flow.team(person.team)) : std::nullopt)
    return Wait{.awaited = Awaited::researcher, .since = flow.team(person.team).last_ready, .until = until};
  return timers.waiting ? std::optional{wait_for_partners(flow, person, *timers.waiting)} : std::nullopt;
}

Time deadline_of(const Flow& flow, const Participant& person) {
  const Recruitment& rules = flow.study_of(person).recruitment;
  const Timers& timers = person.timers;
  const std::optional<Time> awaited = awaited_since(flow, person);
  const Step& step = flow.step_of(person);
  const Time last_seen = step.offer() == Offer::rest ? timers.step_entered + *step.limit
                         : person.connected          ? timers.active
                                                     : timers.away_since;
  if (!awaited) return last_seen + rules.idle_limit + timers.extension;
  return std::max(last_seen, *awaited) + (person.connected ? rules.patience : rules.grace) + timers.extension;
}

std::optional<Time> answer_by(const Flow& flow, const Participant& person) {
  if (!person.timers.called) return std::nullopt;
  const Time soonest = *person.timers.called + call_time;
  return flow.step_of(person).offer() == Offer::lobby ? soonest : std::max(soonest, deadline_of(flow, person));
}

}  // namespace tandem
