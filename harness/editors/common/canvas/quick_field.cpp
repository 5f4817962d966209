#include "harness/editors/common/canvas/quick_field.hpp"

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace tandem::ui {

void QuickField::focus() {
  request_.make();
  focused_ = true;
}

bool QuickField::draw(const char* label, const char* hint) {
  const std::string before = text();
  const bool active = ImGui::GetActiveID() == ImGui::GetID(label);
  request_.pursue(label);
  ImGui::InputTextWithHint(label, hint, &text_);
  focused_ = request_.waiting() || active;
  return text() != before;
}

}  // namespace tandem::ui
