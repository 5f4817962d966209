#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/editors/common/canvas/drawing.hpp"
#include "harness/editors/text/model/sheet.hpp"

namespace tandem::ui {

/// A text on the colours of its authors. What was pasted is underlined, and what was suggested has a dotted line.
class TextDrawing final : public Drawing {
 public:
  const std::vector<Problem>& problems() const override { return none_; }
  /// Only a caret has one.
  const Box* box_of(const EntityId& id) const override;
  Box bounds() const override { return sheet_.bounds(); }
  std::string words_at(Point point) const override;
  std::string extent(const Document& document) const override;
  Comparison compare(const Editor& /*editor*/) const override { return {}; }
  void paint(const Painter& painter) const override;

 private:
  void lay_out(const Document& document, Author viewer, const std::set<EntityId>& collapsed, bool afresh) override;

  Sheet sheet_;
  std::vector<Problem> none_;
  mutable std::map<EntityId, Box> carets_;
};

}  // namespace tandem::ui
