#pragma once

#include "harness/editors/common/canvas/drawing.hpp"
#include "harness/editors/story/model/chart.hpp"

namespace tandem::ui {

class StoryDrawing final : public Drawing {
 public:
  const Chart& chart() const { return chart_; }

  const std::vector<Problem>& problems() const override { return chart_.survey().problems(); }
  const Box* box_of(const EntityId& id) const override { return chart_.box_of(id); }
  Box bounds() const override { return chart_.bounds(); }
  std::string words_at(Point point) const override;
  Comparison compare(const Editor& editor) const override;
  void paint(const Painter& painter) const override;

 private:
  void lay_out(const Document& document, Author viewer, const std::set<EntityId>& collapsed, bool afresh) override;

  Chart chart_;
};

}  // namespace tandem::ui
