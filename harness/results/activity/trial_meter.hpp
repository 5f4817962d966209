#pragma once

#include <map>

#include "conditions/heads.hpp"
#include "harness/results/activity/member_meter.hpp"
#include "harness/study/flow/flow.hpp"

namespace tandem::results {

/// Follows one trial through the log, from its start, and then says how each member worked.
class TrialMeter {
 public:
  /// The flow has just applied the trial's start.
  TrialMeter(const Flow& flow, const Team& team);

  /// For any event of the team, and for a start of the server.
  void see(const Event& event);
  /// For a move of the pointer, of which only the time matters, so that it need not be parsed.
  void see_pointer(ParticipantId id, Time time, const std::optional<ClientTime>& client);

  std::map<ParticipantId, Activity> finish(Time end) const;

 private:
  struct Member {
    Author seat = nobody;
    BranchId home = 0;
    MemberMeter meter;
    std::optional<Time> ended;  ///< By Done, or by leaving.
  };

  void see_member(Member& member, const Event& event);
  /// Applies it, and says in the deed what it did.
  void see_transaction(Member& member, const Transaction& transaction, Deed& deed);
  /// When something happened: by the client's corrected clock, within what is possible.
  Time moment_of(Time logged, const std::optional<ClientTime>& client) const;
  void measure_parts(const Member& member, Activity& activity) const;

  Time started_;
  Heads heads_;
  std::map<ParticipantId, Member> members_;
  /// When each seat made each of its edits. An accepted suggestion is here that of the partner who offered it.
  std::vector<std::vector<Time>> edits_;
  Stopwatch paused_;
  Periods downtime_;
};

}  // namespace tandem::results
