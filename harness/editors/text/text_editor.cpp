#include "harness/editors/text/text_editor.hpp"

#include <algorithm>
#include <memory>

#include "harness/editors/common/workbench/page_view.hpp"
#include "harness/editors/text/model/text_bridge.hpp"
#include "harness/editors/text/text_drawing.hpp"

namespace tandem::ui {
namespace {

/// The page sets the text in its own way. So that a replay shows where someone was writing, this gives their caret as
/// their pointer, and a view of the drawing that follows it.
class TextView final : public PageView {
 public:
  TextView() : PageView{std::make_unique<TextDrawing>()} {}

  EditorIntents draw_centre(const EditorFrame& frame, const Overlay& overlay) override {
    EditorIntents intents = PageView::draw_centre(frame, overlay);
    const Box* caret = drawing().box_of(frame.editor.hover.editing);
    if (caret == nullptr || lens().size.y < 1) return intents;
    pointer_ = caret->bottom();

    constexpr double margin = 2 * Sheet::line_height;
    Viewport view{.zoom = std::clamp(lens().size.x / (Sheet::width + margin), min_zoom, 1.0)};
    const double half = std::max(0.0, (lens().size.y / view.zoom / 2) - margin);
    view.centre = {0,
                   std::max(half, std::clamp(frame.editor.viewport.centre.y, pointer_->y - half, pointer_->y + half))};
    if (view != frame.editor.viewport) intents.emplace_back(intent::Look{view});
    return intents;
  }

  intent::Hover hover() const override {
    intent::Hover hover = PageView::hover();
    hover.cursor = pointer_;
    return hover;
  }

 private:
  std::optional<Point> pointer_;
};

}  // namespace

CraftEditor text_editor() {
  return {.craft = "text",
          .view = []() -> std::unique_ptr<CraftView> { return std::make_unique<TextView>(); },
          .drawing = []() -> std::unique_ptr<Drawing> { return std::make_unique<TextDrawing>(); },
          .has_inspector = false,
          .has_problems = false,
          .bridge = text_bridge};
}

}  // namespace tandem::ui
