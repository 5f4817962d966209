#pragma once

// What is under the pointer on a canvas.

#include <cstdint>

#include "harness/editors/common/canvas/lens.hpp"
#include "harness/editors/tree/model/diagram.hpp"

namespace tandem::ui {

enum class Part : std::uint8_t {
  nothing,
  body,
  top_dot,
  bottom_dot,
  wire,    ///< The one from the card's parent.
  cutter,  ///< The button in the middle of that wire.
  count,   ///< Under a collapsed card.
  group_title,
  group_corner,
};

struct Hit {
  Part part = Part::nothing;
  const Card* card = nullptr;
  const Group* group = nullptr;
};

Hit hit_test(const Diagram& diagram, const Lens& lens, ImVec2 position);

/// The card whose wire from its parent passes through the middle of this box, if any.
const Card* wire_under(const Diagram& diagram, const Lens& lens, const Box& box);

/// Names what is in view for tests: "Node ID", "Top ID" and "Bottom ID", and for a tree "Start ID" and "Bottom ID".
/// The values "Title ID", "Summary ID" and "Parent ID" say what each node is and where it hangs, and "State ID"
/// whether it is disabled or collapsed. A group has "Group ID" for its title bar, "Corner ID" and "Title ID".
void publish(const Diagram& diagram, const Lens& lens);

}  // namespace tandem::ui
