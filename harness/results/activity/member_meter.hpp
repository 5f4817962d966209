#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "harness/results/activity/activity.hpp"
#include "harness/study/measures/measure_type.hpp"

namespace tandem::results {

/// Follows what one member does in a trial, and shows it to each measure that counts or times something.
class MemberMeter {
 public:
  MemberMeter();

  void connect(bool connected, Time now) { disconnected_.set(!connected, now); }
  /// The first state of each kind is only how things stood, and so no sign of life.
  void stir(std::string_view kind, Time now);
  void see(const Deed& deed);
  /// For a gesture that changed something. `tree` is as the changes left it. An accepted suggestion is not their `own`.
  void edit(const Document& tree, const Changes& changes, bool own, Time now);

  /// `own` is from the trial's start to this member's end of it.
  Activity finish(Period own, const Periods& running, const Periods& downtime) const;

 private:
  struct Gauge {
    const MeasureType* measure = nullptr;
    Counter count;
    std::size_t total = 0;
    Stopwatch watch;
  };

  void count(const std::string& column, std::size_t times) { activity_.measures[column] += static_cast<double>(times); }
  void observe(const Telemetry& telemetry, Time now);

  Activity activity_;
  Stopwatch disconnected_;
  Stopwatch hidden_;
  std::set<std::string, std::less<>> kinds_seen_;
  std::vector<Gauge> gauges_;
};

}  // namespace tandem::results
