#include "harness/ui/screens/status_overlay.hpp"

#include "harness/client/forms/pages.hpp"
#include "harness/ui/screens/forms/form_painter.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

/// Draws a message centred near the bottom of the window, and returns how far to raise the next.
float draw_message(const char* icon, ImU32 tint, const std::string& words, float raised_by) {
  const float bottom = ImGui::GetIO().DisplaySize.y - em(3) - raised_by;
  const float wrap = em(32);
  const ImVec2 padding{em(), em(0.6F)};
  const ImVec2 indent{em(1.5F), 0};
  const ImVec2 size = ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap) + indent + (padding * 2);
  const ImVec2 min{(ImGui::GetIO().DisplaySize.x - size.x) / 2, bottom - size.y};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(min, min + size, colour::raised, em(0.5F));
  list.AddRect(min, min + size, tint, em(0.5F));
  list.AddText(min + padding, tint, icon);
  list.AddText(nullptr, 0, min + padding + indent, colour::text, words.c_str(), nullptr, wrap);
  return raised_by + size.y + em(0.5F);
}

}  // namespace

void draw_notices(const form::Form& notices) {
  float raised_by = 0;
  for (const form::Block& block : notices.blocks) {
    const auto& words = std::get<form::Words>(block);
    raised_by = draw_message(words.tone == form::Tone::warning ? icon::plug : icon::info, ink_of(words.tone),
                             words.text, raised_by);
  }
}

void draw_notice(const std::optional<Notice>& notice, Time now) {
  const std::optional<std::string> words = form::fresh(notice, now);
  if (!words) return;
  draw_message(icon::info, colour::accent, *words, 0);
  probe::value("notice", *words);
}

}  // namespace tandem::ui
