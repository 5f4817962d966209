#pragma once

// What the difference view adds to a canvas.

#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/client/editor/editor.hpp"
#include "harness/editors/common/model/box.hpp"

namespace tandem {

/// How one thing differs, in all the branches that are compared.
struct Mark {
  struct Note {
    BranchId from = 0;
    DifferenceType type = DifferenceType::added;
    std::string description;
  };

  Box box;
  std::set<DifferenceType> types;
  std::vector<Note> notes;
  bool only_mine = false;  ///< It is absent from one of the others.
};

struct Marks {
  std::map<EntityId, Mark> all;
  std::map<DifferenceType, std::size_t> counts;  ///< Of the things that have each type of mark.
  std::size_t unmarked = 0;  ///< Differences with no place on the canvas: in variables, say, or collapsed nodes.
};

/// Where an entity's mark goes; null if it takes none.
using BoxOf = std::function<const Box*(const EntityId&)>;
/// Gives a box to the mark of something that they have and I lack.
using PlaceAbsent = std::function<void(const Document& theirs, const EntityId&, Mark&)>;

/// Compares what the canvas shows with `Editor::compared`.
Marks mark_differences(const Editor& editor, const BoxOf& box_of, const PlaceAbsent& place_absent);

}  // namespace tandem
