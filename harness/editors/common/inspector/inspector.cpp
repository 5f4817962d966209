#include "harness/editors/common/inspector/inspector.hpp"

#include <imgui_internal.h>

namespace tandem::ui {

EntityId draw_inspector(const Editor& editor, CraftView& craft, Form& form) {
  const EntityId only = editor.selection.size() == 1 ? *editor.selection.begin() : EntityId{};
  ImGui::BeginDisabled(editor.read_only());
  ImGui::PushID(only.text.c_str());
  craft.draw_inspector(editor, form);
  ImGui::PopID();
  ImGui::EndDisabled();
  const bool typing =
      ImGui::GetIO().WantTextInput && ImGui::GetCurrentContext()->ActiveIdWindow == ImGui::GetCurrentWindow();
  return typing ? only : EntityId{};
}

}  // namespace tandem::ui
