#include "harness/results/activity/trial_meter.hpp"

#include <algorithm>
#include <numeric>

#include "harness/results/activity/tree_measures.hpp"
#include "support/evenness.hpp"
#include "support/overloaded.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {

TrialMeter::TrialMeter(const Flow& flow, const Team& team)
    : started_{team.trials.back().started},
      heads_{flow.study(team.version).tasks.at(team.trials.back().trial.task).start} {
  for (const ParticipantId id : flow.seats_in(team, team.trials.size())) {
    const Participant& person = flow.participant(id);
    const BranchId home = team.room ? team.room->workspace.home(person.seat) : 1;
    members_.emplace(
        id, Member{.seat = person.seat, .home = home, .ended = person.ending ? std::optional{started_} : std::nullopt});
  }
  edits_.resize(members_.size());
}

void TrialMeter::see(const Event& event) {
  if (event.participant != 0) {
    // A wizard may be connected during a trial that has no seat for them.
    if (const auto member = members_.find(event.participant); member != members_.end())
      see_member(member->second, event);
    return;
  }
  std::visit(Overloaded{[&](const event::Transacted& one) { heads_.apply(one.transaction); },
                        [&](const event::TrialPaused&) { paused_.set(true, event.time); },
                        [&](const event::TrialResumed&) { paused_.set(false, event.time); },
                        [&](const event::ServerStarted& restart) {
                          downtime_.add({.from = event.time - restart.downtime_ms, .to = event.time});
                          for (auto& [id, member] : members_) member.meter.connect(false, event.time);
                        },
                        [](const auto&) {}},
             event.fact);
}

void TrialMeter::see_member(Member& member, const Event& event) {
  MemberMeter& meter = member.meter;
  Deed deed{.fact = &event.fact, .moment = moment_of(event.time, event.client), .home = member.home};
  std::visit(
      Overloaded{[&](const event::Transacted& one) { see_transaction(member, one.transaction, deed); },
                 [&](const event::Connected&) { meter.connect(true, event.time); },
                 [&](const event::Disconnected&) { meter.connect(false, event.time); },
                 [&](const event::MarkedDone&) { member.ended = event.time; },
                 [&](const event::DoneTakenBack&) { member.ended.reset(); },
                 [&](const event::Ended&) { member.ended = member.ended.value_or(event.time); }, [](const auto&) {}},
      event.fact);
  meter.see(deed);
}

void TrialMeter::see_transaction(Member& member, const Transaction& transaction, Deed& deed) {
  const std::optional<Document> before =
      transaction.cause == Cause::perform ? std::optional{heads_.of(transaction.branch)} : std::nullopt;
  const Changes changes = heads_.apply(transaction).changes;
  const Document& after = heads_.of(transaction.branch);
  deed.changed = !changes.empty();
  if (before) deed.settled = conflicts_settled(*before, after, changes);
  if (!deed.changed || transaction.cause != Cause::edit) return;
  const bool own = !transaction.writes.front().stamp;
  member.meter.edit(after, changes, own, deed.moment);
  (own ? edits_.at(member.seat - 1) : edits_.back()).push_back(deed.moment);
}

void TrialMeter::see_pointer(ParticipantId id, Time time, const std::optional<ClientTime>& client) {
  members_.at(id).meter.stir(telemetry::Pointed::kind, moment_of(time, client));
}

Time TrialMeter::moment_of(Time logged, const std::optional<ClientTime>& client) const {
  return client ? std::clamp(client->corrected(), started_, std::max(logged, started_)) : logged;
}

std::map<ParticipantId, Activity> TrialMeter::finish(Time end) const {
  const Periods running = Periods{{.from = started_, .to = end}}.without(paused_.until(end)).without(downtime_);
  std::map<ParticipantId, Activity> activities;
  std::vector<std::vector<Time>> edits = edits_;
  for (const auto& [id, member] : members_) {
    activities[id] = member.meter.finish({.from = started_, .to = member.ended.value_or(end)}, running, downtime_);
    std::ranges::sort(edits.at(member.seat - 1));
  }
  for (const auto& [id, member] : members_) {
    const Document& work = heads_.of(member.home);
    Activity& activity = activities[id];
    activity.keep_tree(work);
    for (const auto& measured : craft_of(work).measured({work, member.seat, edits})) activity.measures.insert(measured);
    if (craft_of(work).counts_parts) measure_parts(member, activity);
  }
  return activities;
}

void TrialMeter::measure_parts(const Member& member, Activity& activity) const {
  const Document& tree = heads_.of(member.home);
  for (const char* column : edit_columns) activity.measures.emplace(column, 0);
  activity.measures["tree_size"] = static_cast<double>(parts_of(tree).size());
  if (members_.size() == 1) return;

  std::vector<double> nodes_by_seat(members_.size());
  for (const EntityId& node : parts_of(tree)) {
    if (const Author maker = maker_of(tree, node); maker != nobody) ++nodes_by_seat.at(maker - 1);
  }
  if (const std::optional<double> even = evenness(nodes_by_seat)) {
    activity.measures["tree_share"] =
        nodes_by_seat.at(member.seat - 1) / std::accumulate(nodes_by_seat.begin(), nodes_by_seat.end(), 0.0);
    activity.measures["tree_evenness"] = *even;
  }

  double difference = 0;
  for (const auto& [id, partner] : members_) {
    if (partner.seat == member.seat) continue;
    difference += tree_difference(tree, heads_.of(partner.home));
  }
  activity.measures["tree_difference"] = difference / static_cast<double>(members_.size() - 1);
}

}  // namespace tandem::results
