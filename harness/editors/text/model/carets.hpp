#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "tasks/text/sequence.hpp"

namespace tandem {

// A caret is named by the mark of the character before it, or at the start by the text's own id.

inline EntityId caret_at(const prose::Sequence& sequence, std::size_t position) {
  if (position == 0) return prose::whole_text();
  return {sequence.mark_of(sequence.letters().at(sequence.index_at(position - 1))).text()};
}

/// The index that follows it. A caret can arrive before the keystroke that moved it, and is then as near as can be.
inline std::optional<std::size_t> index_after(const prose::Sequence& sequence, const EntityId& caret) {
  if (caret == prose::whole_text()) return 0;
  const std::optional<prose::Mark> mark = prose::Mark::read(caret.text);
  if (!mark) return std::nullopt;
  const auto indexes = sequence.indexes_of(mark->run);
  if (indexes.empty()) return std::nullopt;
  return indexes[std::min<std::size_t>(mark->offset, indexes.size() - 1)] + 1;
}

}  // namespace tandem
