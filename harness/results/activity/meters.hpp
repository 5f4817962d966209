#pragma once

#include <map>
#include <utility>

#include "harness/results/activity/trial_meter.hpp"
#include "logging/store.hpp"

namespace tandem::results {

/// By participant and position.
using Activities = std::map<std::pair<ParticipantId, std::size_t>, Activity>;

/// Measures every trial in one pass over the log. Only the trials that are running at once take memory for their trees.
class Meters {
 public:
  /// For an event that changes the study's course, just after the flow has applied it.
  void see(const Flow& flow, const Event& event);
  /// For an edit or telemetry, which is parsed only if it counts.
  void see(const Record& record);

  Activities take() { return std::move(activities_); }

 private:
  std::map<TeamId, TrialMeter> running_;
  Activities activities_;
};

}  // namespace tandem::results
