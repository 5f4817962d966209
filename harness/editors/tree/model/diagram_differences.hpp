#pragma once

#include <vector>

#include "harness/editors/common/model/marks.hpp"
#include "harness/editors/tree/model/diagram.hpp"

namespace tandem {

struct DiagramDifferences {
  struct Link {
    Point from;
    Point to;
  };

  Marks marks;
  std::vector<Card> ghosts;  ///< Their nodes that I lack, each once. They cover no card and no other ghost.
  std::vector<Link> wires;   ///< Down to each ghost from its parent in their tree.
};

/// Compares what the canvas shows, whose diagram this is, with `Editor::compared`.
DiagramDifferences diagram_differences(const Editor& editor, const Diagram& diagram);

}  // namespace tandem
