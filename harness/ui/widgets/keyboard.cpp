#include "harness/ui/widgets/keyboard.hpp"

#include <imgui_internal.h>

namespace tandem::ui {
namespace {

int& latest_claim() {
  static int frame = -2;
  return frame;
}

}  // namespace

void claim_keyboard() { latest_claim() = ImGui::GetFrameCount(); }

bool keyboard_claimed() { return ImGui::GetFrameCount() - latest_claim() <= 1; }

void keep_text_on_escape(const char* label) {
  if (ImGui::IsKeyPressed(ImGuiKey_Escape) && ImGui::GetActiveID() == ImGui::GetID(label)) ImGui::ClearActiveID();
}

bool enter_pressed() { return ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter); }

bool extending() { return ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeySuper; }

}  // namespace tandem::ui
