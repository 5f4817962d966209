#pragma once

// What the left button does on the canvas, from its press to its release.

#include <variant>

#include "harness/editors/tree/canvas/diagram_painter.hpp"
#include "harness/editors/tree/canvas/hit.hpp"
#include "harness/editors/tree/canvas/node_picker.hpp"

namespace tandem::ui {

/// The canvas in this frame.
struct Stage {
  const Editor& editor;
  const Scene& scene;
  Lens lens;

  Point pointer() const { return lens.to_canvas(ImGui::GetMousePos()); }
};

namespace gesture {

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

}  // namespace gesture

/// Marks the wire above this card as the one that a drop would put a node on.
void draw_insertion(const Stage& stage, const Card& child, const ScenePainter& painter);

class Gesture {
 public:
  bool active() const { return !std::holds_alternative<std::monostate>(state_); }

  EditorIntents begin(const Stage& stage, const Hit& hit);
  /// Draws the scene and the selection as the gesture has them so far.
  void draw(const Stage& stage, const ScenePainter& painter) const;
  /// A wire that ends on empty canvas opens the picker.
  EditorIntents end(const Stage& stage, NodePicker& picker);
  void cancel() { state_ = {}; }

 private:
  std::variant<std::monostate, gesture::Dragging, gesture::Boxing, gesture::Wiring, gesture::Resizing, gesture::Cutting>
      state_;
};

}  // namespace tandem::ui
