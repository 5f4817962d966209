#pragma once

#include <set>
#include <string>
#include <string_view>

#include "harness/editors/common/canvas/painter.hpp"
#include "harness/editors/tree/model/diagram.hpp"

namespace tandem::ui {

/// Cards that are shown away from their place while they are dragged.
struct Displacement {
  std::set<EntityId> ids;
  Point by;

  Box of(const Card& card) const { return ids.contains(card.id) ? card.box.moved(by) : card.box; }
  Box of(const Group& group) const { return ids.contains(group.id) ? group.box.moved(by) : group.box; }
};

/// Draws a tree's cards, and skips what is out of view.
class DiagramPainter : public Painter {
 public:
  explicit DiagramPainter(const Painter& painter) : Painter{painter} {}

  void diagram(const Diagram& diagram, const Displacement& displacement = {}) const;
  void card(const Card& card, const Box& box) const;

 private:
  /// A name at a size on the screen, in one line or two.
  struct Lettering {
    float size = 0;
    std::string first;
    std::string second;
  };
  static Lettering lettering(std::string_view name, ImVec2 room);

  void group(const Group& group, const Box& box) const;
  void note(std::string_view comment, const Box& card) const;
  void node(const Card& card, const Box& box) const;
  void tag(const Card& card, const Box& box) const;
  void start(const Card& card, const Box& box) const;
};

}  // namespace tandem::ui
