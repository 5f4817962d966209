#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem::results {

/// A text of someone else's that may quote a person. Only a reader can tell whether it does.
struct Quotation {
  std::int64_t sequence = 0;
  std::string whose;  ///< The event's participant or team, and its kind: "P4 chat".
  std::string text;
};

/// The texts that were typed for this event, or that Tandem made from typed ones. Copies of work are not among them.
std::set<std::string> fresh_texts(const Record& record);

/// Finds the texts that share a word with what one person typed.
class QuotationFinder {
 public:
  /// One of the person's records, and those of its texts that stay because they are someone else's.
  void learn(const Record& record, const std::set<std::string>& staying);
  bool may_quote(const Record& record) const;

 private:
  std::set<std::string> words_;
};

/// The texts of one event, to show to the researcher.
std::vector<Quotation> quotations_in(const Record& record);

/// Those that a person's erasure found, as they read now.
std::vector<Quotation> listed_quotations(const Store& store, const Participant& person);

}  // namespace tandem::results
