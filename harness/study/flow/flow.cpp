#include "harness/study/flow/flow.hpp"

#include <algorithm>
#include <ranges>

namespace tandem {

ParticipantId Flow::holder_of(const std::string& token_hash) const {
  const auto found = tokens_.find(token_hash);
  return found == tokens_.end() ? 0 : found->second;
}

BookingId Flow::booking_of(const std::string& token_hash) const {
  const auto found = unused_links_.find(token_hash);
  return found == unused_links_.end() ? 0 : found->second;
}

const Trial* Flow::trial_of(const Participant& person) const {
  const std::size_t position = step_of(person).position;
  return position == 0 ? nullptr : &study_of(person).order(team(person.team).order).trials.at(position - 1);
}

const Condition* Flow::condition_of(const Participant& person) const {
  const Trial* trial = trial_of(person);
  return trial == nullptr ? nullptr : &study_of(person).condition(trial->condition);
}

std::vector<ParticipantId> Flow::seats_in(const Team& of, std::size_t position) const {
  const Study& its = study(of.version);
  std::vector<ParticipantId> seats = of.members;
  if (its.condition(of.trials.at(position - 1).trial.condition).partner) seats.push_back(of.partner.id);
  return seats;
}

const Partner* Flow::partner_of(const Team& of) const {
  const Study& its = study(of.version);
  const std::vector<Trial>& trials = its.order(of.order).trials;
  const std::size_t ended = of.trials.size() - (of.in_trial() ? 1 : 0);
  if (ended >= trials.size()) return nullptr;
  const std::optional<Partner>& partner = its.condition(trials[ended].condition).partner;
  return partner && !remaining(of).empty() ? &*partner : nullptr;
}

bool Flow::has_wizard(const Team& of) const {
  const Partner* partner = partner_of(of);
  return partner != nullptr && partner->kind == PartnerKind::wizard;
}

const TeamRole* Flow::role_at(const Participant& person, std::size_t position) const {
  if (person.team == 0 || position == 0 || team(person.team).casts.empty()) return nullptr;
  const Study& of = study_of(person);
  const Trial& trial = of.order(team(person.team).order).trials.at(position - 1);
  if (of.condition(trial.condition).sharing.mode == Mode::none) return nullptr;
  return &of.role(team(person.team).casts.at(position - 1).at(person.seat - 1));
}

QuestionnairePage Flow::page_of(const Participant& person) const {
  const Sitting& sitting = person.sittings.back();
  return page_as_shown(study_of(person).questionnaires.at(sitting.questionnaire), sitting.arrangement, person.page);
}

bool Flow::holds(const When& when, const Participant& person) const {
  const auto sitting =
      std::ranges::find(person.sittings.rbegin(), person.sittings.rend(), when.questionnaire, &Sitting::questionnaire);
  if (sitting == person.sittings.rend()) return false;
  const auto answer = sitting->answers.find(when.item);
  if (answer == sitting->answers.end()) return simulated_ && sitting->cut_short;
  return is_accepted(*study_of(person).questionnaires.at(when.questionnaire).find(when.item), when.accept,
                     answer->second);
}

bool Flow::out_of_tries(const Participant& person) const {
  const std::size_t tries = step_of(person).tries;
  return tries > 0 && person.sittings.back().tries_at(person.page) >= tries;
}

const TrialRun* Flow::run_of(const Participant& person) const {
  return !person.ending && person.team != 0 && team(person.team).in_trial() ? &team(person.team).trials.back()
                                                                            : nullptr;
}

bool Flow::done(const Participant& person) const {
  const TrialRun* run = run_of(person);
  return run != nullptr && run->done.at(person.seat - 1).has_value();
}

std::vector<const Participant*> Flow::remaining(const Participant& person) const {
  std::vector<const Participant*> members;
  for (const ParticipantId id : person.team == 0 ? std::vector{person.id} : team(person.team).members) {
    if (!participant(id).ending) members.push_back(&participant(id));
  }
  return members;
}

bool Flow::has_trial_ahead(const Participant& person) const {
  return std::ranges::count(study_of(person).steps | std::views::drop(person.step), Offer::trial, &Step::offer) > 0;
}

bool Flow::counts(const Team& of) const {
  return std::ranges::all_of(of.members, [&](ParticipantId id) {
    const Participant& member = participant(id);
    return member.exclusion.empty() && member.ending != Ending::withdrew && !(member.ending && has_trial_ahead(member));
  });
}

bool Flow::issued_to(Writer writer, ParticipantId id) const {
  const auto found = writers_.find(writer);
  return found != writers_.end() && found->second.participant == id;
}

Room& Flow::room_of(const Event& event) const {
  Room* room = (event.participant == 0 ? team(event.team).room : participant(event.participant).room).get();
  if (room == nullptr) throw std::out_of_range{"No task is under way."};
  return *room;
}

}  // namespace tandem
