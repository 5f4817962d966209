#include <fmt/format.h>

#include <algorithm>

#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"

namespace tandem::ui {

namespace {

std::string in_words(Duration limit) {
  const double seconds = in_seconds(limit);
  return seconds < 120 ? fmt::format("{:.0f} seconds", seconds) : fmt::format("{:.4g} minutes", seconds / 60);
}

std::string explain(const screen::GetReady& trial) {
  std::string words = fmt::format("Task {} of {}. ", trial.position, trial.trial_count);
  if (trial.members.size() > 1) {
    words += trial.alone ? "You will work on your own.\n" : "You will work as a team.\n";
    words += "The clock starts when everyone is ready.";
  } else {
    words += "The clock starts when you are ready.";
  }
  if (trial.limit_ms) words += fmt::format(" You have up to {}.", in_words(*trial.limit_ms));
  return words;
}

std::string name_of(const Member& member, const screen::GetReady& trial) {
  if (member.seat == trial.seat) return "You";
  return trial.members.size() == 2 ? "Partner" : fmt::format("Partner {}", member.seat);
}

std::pair<std::string, ImU32> status_of(const Member& member) {
  if (!member.connected) return {fmt::format("{}  Not connected", icon::plug), colour::warning};
  if (member.ready) return {fmt::format("{}  Ready", icon::check), colour::success};
  return {"Not ready yet", colour::dim};
}

void draw_members(const screen::GetReady& trial) {
  const Margins column = centred_column(em(20));
  card([&] {
    for (const Member& member : trial.members) {
      text(icon::user, colour::seat(member.seat));
      ImGui::SameLine();
      text(name_of(member, trial));
      const auto [status, ink] = status_of(member);
      ImGui::SameLine();
      ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - ImGui::CalcTextSize(status.c_str()).x);
      text(status, ink);
    }
  });
}

}  // namespace

std::optional<Intent> draw_get_ready(const screen::GetReady& trial) {
  centre_vertically(em(20));
  announcement(icon::flag, colour::accent, trial.title, explain(trial));
  gap(em(0.8F));
  if (trial.members.size() > 1) draw_members(trial);
  gap(em(0.8F));
  if (std::ranges::any_of(trial.members, [&](const Member& one) { return one.seat == trial.seat && one.ready; })) {
    centred_text("Waiting for the rest of your team", colour::dim);
    waiting_dots();
    return std::nullopt;
  }
  const std::string label = "I am ready";
  const Margins column = centred_column(large_button_size(label).x);
  if (onward_button(label)) return intent::Continue{};
  return std::nullopt;
}

}  // namespace tandem::ui
