#pragma once

// What the left button does on the canvas, from its press to its release.

#include <variant>

#include "harness/editors/common/canvas/stage.hpp"
#include "harness/editors/tree/canvas/diagram_painter.hpp"
#include "harness/editors/tree/canvas/hit.hpp"
#include "harness/editors/tree/canvas/node_picker.hpp"

namespace tandem::ui {

struct TreeStage : Stage {
  const Diagram& diagram;
};

namespace pointing {

struct Dragging {
  EntityId grabbed;
  Point from;
  std::set<EntityId> nodes;  ///< And groups.
};

struct Boxing {
  Point from;
  std::set<EntityId> kept;  ///< What stays selected whatever the box holds.
};

struct Wiring {
  EntityId from;
  bool from_parent = true;
};

struct Resizing {
  EntityId group;
  Point from;
};

struct Cutting {
  EntityId child;
};

}  // namespace pointing

/// Marks the wire above this card as the one that a drop would put a node on.
void draw_insertion(const TreeStage& stage, const Card& child, const Painter& painter);

class Pointing {
 public:
  bool active() const { return !std::holds_alternative<std::monostate>(state_); }

  EditorIntents begin(const TreeStage& stage, const Hit& hit);
  /// Draws the diagram and the selection as the gesture has them so far.
  void draw(const TreeStage& stage, const Painter& painter) const;
  /// A wire that ends on empty canvas opens the picker.
  EditorIntents end(const TreeStage& stage, NodePicker& picker);
  void cancel() { state_ = {}; }

 private:
  std::variant<std::monostate, pointing::Dragging, pointing::Boxing, pointing::Wiring, pointing::Resizing,
               pointing::Cutting>
      state_;
};

}  // namespace tandem::ui
