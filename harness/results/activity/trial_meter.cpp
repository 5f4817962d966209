#include "harness/results/activity/trial_meter.hpp"

#include <algorithm>
#include <numeric>

#include "harness/results/activity/tree_measures.hpp"
#include "support/overloaded.hpp"
#include "tasks/document/apply.hpp"

namespace tandem::results {
namespace {

void add_shares(Scores& measures, const std::string& of, const std::vector<double>& by_seat, Author seat) {
  const std::optional<double> even = evenness(by_seat);
  if (!even) return;
  measures[of + "_share"] = by_seat.at(seat - 1) / std::accumulate(by_seat.begin(), by_seat.end(), 0.0);
  measures[of + "_evenness"] = *even;
}

}  // namespace

TrialMeter::TrialMeter(const Flow& flow, const Team& team)
    : started_{team.trials.back().started},
      start_{&flow.study(team.version).tasks.at(team.trials.back().trial.task).start} {
  for (const ParticipantId id : team.members) {
    const Participant& person = flow.participant(id);
    const BranchId home = team.room ? team.room->workspace.home(person.seat) : 1;
    members_.emplace(id, Member{.seat = person.seat,
                                .home = home,
                                .meter = MemberMeter{home},
                                .ended = person.ending ? std::optional{started_} : std::nullopt});
    branches_.try_emplace(home, *start_);
  }
}

void TrialMeter::see(const Event& event) {
  if (event.participant != 0) {
    see_member(members_.at(event.participant), event);
    return;
  }
  std::visit(Overloaded{[&](const event::Transacted& one) { transact(one.transaction); },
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
  const Time moment = moment_of(event.time, event.client);
  std::visit(
      Overloaded{[&](const Telemetry& telemetry) { meter.observe(telemetry, moment); },
                 [&](const event::Transacted& one) { see_transaction(meter, one.transaction, moment); },
                 [&](const event::ChatSent&) { meter.chat(moment); },
                 [&](const event::RowsDismissed& dismissed) { meter.dismiss(dismissed.rows); },
                 [&](const event::VersionCommented&) { meter.use("history"); },
                 [&](const event::AlternativeOpened&) { meter.use("alternatives"); },
                 [&](const event::BranchRenamed&) { meter.use("alternatives"); },
                 [&](const event::Connected&) { meter.connect(true, event.time); },
                 [&](const event::Disconnected&) { meter.connect(false, event.time); },
                 [&](const event::MarkedDone&) { member.ended = event.time; },
                 [&](const event::DoneTakenBack&) { member.ended.reset(); },
                 [&](const event::Ended&) { member.ended = member.ended.value_or(event.time); }, [](const auto&) {}},
      event.fact);
}

void TrialMeter::see_transaction(MemberMeter& meter, const Transaction& transaction, Time moment) {
  const Document& tree = branches_.try_emplace(transaction.branch, *start_).first->second;
  if (transaction.cause != Cause::perform) {
    meter.transact(transaction.cause, tree, transact(transaction), moment);
    return;
  }
  const Document before = tree;
  const Changes changes = transact(transaction);
  meter.perform(conflicts_settled(before, tree, changes));
}

void TrialMeter::see_pointer(ParticipantId id, Time time, const std::optional<ClientTime>& client) {
  members_.at(id).meter.stir(telemetry::Pointed::kind, moment_of(time, client));
}

Changes TrialMeter::transact(const Transaction& transaction) {
  return apply(branches_.try_emplace(transaction.branch, *start_).first->second, transaction.writes, transaction.stamp);
}

Time TrialMeter::moment_of(Time logged, const std::optional<ClientTime>& client) const {
  return client ? std::clamp(client->corrected(), started_, std::max(logged, started_)) : logged;
}

std::map<ParticipantId, Activity> TrialMeter::finish(Time end) const {
  const Periods running = Periods{{.from = started_, .to = end}}.without(paused_.until(end)).without(downtime_);
  std::map<ParticipantId, Activity> activities;
  std::vector<double> edits_by_seat(members_.size());
  for (const auto& [id, member] : members_) {
    activities[id] = member.meter.finish({.from = started_, .to = member.ended.value_or(end)}, running, downtime_);
    edits_by_seat.at(member.seat - 1) = activities[id].measures.at("edits");
  }
  for (const auto& [id, member] : members_) add_team_measures(member, activities[id], edits_by_seat);
  return activities;
}

void TrialMeter::add_team_measures(const Member& member, Activity& activity,
                                   const std::vector<double>& edits_by_seat) const {
  const Document& tree = branches_.at(member.home);
  activity.keep_tree(tree);
  activity.measures["tree_size"] = static_cast<double>(parts_of(tree).size());
  if (members_.size() == 1) return;

  std::vector<double> nodes_by_seat(members_.size());
  for (const EntityId& node : parts_of(tree)) {
    if (const Author maker = maker_of(tree, node); maker != nobody) ++nodes_by_seat.at(maker - 1);
  }
  add_shares(activity.measures, "edit", edits_by_seat, member.seat);
  add_shares(activity.measures, "tree", nodes_by_seat, member.seat);

  Periods partners_editing;
  double difference = 0;
  for (const auto& [id, partner] : members_) {
    if (partner.seat == member.seat) continue;
    for (const Period& period : partner.meter.editing().list()) partners_editing.add(period);
    difference += tree_difference(tree, branches_.at(partner.home));
  }
  activity.measures["concurrent_seconds"] =
      in_seconds(member.meter.editing().within(partners_editing).within(activity.running).length());
  activity.measures["tree_difference"] = difference / static_cast<double>(members_.size() - 1);
}

}  // namespace tandem::results
