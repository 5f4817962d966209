#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "harness/results/privacy/telling_words.hpp"
#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {

/// A text of someone else's that may quote a person. Only a reader can tell whether it does.
struct Quotation {
  std::int64_t sequence = 0;  ///< Of its event or, for a sentence, of one of its keystrokes.
  std::string whose;          ///< The event's participant or team, and its kind: "P4 chat".
  std::string text;
};

/// The texts that were typed for this event, or that Tandem made from typed ones. Copies of work are not among them,
/// nor what can be read only as part of a sentence.
std::set<std::string> fresh_texts(const Record& record);

/// Finds the texts that share a word with what one person typed.
class QuotationFinder {
 public:
  /// One of the person's records, and those of its texts that stay because they are someone else's.
  void learn(const Record& record, const std::set<std::string>& staying);
  void learn(const Sentence& sentence);
  bool may_quote(const Record& record) const;
  bool may_quote(const Sentence& sentence) const;

 private:
  TellingWords words_;
};

/// The texts of one event, and those of these sentences that it wrote in, to show to the researcher.
std::vector<Quotation> quotations_in(const Record& record, std::span<const Sentence> sentences);

/// Those that a person's erasure found, as they read now.
std::vector<Quotation> listed_quotations(const Flow& flow, const Store& store, const Participant& person);

}  // namespace tandem::results
