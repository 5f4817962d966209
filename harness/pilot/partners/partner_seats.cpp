#include "harness/pilot/partners/partner_seats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "harness/pilot/partners/model_program.hpp"
#include "harness/pilot/partners/script_program.hpp"
#include "harness/server/secrets.hpp"

namespace tandem::pilot {
namespace {

/// Of a pilot's usual trial, so that a stand-in keeps nobody waiting.
constexpr double stand_ins_share_of_time = 0.3;

}  // namespace

std::vector<Rights> pilot_shares(const Room& room, const Partner* partner, bool real_models) {
  std::vector<Rights> team;
  for (Author seat = 1; seat <= room.members.size(); ++seat) team.push_back(room.workspace.rights(seat));
  if (partner == nullptr) return team;
  if (partner->kind == PartnerKind::script) {
    for (Rights& own : std::span{team}.first(team.size() - 1)) own.bits &= ~team.back().bits;
  }
  if (partner->kind == PartnerKind::model && (real_models || partner->model.changes == ModelChanges::none))
    team.back() = {};
  return team;
}

void PartnerSeats::tick() {
  if (!hub_.stalled()) fill_seats();
  if (seats_.empty()) return;
  for (auto& [trial, seat] : seats_) {
    if (!seat.link->connected()) seat.link->connect(hub_);
    while (seat.link->carry_down()) {
    }
    give_turn(trial.first, seat);
    while (seat.link->carry_up()) {
    }
  }
  if (hub_.flush()) {  // The hub will go back to its log, which may lack these seats' links and calls.
    for (auto& [trial, seat] : std::exchange(seats_, {})) leaving_.push_back(std::move(seat.program));
  }
  for (auto& [trial, seat] : seats_) {
    if (seat.program) seat.program->committed();
  }
}

/// A seat is taken while its team gets ready, so that it is there from the trial's first moment.
void PartnerSeats::fill_seats() {
  const Flow& flow = hub_.flow();
  std::set<TrialId> wanted;
  for (const ParticipantId id : flow.under_way()) {
    const Participant& person = flow.participant(id);
    if (flow.step_of(person).offer() != Offer::trial) continue;
    const Partner* partner = flow.partner_of(flow.team(person.team));
    if (partner != nullptr && (partner->kind != PartnerKind::wizard || !seating_.real_wizards))
      wanted.emplace(person.team, flow.step_of(person).position);
  }
  for (auto& [trial, seat] : seats_) {
    if (!wanted.contains(trial)) leaving_.push_back(std::move(seat.program));
  }
  std::erase_if(seats_, [&](const auto& seat) { return !wanted.contains(seat.first); });
  leaving_.remove_if([](const std::unique_ptr<Program>& program) { return !program || program->stop(); });
  for (const TrialId& trial : wanted) {
    if (!seats_.contains(trial)) seats_[trial].link = link_to(trial);
  }
}

std::unique_ptr<MemoryLink> PartnerSeats::link_to(const TrialId& trial) {
  // A pilot is never served, and the same seed must give it the same log.
  const std::string token =
      seating_.in_pilot ? fmt::format("{:f>16x}{:016x}", partner_id(trial.first), trial.second) : new_secret();
  hub_.link_partner(trial.first, token);
  return std::make_unique<MemoryLink>(clock_, Random{trial.first}, MemoryLink::Query{{"link", token}});
}

std::unique_ptr<Program> PartnerSeats::program_for(const Team& team) const {
  const Partner& partner = *hub_.flow().partner_of(team);
  const Room& room = *team.room;
  const bool is_model = partner.kind == PartnerKind::model;
  if (is_model && seating_.real_models)
    return std::make_unique<ModelProgram>(partner.model, seating_.transport, seating_.in_pilot);
  ScriptProgram::Share share{.solution = room.task->solution,
                             .team = {room.workspace.rights(team.partner.seat)},
                             .by = is_model ? partner.model.changes : ModelChanges::edit};
  if (partner.kind == PartnerKind::script) return std::make_unique<ScriptProgram>(partner.script, std::move(share));

  PartnerScript stand_in;
  if (room.workspace.sharing().features.chat)
    stand_in.lines = {{.text = fmt::format("(Simulated) I stand in for the {}.", is_model ? "model" : "wizard")}};
  if (!seating_.in_pilot) return std::make_unique<ScriptProgram>(stand_in, std::move(share));
  share.member = team.partner.seat - 1;
  share.team = pilot_shares(room, &partner, false);
  const std::chrono::duration<double> usual{
      hub_.flow().study(team.version).pilot.seconds.at(team.trials.back().trial.condition).mean};
  return std::make_unique<ScriptProgram>(stand_in, std::move(share),
                                         std::chrono::round<Duration>(usual * stand_ins_share_of_time));
}

void PartnerSeats::give_turn(TeamId id, Taken& seat) {
  const Team& team = hub_.flow().team(id);
  const Model& model = seat.link->model();
  const auto* work = std::get_if<screen::Work>(&model.screen.content);
  if (!team.partner.room || work == nullptr || !model.editor || !model.online || model.unsaved > 0 || work->paused)
    return;
  if (!seat.program) seat.program = program_for(team);
  seat.program->act({.client = seat.link->client(),
                     .work = *work,
                     .editor = *model.editor,
                     .elapsed = team.trials.back().elapsed(hub_.now()),
                     .model_calls = team.trials.back().model_calls,
                     .record = [&](Fact fact) { hub_.record_of_partner(id, std::move(fact)); }});
}

}  // namespace tandem::pilot
