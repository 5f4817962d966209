#pragma once

#include <cstddef>
#include <vector>

#include "tasks/text/characters.hpp"
#include "tasks/text/kinds.hpp"
#include "tasks/text/marks.hpp"

namespace tandem::prose {

/// What stands in the place of an erased character.
constexpr char32_t blot = U'•';

EntityKind run_kind();

/// A field that holds marks, and so nothing that anyone typed.
FieldSpec marks_field(const char* id);

inline Author author_of(const Document& document, const EntityId& id) {
  return document.cell(id, field::deleted)->stamp.author;
}
How how_of(const Document& document, const EntityId& run);

/// The offsets of the characters that a change to a run's text or strikes hid, and of those that it added or showed.
struct Turned {
  std::vector<std::size_t> hidden;
  std::vector<std::size_t> shown;
};
Turned turned_by(const Change& change);

}  // namespace tandem::prose
