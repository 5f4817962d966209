#include "harness/editors/common/canvas/quick_field.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <array>
#include <utility>

#include "harness/ui/widgets/animation.hpp"
#include "harness/ui/widgets/text.hpp"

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

void QuickField::focus() {
  early_.clear();
  waiting_ = focused_ = true;
}

bool QuickField::draw(const char* label, const char* hint) {
  const std::string before = text();
  const bool active = ImGui::GetActiveID() == ImGui::GetID(label);
  if (waiting_) early_ += take_typed();
  if (waiting_ && active) {
    type_again(std::exchange(early_, {}));
    waiting_ = false;
  }
  if (waiting_) {
    ImGui::SetWindowFocus();  // Otherwise ImGui 1.90.1 ignores the request.
    if (ImGui::GetCurrentContext()->NavActivateId != ImGui::GetID(label)) ImGui::SetKeyboardFocusHere();
    keep_animating();
  }
  ImGui::InputTextWithHint(label, hint, &text_);
  focused_ = waiting_ || active;
  return text() != before;
}

}  // namespace tandem::ui
