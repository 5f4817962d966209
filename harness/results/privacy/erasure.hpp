#pragma once

#include <vector>

#include "harness/study/flow.hpp"
#include "logging/store.hpp"

namespace tandem::results {

/// The rewriting of the log that takes one person out of it. Their edits stay, without any text of theirs, so that
/// their partners' trees and histories still open.
class Erasure {
 public:
  /// Only reads. Throws a Refusal if nobody has that name ("P3") or outside id.
  Erasure(const Store& store, std::string_view who, Time now);

  const Participant& person() const { return flow_.participant(id_); }
  const Rewrite& rewrite() const { return rewrite_; }

 private:
  void plan(const std::vector<Record>& records);
  void end_their_part(Time last_alive, Time now);

  Flow flow_;
  ParticipantId id_ = 0;
  Rewrite rewrite_;
};

}  // namespace tandem::results
