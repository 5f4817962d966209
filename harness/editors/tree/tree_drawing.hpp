#pragma once

#include "harness/editors/common/canvas/drawing.hpp"
#include "harness/editors/tree/model/diagram.hpp"

namespace tandem::ui {

/// After an edit, only the cards that it changed are made again.
class TreeDrawing final : public Drawing {
 public:
  const Diagram& diagram() const { return diagram_; }

  const std::vector<Problem>& problems() const override { return diagram_.problems; }
  const Box* box_of(const EntityId& id) const override { return diagram_.box_of(id); }
  Box bounds() const override { return diagram_.bounds(); }
  std::string words_at(Point point) const override;
  Comparison compare(const Editor& editor) const override;
  void paint(const Painter& painter) const override;
  void publish_for(const std::string& member, const Lens& lens) const override;

 private:
  void lay_out(const Document& document, Author viewer, const std::set<EntityId>& collapsed, bool afresh) override;

  Diagram diagram_;
};

}  // namespace tandem::ui
