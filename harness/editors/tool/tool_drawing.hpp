#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/editors/common/canvas/drawing.hpp"

namespace tandem::ui {

/// Only a browser can run the tool, so the console, a replay and the desktop show its state: a card for each key, in
/// the colour of whoever set it last.
class ToolDrawing final : public Drawing {
 public:
  const std::vector<Problem>& problems() const override { return none_; }
  const Box* box_of(const EntityId& id) const override;
  Box bounds() const override { return bounds_; }
  std::string words_at(Point point) const override;
  Comparison compare(const Editor& /*editor*/) const override { return {}; }
  void paint(const Painter& painter) const override;

 private:
  struct Card {
    Box box;
    std::string value;
    Author author = nobody;
  };

  void lay_out(const Document& document, Author viewer, const std::set<EntityId>& collapsed, bool afresh) override;

  std::map<EntityId, Card> cards_;
  Box bounds_;
  std::vector<Problem> none_;
};

}  // namespace tandem::ui
