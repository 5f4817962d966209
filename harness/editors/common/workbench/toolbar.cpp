#include "harness/editors/common/workbench/toolbar.hpp"

#include "harness/editors/common/craft_editor.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "support/translation.hpp"

namespace tandem::ui {

EditorIntents draw_toolbar(const Editor& editor) {
  if (!editor_for(editor.head()).has_undo) return {};
  const Author me = editor.desk.seat();
  EditorIntents intents;
  if (icon_button(icon::undo, tr("Undo (Ctrl+Z)"), !editor.read_only() && editor.history().can_undo(me)))
    intents.emplace_back(intent::Undo{});
  ImGui::SameLine(0, em(0.25F));
  if (icon_button(icon::redo, tr("Redo (Ctrl+Y)"), !editor.read_only() && editor.history().can_redo(me)))
    intents.emplace_back(intent::Redo{});
  return intents;
}

}  // namespace tandem::ui
