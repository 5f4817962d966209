#pragma once

#include <vector>

#include "harness/server/snapshots.hpp"
#include "harness/study/rules/director.hpp"
#include "logging/store.hpp"

namespace tandem {

/// A study's state, kept in step with its log. The state runs ahead of the log by what has not been committed.
class Logbook {
 public:
  /// `listener` hears of each new event, before it is stored.
  Logbook(Store& store, const Clock& clock, Course::Listener listener)
      : store_{store}, clock_{clock}, listener_{std::move(listener)} {}

  const Flow& flow() const { return flow_; }
  const Store& store() const { return store_; }
  Time now() const { return clock_.now(); }

  /// The only way to change the state. Take a new one for each cause.
  Director director();

  /// Goes back to what the log holds.
  void load();

  /// Has the next commit store the telemetry that is waiting, the tags of `tandem replay` and, while anyone is taking
  /// part, the time.
  void tick() {
    due_ = !flow_.under_way().empty() || !batch_.empty();
    collect_ = true;
  }

  /// Stores what has happened, unless that is only telemetry. Throws a Failure if it cannot; then `load`.
  void commit();
  bool all_stored() const { return batch_.empty(); }

 private:
  Store& store_;
  const Clock& clock_;
  Course::Listener listener_;
  Flow flow_;
  Snapshots snapshots_{store_};
  std::vector<Record> batch_;
  bool due_ = false;
  bool collect_ = false;
};

/// The state that a log adds up to. Throws a Failure that names the damage if it adds up to none.
Flow state_of(const Store& store, std::vector<Snapshot> snapshots = {});

}  // namespace tandem
