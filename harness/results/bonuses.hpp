#pragma once

// The pay for waiting, in numbered lists. No amount is on two lists, so paying each list once pays everyone once.

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "harness/study/flow/flow.hpp"
#include "support/folder_lock.hpp"

namespace tandem::results {

struct Bonus {
  ParticipantId participant = 0;
  OutsideId outside_id;
  std::int64_t cents = 0;
};

/// People with one STUDY_ID, since Prolific pays for one study at a time; or people with no outside id.
using BonusList = std::vector<Bonus>;

/// The lists in one log. While it exists, another on that log waits.
class BonusBook {
 public:
  explicit BonusBook(const std::filesystem::path& database);

  /// Oldest first.
  const std::vector<BonusList>& lists() const { return lists_; }
  bool has_unlisted() const { return !unlisted().empty(); }
  /// Makes the next list, and returns once it is in the log. There must be something unlisted.
  void add_list(Time now);

 private:
  BonusList unlisted() const;

  std::filesystem::path database_;
  FolderLock lock_;
  BonusList earned_;
  std::vector<BonusList> lists_;
};

/// "id,amount" lines with no header, as Prolific's bulk payment takes them. A name such as P3 stands in for a missing
/// id.
std::string bonus_lines(const BonusList& list);

/// Whom a list is for, and its total.
std::string bonus_summary(const BonusList& list);

/// Every list in one table, with a header. Empty if there are none.
std::string bonus_table(const std::vector<BonusList>& lists);

}  // namespace tandem::results
