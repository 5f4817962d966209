#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem {

enum class DifferenceType : std::uint8_t { added, not_added, deleted, kept, modified, moved, priority };

/// In English: "Not Added".
std::string_view name_of(DifferenceType type);

/// Says which row is meant.
struct RowId {
  DifferenceType type = DifferenceType::added;
  EntityId entity;    ///< For Priority, the parent.
  std::string field;  ///< Empty if the row is about the whole entity.
  auto operator<=>(const RowId&) const = default;
};

/// One row of the conflicts window.
struct Difference {
  RowId id;
  Stamp stamp;               ///< Of its latest write. The row is the doing of that author.
  std::string description;   ///< "Wait: seconds is 2 s in yours and 4 s in theirs"
  std::uint64_t values = 0;  ///< A hash of both sides' values, so that a dismissal lasts until either changes.
};

/// How their published state differs from my branch.
std::vector<Difference> differences(const Document& mine, const Document& theirs);

/// Those of its rows that are about one entity.
std::vector<Difference> differences(const Document& mine, const Document& theirs, const EntityId& id);

/// The writes that take their side of these rows. A row that no longer holds is passed over.
Writes perform(const Document& mine, const Document& theirs, std::span<const RowId> rows);

}  // namespace tandem
