#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "tasks/craft.hpp"
#include "tasks/text/sequence.hpp"

namespace tandem::prose {

// What is pinned to a range of a text: people's comments, and the clashes that a pull finds.

EntityKind comment_kind();
EntityKind clash_kind();

struct Note {
  EntityId id;
  std::size_t begin = 0;  ///< Indexes of the sequence.
  std::size_t end = 0;
  std::vector<Passage> said;  ///< A comment, or each side's wording of a clash.
};

/// Those that have not been closed, in the order of the text.
std::vector<Note> open_notes(const Document& document, const Sequence& sequence);

/// The positions are of a range that is not empty.
Writes add_comment(const EntityId& id, const Sequence& sequence, std::size_t from, std::size_t to, std::string words);
Writes close_note(const Document& document, const EntityId& note);
/// Closes a clash, and makes its range read as one side had it.
Writes take_side(const Document& document, const EntityId& clash, std::size_t side);

/// A clash for each sentence or line in which both have a change that the other lacks, unless one is open there.
Writes clashes(OwnedWork mine, OwnedWork theirs, std::span<const Write> pulled);

}  // namespace tandem::prose
