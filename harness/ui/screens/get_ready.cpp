#include <fmt/format.h>

#include <algorithm>

#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/screens/waiting.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

namespace {

std::string explain(const screen::GetReady& trial) {
  std::string words = fmt::format("Task {} of {}. ", trial.position, trial.trial_count);
  if (std::ranges::count(trial.members, false, &Member::left) > 1) {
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
  if (member.left) return {"Has left", colour::dim};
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
      if (!member.role.empty()) {
        ImGui::SameLine();
        text(member.role, colour::accent);
      }
      const auto [status, ink] = status_of(member);
      ImGui::SameLine();
      ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - ImGui::CalcTextSize(status.c_str()).x);
      text(status, ink);
    }
  });
}

}  // namespace

std::optional<Wish> draw_get_ready(const screen::GetReady& trial, const std::optional<Wait>& wait, Time now) {
  centre_vertically(em(26));
  announcement(icon::flag, colour::accent, trial.title, explain(trial));
  gap(em(0.8F));
  if (trial.members.size() > 1) draw_members(trial);
  gap(em(0.8F));
  if (std::ranges::any_of(trial.members, [&](const Member& one) { return one.seat == trial.seat && one.ready; })) {
    centred_text("Waiting for the rest of your team", colour::accent);
    return wait ? draw_wait(*wait, now) : std::nullopt;
  }
  if (centred_onward_button("I am ready")) return intent::Continue{};
  return std::nullopt;
}

}  // namespace tandem::ui
