#include "harness/editors/tool/tool_editor.hpp"

#include "harness/editors/common/workbench/page_view.hpp"
#include "harness/editors/tool/model/tool_bridge.hpp"
#include "harness/editors/tool/tool_drawing.hpp"
#include "harness/ui/widgets/text.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tool/state.hpp"

namespace tandem::ui {

CraftEditor tool_editor() {
  return {.craft = "tool",
          .view = []() -> std::unique_ptr<CraftView> {
            return std::make_unique<PageView>(std::make_unique<ToolDrawing>());
          },
          .drawing = []() -> std::unique_ptr<Drawing> { return std::make_unique<ToolDrawing>(); },
          .outline_tops = [](const Document& state) { return state.all(tool::kind::entry); },
          .draw_outline_row = [](const Document& state, const EntityId& id, std::size_t) { text(label(state, id)); },
          .has_inspector = false,
          .has_problems = false,
          .has_undo = false,
          .bridge = tool_bridge};
}

}  // namespace tandem::ui
