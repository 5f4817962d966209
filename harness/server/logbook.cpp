#include "harness/server/logbook.hpp"

#include <fmt/format.h>

#include <future>
#include <map>
#include <unordered_map>
#include <variant>

#include "harness/results/records.hpp"
#include "logging/damage.hpp"
#include "support/overloaded.hpp"

namespace tandem {
namespace {

using Replayed = std::variant<Event, PassedOver, Snapshot>;

/// Reads the events that make up a study's state, some at a time.
class StateReader {
 public:
  /// The snapshots come with the earliest last.
  StateReader(const Store& store, std::vector<Snapshot> snapshots) : store_{store}, snapshots_{std::move(snapshots)} {
    for (const Snapshot& one : snapshots_)
      trials_[one.team] = {.covered_position = one.position, .covered_through = one.through};
    const auto note = [&](const Record& record) {
      trials_[record.team].graded.insert(std::get<event::Graded>(event_from(record).fact).position);
    };
    store.read(note, {.kind = event::Graded::kind});
  }

  /// Empty at the log's end.
  std::vector<Replayed> next() {
    std::vector<Replayed> events;
    const auto add = [&](const Record& record) {
      add_snapshots_before(record.sequence, events);
      events.push_back(event_of(record));
      after_ = record.sequence;
    };
    store_.read(
        add,
        {.without_kinds = stateless_kinds(), .with_all_numbered = true, .after = after_, .limit = events_at_a_time});
    if (events.empty()) add_snapshots_before(INT64_MAX, events);
    return events;
  }

 private:
  /// Enough to be worth a thread, and few enough to stay in the processor's cache.
  static constexpr std::size_t events_at_a_time = 500;

  struct Trials {
    std::size_t started = 0;
    bool running = false;
    std::size_t covered_position = 0;  ///< The trial that has a snapshot.
    std::int64_t covered_through = 0;
    std::set<std::size_t> graded;  ///< By position. A trial's grades are committed together.
  };

  void add_snapshots_before(std::int64_t sequence, std::vector<Replayed>& events) {
    for (; !snapshots_.empty() && snapshots_.back().through < sequence; snapshots_.pop_back())
      events.emplace_back(std::move(snapshots_.back()));
  }

  /// Once a trial is graded nothing needs its trees, so its transactions count only as requests that were answered.
  /// So do those that a snapshot covers, and telemetry.
  Replayed event_of(const Record& record) {
    const Origin origin{.writer = record.writer, .number = record.number};
    if (event_kind(record.kind).about.alters == Alters::nothing) return PassedOver{.origin = origin, .active = false};
    Trials& trials = trials_[record.team];
    if (record.kind == event::TrialStarted::kind) ++trials.started;
    if (record.kind == event::TrialStarted::kind || record.kind == event::TrialEnded::kind)
      trials.running = record.kind == event::TrialStarted::kind;
    const bool covered = trials.started == trials.covered_position && record.sequence <= trials.covered_through;
    const bool spent = trials.running && (covered || trials.graded.contains(trials.started));
    if (record.kind != event::Transacted::kind || !spent) return event_from(record);
    return PassedOver{.origin = origin, .time = record.time};
  }

  const Store& store_;
  std::vector<Snapshot> snapshots_;
  std::unordered_map<TeamId, Trials> trials_;
  std::int64_t after_ = 0;
};

/// Whether the log has all that someone's screen is made from. A missing event shows here if no later one built on it.
bool has_whole_step(const Flow& flow, const Participant& person) {
  const Step& step = flow.step_of(person);
  if (step.position != 0 && person.team == 0) return false;
  if (flow.run_of(person) != nullptr && step.offer() != Offer::trial) return false;
  if (step.offer() != Offer::questions) return true;
  if (person.sittings.empty()) return false;
  const Sitting& sitting = person.sittings.back();
  return sitting.questionnaire == step.name && sitting.position == step.position;
}

}  // namespace

Flow state_of(const Store& store, std::vector<Snapshot> snapshots) try {
  Flow flow;
  StateReader reader{store, std::move(snapshots)};
  const Overloaded take{[&](const auto& event) { flow.apply(event); },
                        [&](const Snapshot& one) {
                          if (!flow.running().contains(one.team))
                            throw DamagedLog{"The log is damaged: the start of a trial is missing."};
                          flow.team(one.team).room->workspace.take_snapshot(one.bytes);
                        }};
  for (std::vector<Replayed> events = reader.next(); !events.empty();) {
    auto following = std::async(std::launch::async, &StateReader::next, &reader);
    for (const Replayed& event : events) std::visit(take, event);
    events = following.get();
  }
  for (const ParticipantId id : flow.under_way()) {
    if (has_whole_step(flow, flow.participant(id))) continue;
    throw DamagedLog{
        fmt::format("The log is damaged: an event of {}'s present step is missing.", participant_name(id))};
  }
  return flow;
} catch (const DamagedLog& damage) {
  throw damaged(store.file(), damage.what());
}

Director Logbook::director() {
  return {flow_, now(), [this](const Event& event, const Branch::Outcome& outcome) {
            batch_.push_back(record_of(event));
            due_ = due_ ||
                   !(std::holds_alternative<Telemetry>(event.fact) || std::holds_alternative<Presence>(event.fact));
            snapshots_.hear(flow_, event);
            listener_(event, outcome);
          }};
}

void Logbook::load() {
  flow_ = {};
  batch_.clear();
  flow_ = state_of(store_, snapshots_.read());
  snapshots_.catch_up(flow_);
}

void Logbook::commit() {
  if (std::exchange(due_, false)) store_.append(std::exchange(batch_, {}), now());
  if (std::exchange(collect_, false)) store_.collect();
  if (all_stored()) snapshots_.write_one(flow_);
}

}  // namespace tandem
