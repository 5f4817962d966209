#include "harness/study/flow/course.hpp"

#include <algorithm>

#include "harness/study/flow/matching.hpp"
#include "harness/study/flow/waits.hpp"

namespace tandem {
namespace {

/// A client's clock may be wrong by any number of years, but not so that it has no date or overflows.
bool is_plausible(const ClientTime& at) {
  constexpr Duration span = std::chrono::years{1000};
  return at.time > Time{} && at.time < Time{span} && at.offset_ms > -span && at.offset_ms < span;
}

std::vector<Cast> casts_of(const Flow& flow, const Study& study, const std::string& order) {
  if (study.roles.empty()) return {};
  const auto alike = [&](const Team& team) { return team.order == order && flow.counts(team); };
  return casts_for(study, study.order(order), static_cast<std::size_t>(std::ranges::count_if(flow.teams(), alike)));
}

}  // namespace

void Course::record(ParticipantId participant, TeamId team, Fact fact) {
  const Event event{.time = now_,
                    .participant = participant,
                    .team = team,
                    .origin = origin_,
                    .client = client_ && is_plausible(*client_) ? client_ : std::nullopt,
                    .fact = std::move(fact)};
  listener_(event, flow_.apply(event));
}

void Course::advance(const Participant& person) {
  record(person, event::StepEntered{person.step + 1});
  const Step& step = flow_.step_of(person);
  if (is_stranded(person)) {
    record(person, event::Ended{Ending::partner_left});
  } else if (step.when && !flow_.holds(*step.when, person)) {
    record(person, event::StepSkipped{});
    if (step.type->skip != nullptr) step.type->skip(*this, person);
    advance(person);
  } else if (step.type->enter != nullptr) {
    step.type->enter(*this, person);
  }
}

bool Course::is_stranded(const Participant& person) const {
  if (person.team == 0 || flow_.study_of(person).recruitment.carry_on_alone) return false;
  const Team& team = flow_.team(person.team);
  return flow_.step_of(person).position > team.trials.size() && flow_.remaining(team).size() < team.members.size();
}

bool Course::move_on(const Participant& person) {
  const StepType& type = *flow_.step_of(person).type;
  if (type.offer == Offer::lobby) return false;
  record(person, event::MovedOn{});
  type.move_on != nullptr ? type.move_on(*this, person) : advance(person);
  return true;
}

void Course::get_ready(const Participant& person) {
  if (!person.ready) record(person, event::Ready{});
  steer_trial(person.team);
}

void Course::end_session(const Participant& person, Ending ending) {
  release_locks(person, [](auto&) { return true; });
  const bool needed = person.team != 0 && flow_.has_trial_ahead(person);
  record(person, event::Ended{ending});
  if (!needed) return;

  const Team& team = flow_.team(person.team);
  const std::vector<const Participant*> rest = flow_.remaining(team);
  if (!rest.empty() && flow_.study_of(person).recruitment.carry_on_alone) {
    record(0, team.id, event::CarriedOn{});
    steer_trial(team.id);
    return;
  }
  for (const Participant* member : rest) record(*member, event::Ended{Ending::partner_left});
  if (flow_.running().contains(team.id)) end_trial(team, Outcome::abandoned);
}

void Course::withdraw(const Participant& person) {
  if (!person.ending) {
    end_session(person, Ending::withdrew);
  } else if (person.ending != Ending::withdrew) {
    record(person, event::Ended{Ending::withdrew});
  }
}

void Course::stop_waiting(const Participant& person) {
  const auto has_gone = [&](const Participant* member) {
    return !member->connected && !flow_.done(*member) && now_ - member->timers.away_since >= brief_drop;
  };
  const bool deserted = std::ranges::any_of(flow_.remaining(person), has_gone);
  const Team& team = flow_.team(person.team);
  release_locks(person, [](auto&) { return true; });
  record(person, event::Ended{deserted ? Ending::partner_left : Ending::stopped_waiting});
  if (team.in_trial() || flow_.study_of(person).recruitment.carry_on_alone) record(0, team.id, event::CarriedOn{});
  steer_trial(team.id);
}

void Course::match() {
  for (;;) {
    const Matching next = next_matching(flow_, now_);
    if (next.empty()) return;
    for (const ParticipantId id : next.forsaken) record(flow_.participant(id), event::Ended{Ending::no_partner});
    for (const ParticipantId id : next.unwanted) record(flow_.participant(id), event::Ended{Ending::study_full});
    for (const ParticipantId id : next.to_call) record(flow_.participant(id), event::Called{});
    if (!next.team.empty()) form_team(next.team, next.order);
  }
}

void Course::form_team(const std::vector<ParticipantId>& members, const std::string& order) {
  const Study& study = flow_.study_of(flow_.participant(members.front()));
  record(0, flow_.next_team(),
         event::TeamFormed{.members = members, .order = order, .roles = casts_of(flow_, study, order)});
  for (const ParticipantId id : members) advance(flow_.participant(id));
}

void Course::steer_trial(TeamId id) {
  if (id == 0) return;
  const Team& team = flow_.team(id);
  if (!team.in_trial()) {
    for (const Participant* member : flow_.remaining(team)) {
      if (member->connected && is_stranded(*member)) record(*member, event::Ended{Ending::partner_left});
    }
    start_trial_if_ready(team);
    return;
  }
  const TrialRun& run = team.trials.back();
  std::vector<const Participant*> working = flow_.remaining(team);
  std::erase_if(working, [&](const Participant* member) { return flow_.done(*member); });
  const bool all_here = std::ranges::all_of(working, &Participant::connected);
  const bool one_gone = std::ranges::any_of(working, [&](const Participant* member) {
    return !member->connected && now_ - member->timers.away_since >= brief_drop;
  });
  if (run.limit && run.elapsed(now_) >= *run.limit) {
    end_trial(team, Outcome::timeout);
  } else if (working.empty()) {
    end_trial(team, Outcome::completed);
  } else if (run.paused_at ? all_here : one_gone) {
    record(0, id, run.paused_at ? Fact{event::TrialResumed{}} : Fact{event::TrialPaused{}});
  }
}

void Course::start_trial_if_ready(const Team& team) {
  const std::vector<const Participant*> members = flow_.remaining(team);
  const auto set = [&](const Participant* one) {
    return one->ready && one->connected && one->step == members[0]->step;
  };
  if (members.empty() || !std::ranges::all_of(members, set)) return;
  if (now_ < wizard_awaited_until(flow_, team)) return;
  const Trial& trial = *flow_.trial_of(*members.front());
  record(0, team.id, event::TrialStarted{.condition = trial.condition, .task = trial.task});
}

void Course::end_trial(const Team& team, Outcome outcome) {
  const TrialRun& run = team.trials.back();
  const Duration elapsed = std::min(run.elapsed(now_), run.limit.value_or(Duration::max()));
  record(0, team.id, event::TrialEnded{.outcome = outcome, .elapsed_ms = elapsed});
  for (const Participant* member : flow_.remaining(team)) advance(*member);
}

void Course::release_locks(const Participant& person, const std::function<bool(const EntityId&)>& lapsed) {
  if (!person.room) return;
  for (const auto& [node, holder] : Locks{person.room->workspace.locks()}) {
    if (holder == person.room->seat_of(person.id) && lapsed(node)) record(person, event::Unlocked{node});
  }
}

}  // namespace tandem
