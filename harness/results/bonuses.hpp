#pragma once

// The pay for waiting, in numbered lists. No amount is on two lists, so paying each list once pays everyone once.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "harness/study/flow.hpp"

namespace tandem::results {

struct Bonus {
  ParticipantId participant = 0;
  Time consented;  ///< Tells them from whoever has the same number in another database.
  OutsideId outside_id;
  std::int64_t cents = 0;
};

/// People with one STUDY_ID, since Prolific pays for one study at a time; or people with no outside id.
using BonusList = std::vector<Bonus>;

/// The lists of one database, which are kept in a file beside it. While it exists, another on that database waits.
class BonusBook {
 public:
  explicit BonusBook(const std::filesystem::path& database);

  /// Oldest first.
  const std::vector<BonusList>& lists() const { return lists_; }
  bool has_unlisted() const { return !unlisted().empty(); }
  /// Makes and keeps the next list. There must be something unlisted.
  void add_list();

 private:
  BonusList unlisted() const;

  std::filesystem::path file_;
  BonusList earned_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_;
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
