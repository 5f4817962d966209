#include "harness/server/logbook.hpp"

#include <fmt/format.h>

#include <future>
#include <map>
#include <variant>

#include "harness/results/records.hpp"
#include "logging/damage.hpp"

namespace tandem {
namespace {

using Replayed = std::variant<Event, PassedOver>;

/// Reads the events that make up a study's state, some at a time.
class StateReader {
 public:
  explicit StateReader(const Store& store) : store_{store} {
    const auto note = [&](const Record& record) {
      trials_[record.team].graded.insert(std::get<event::Graded>(event_from(record).fact).position);
    };
    store.read(note, {.kind = event::Graded::kind});
  }

  /// Empty at the log's end.
  std::vector<Replayed> next() {
    std::vector<Replayed> events;
    const auto add = [&](const Record& record) {
      events.push_back(event_of(record));
      after_ = record.sequence;
    };
    store_.read(
        add,
        {.without_kinds = stateless_kinds(), .with_all_numbered = true, .after = after_, .limit = events_at_a_time});
    return events;
  }

 private:
  /// Enough to be worth a thread, and few enough to stay in the processor's cache.
  static constexpr std::size_t events_at_a_time = 500;

  struct Trials {
    std::size_t started = 0;
    std::set<std::size_t> graded;  ///< By position. A trial's grades are committed together.
  };

  /// Once a trial is graded nothing needs its trees, so its transactions count only as requests that were answered.
  /// So does telemetry.
  Replayed event_of(const Record& record) {
    const Origin origin{.writer = record.writer, .number = record.number};
    if (event_kind(record.kind).about.alters == Alters::nothing) return PassedOver{.origin = origin, .active = false};
    Trials& trials = trials_[record.team];
    if (record.kind == event::TrialStarted::kind) ++trials.started;
    if (record.kind != event::Transacted::kind || !trials.graded.contains(trials.started)) return event_from(record);
    return PassedOver{.origin = origin, .time = record.time};
  }

  const Store& store_;
  std::map<TeamId, Trials> trials_;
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

Flow state_of(const Store& store) try {
  Flow flow;
  StateReader reader{store};
  for (std::vector<Replayed> events = reader.next(); !events.empty();) {
    auto following = std::async(std::launch::async, &StateReader::next, &reader);
    for (const Replayed& event : events) std::visit([&](const auto& one) { flow.apply(one); }, event);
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
            listener_(event, outcome);
          }};
}

void Logbook::load() {
  flow_ = {};
  batch_.clear();
  flow_ = state_of(store_);
}

void Logbook::commit() {
  if (std::exchange(due_, false)) store_.append(std::exchange(batch_, {}), now());
  if (std::exchange(collect_, false)) store_.collect();
}

}  // namespace tandem
