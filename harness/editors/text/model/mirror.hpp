#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tasks/text/sequence.hpp"

namespace tandem {

/// A replacement in the page's text. The page counts in UTF-16 units, in the text as it was before any replacement.
struct PageChange {
  std::size_t from = 0;
  std::size_t to = 0;
  std::string text;

  bool operator==(const PageChange&) const = default;
};

/// The text as the page has it.
class Mirror {
 public:
  const prose::Sequence& sequence() const { return sequence_; }

  /// What the page must change so as to show this document.
  std::vector<PageChange> follow(const Document& document);
  /// Takes in what the page has changed. Call `follow` before anything else, whatever became of the writes.
  Result<Writes> take(const std::vector<PageChange>& changes, const prose::Pen& pen);

  std::size_t unit_at(std::size_t index) const { return units_.at(index); }
  std::size_t position_at(std::size_t unit) const;

 private:
  prose::Sequence sequence_;
  std::vector<std::size_t> units_{0};  ///< By index, how many come before that letter.
};

}  // namespace tandem
