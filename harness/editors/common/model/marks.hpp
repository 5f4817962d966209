#pragma once

// What the difference view adds to a scene.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/client/editor/editor.hpp"
#include "harness/editors/tree/model/diagram.hpp"

namespace tandem {

/// How one card differs, in all the branches that are compared.
struct Mark {
  struct Note {
    BranchId from = 0;
    DifferenceType type = DifferenceType::added;
    std::string description;
  };

  Box box;
  std::set<DifferenceType> types;
  std::vector<Note> notes;
  bool only_mine = false;  ///< The node is absent from one of the others.
};

struct DifferenceScene {
  struct Link {
    Point from;
    Point to;
  };

  std::vector<Card> ghosts;  ///< Their nodes that I lack, each once. They cover no card and no other ghost.
  std::vector<Link> wires;   ///< Down to each ghost from its parent in their tree.
  std::map<EntityId, Mark> marks;
  std::map<DifferenceType, std::size_t> counts;  ///< Of the cards that have each type of mark.
  std::size_t unmarked = 0;                      ///< Differences with no card: in variables, say, or collapsed nodes.
};

/// Compares what the canvas shows, whose scene this is, with `Editor::compared`.
DifferenceScene make_difference_scene(const Editor& editor, const Scene& scene);

}  // namespace tandem
