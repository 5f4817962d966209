#include "harness/editors/common/workbench/page_view.hpp"

#include <imgui.h>

#include "harness/editors/common/canvas/navigation.hpp"
#include "harness/editors/common/canvas/painter.hpp"
#include "harness/editors/common/team/banners.hpp"
#include "harness/ui/widgets/inlay.hpp"

namespace tandem::ui {

EditorIntents PageView::draw_centre(const EditorFrame& frame, const Overlay& /*overlay*/) {
  const Editor& editor = frame.editor;
  hover_ = editor.hover;
  EditorIntents intents = draw_banners(editor, *drawing_);
  lens_ = {.corner = ImGui::GetCursorScreenPos(), .size = ImGui::GetContentRegionAvail(), .viewport = editor.viewport};
  if (lens_.size.x < 1 || lens_.size.y < 1 || inlay::take("work")) return intents;

  if (lens_.viewport == Viewport{}) lens_.viewport = lens_.fitted(drawing_->bounds());
  ImGui::PushClipRect(lens_.corner, lens_.corner + lens_.size, true);
  drawing_->paint(Painter{lens_});
  ImGui::PopClipRect();
  if (const Viewport view = browse("Canvas", lens_, *drawing_); view != lens_.viewport)
    intents.emplace_back(intent::Look{view});
  return intents;
}

}  // namespace tandem::ui
