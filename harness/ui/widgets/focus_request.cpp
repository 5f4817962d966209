#include "harness/ui/widgets/focus_request.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <utility>

#include "harness/ui/widgets/animation.hpp"
#include "harness/ui/widgets/keyboard.hpp"

namespace tandem::ui {
namespace {

std::string take_typed() {
  std::string typed;
  for (const ImWchar character : ImGui::GetIO().InputQueueCharacters) {
    std::array<char, 5> bytes{};
    if (character >= ' ') typed += ImTextCharToUtf8(bytes.data(), character);
  }
  ImGui::GetIO().InputQueueCharacters.clear();
  return typed;
}

void type_again(std::string_view typed) {
  while (!typed.empty()) {
    unsigned character = 0;
    typed.remove_prefix(
        static_cast<std::size_t>(ImTextCharFromUtf8(&character, typed.data(), typed.data() + typed.size())));
    ImGui::GetIO().InputQueueCharacters.push_back(character);
  }
}

}  // namespace

void FocusRequest::pursue(const char* label) {
  if (!waiting_) return;
  claim_keyboard();
  early_ += take_typed();
  if (ImGui::GetActiveID() == ImGui::GetID(label)) {
    type_again(std::exchange(early_, {}));
    waiting_ = false;
    return;
  }
  ImGui::SetWindowFocus();  // Otherwise ImGui 1.90.1 ignores the request.
  if (ImGui::GetCurrentContext()->NavActivateId != ImGui::GetID(label)) ImGui::SetKeyboardFocusHere();
  keep_animating();
}

}  // namespace tandem::ui
