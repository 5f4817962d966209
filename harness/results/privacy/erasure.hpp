#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "harness/results/privacy/quotations.hpp"
#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem::results {

/// The rewriting of the log that takes one person out of it. Their edits stay, without any text of theirs, so that
/// their partners' trees and histories still open.
class Erasure {
 public:
  /// Only reads. `quotes` are the sequences of others' events whose text the researcher wants erased too. Throws a
  /// Refusal if nobody has that name ("P3") or outside id, or if one of those is no text of the person's team.
  Erasure(const Store& store, std::string_view who, Time now, const std::set<std::int64_t>& quotes = {});

  const Participant& person() const { return flow_.participant(id_); }
  const Rewrite& rewrite() const { return rewrite_; }
  /// What stays in the log, and may quote the person.
  const std::vector<Quotation>& quotations() const { return quotations_; }

 private:
  void plan(const Store& store, const std::set<std::int64_t>& quotes);
  void list_quotations(const QuotationFinder& finder, const std::vector<Record>& of_others,
                       const std::vector<Sentence>& sentences);
  void blank_booking(const Store& store);
  void end_their_part(Time last_alive, Time now);

  Flow flow_;
  ParticipantId id_ = 0;
  Rewrite rewrite_;
  std::vector<Quotation> quotations_;
};

}  // namespace tandem::results
