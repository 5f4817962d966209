#include "harness/ui/screens/status_overlay.hpp"

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

/// A shorter drop is mended before anyone needs to know.
constexpr Duration unmentioned_drop{1500};
constexpr Duration notice_lifetime{6000};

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

bool needs_server(const Model& model) {
  return model.dismissed.empty() && !std::holds_alternative<screen::Connecting>(model.screen.content) &&
         (model.unsaved > 0 || !std::holds_alternative<screen::End>(model.screen.content));
}

/// Empty while all is well.
std::string line_trouble(const Model& model, Time now) {
  if (!needs_server(model) || model.withdrawing) return {};
  if (model.leaving && now - *model.leaving > unmentioned_drop)
    return "Sending… Keep this page open. It takes no more changes.";
  if (model.online || now - model.offline_since <= unmentioned_drop) return {};
  if (!model.screen.enrolled) return "Reconnecting…";
  return model.kept
             ? "Reconnecting… Keep this page open, so that your work can be sent."
             : "Reconnecting… Do not close or reload this page: there is no room here to store your latest work.";
}

}  // namespace

void draw_notice(const std::optional<Notice>& notice, Time now, float raised_by) {
  if (!notice || now - notice->time >= notice_lifetime) return;
  draw_message(icon::info, colour::accent, notice->text, raised_by);
  probe::value("notice", notice->text);
}

void draw_status(const Model& model, Time now) {
  float raised_by = 0;
  if (const std::string words = line_trouble(model, now); !words.empty()) {
    raised_by = draw_message(icon::plug, colour::warning, words, 0);
    probe::value("banner", words);
  }
  draw_notice(model.notice, now, raised_by);
}

}  // namespace tandem::ui
