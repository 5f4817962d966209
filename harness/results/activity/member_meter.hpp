#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>

#include "harness/results/activity/activity.hpp"
#include "harness/study/events/events.hpp"

namespace tandem::results {

/// Follows what one member does in a trial.
class MemberMeter {
 public:
  explicit MemberMeter(BranchId home) : home_{home} {}

  void connect(bool connected, Time now) { disconnected_.set(!connected, now); }
  /// The first state of each kind is only how things stood, and so no sign of life.
  void stir(std::string_view kind, Time now);
  void observe(const Telemetry& telemetry, Time now);
  /// `tree` is as the changes left it.
  void transact(Cause cause, const Document& tree, const Changes& changes, Time now);
  /// `conflicts` is how many a Perform settled.
  void perform(std::size_t conflicts);
  void dismiss(const std::vector<Dismissal>& rows);
  void chat(Time now);
  /// For one of `counted_features`.
  void use(std::string_view feature) { count(std::string{feature} + "_uses", 1); }

  /// The moments that closely follow an edit.
  const Periods& editing() const { return editing_; }

  /// `own` is from the trial's start to this member's end of it.
  Activity finish(Period own, const Periods& running, const Periods& downtime) const;

 private:
  void count(const std::string& column, std::size_t times) { activity_.measures[column] += static_cast<double>(times); }
  void edit(const Document& tree, const Changes& changes, Time now);
  void intend(const telemetry::Intended& intended, Time now);

  BranchId home_;
  Activity activity_;
  Periods editing_;
  Stopwatch disconnected_;
  Stopwatch hidden_;
  std::map<std::string_view, Stopwatch> in_feature_;
  std::set<std::string, std::less<>> kinds_seen_;
  std::set<std::pair<BranchId, RowId>> conflicts_seen_;
  std::set<std::tuple<BranchId, RowId, std::uint64_t>> conflicts_dismissed_;
  Time preview_moved_;
  bool viewing_past_ = false;
};

}  // namespace tandem::results
