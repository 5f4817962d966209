#pragma once

#include "harness/editors/common/canvas/painter.hpp"
#include "harness/editors/story/model/chart.hpp"

namespace tandem::ui {

class ChartPainter : public Painter {
 public:
  explicit ChartPainter(const Painter& painter) : Painter{painter} {}

  void chart(const Chart& chart) const;
  void card(const Chart::Card& card) const;
  void arrow(const Chart::Arrow& arrow, ImU32 ink) const;

 private:
  void bend(Point from, Point to, ImU32 ink) const;
};

}  // namespace tandem::ui
