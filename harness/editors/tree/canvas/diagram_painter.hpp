#pragma once

#include <set>
#include <string_view>

#include "harness/editors/common/canvas/lens.hpp"

namespace tandem::ui {

/// Cards that are shown away from their place while they are dragged.
struct Displacement {
  std::set<EntityId> ids;
  Point by;

  Box of(const Card& card) const { return ids.contains(card.id) ? card.box.moved(by) : card.box; }
  Box of(const Group& group) const { return ids.contains(group.id) ? group.box.moved(by) : group.box; }
};

/// Draws scenes, and overlays on them, in the current window. It takes no input, and skips what is out of view.
class ScenePainter {
 public:
  explicit ScenePainter(const Lens& lens) : lens_{lens}, visible_{lens.visible()} {}

  /// A painter that draws everything with this much of the opacity, from 0 to 1.
  ScenePainter faded(float opacity) const;

  void grid(ImU32 background) const;
  void scene(const Scene& scene, const Displacement& displacement = {}) const;

  void card(const Card& card, const Box& box) const;
  void group(const Group& group, const Box& box) const;
  void wire(Point from, Point to, ImU32 ink) const;
  void dot(Point at, ImU32 ink, bool filled, float emphasis = 1) const;
  void outline(const Box& box, ImU32 ink) const;
  void shade(const Box& box, ImU32 ink) const;
  /// A round badge with a character or two.
  void badge(Point at, std::string_view symbol, ImU32 ink) const;
  /// A badge as wide as its words.
  void pill(Point at, std::string_view words, ImU32 ink) const;

 private:
  ImU32 thinned(ImU32 ink) const;
  void note(std::string_view comment, const Box& card) const;
  void node(const Card& card, const Box& box) const;
  void start(const Card& card, const Box& box) const;
  /// Text that wraps in the box, ending in an ellipsis if it does not fit.
  void words(std::string_view words, const Box& box, double size, ImU32 ink) const;
  void centred(std::string_view words, Point at, double size, ImU32 ink) const;

  const Lens& lens_;
  Box visible_;
  float opacity_ = 1;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

}  // namespace tandem::ui
