#include "harness/ui/screens/waiting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/ui/screens/parts.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/time_text.hpp"

namespace tandem::ui {
namespace {

constexpr auto stop_waiting = "Stop waiting";

std::string times_of(const Wait& wait, Time now) {
  const std::string waited = "Waited " + clock_text(now - wait.since);
  return wait.until ? fmt::format("{}, at most {} more", waited, countdown_text(*wait.until - now)) : waited;
}

std::string sequel_of(const Wait& wait) {
  const std::string_view then =
      wait.then_alone ? "you carry on without them" : "your session ends and we tell you what to do next";
  switch (wait.awaited) {
    case Awaited::team:
      return "If your team is not complete by then, your session ends and we tell you what to do next.";
    case Awaited::researcher: return "After that, the study goes on by itself.";
    case Awaited::absent_partner: return fmt::format("If your partner is not back by then, {}.", then);
    case Awaited::busy_partner: break;
  }
  if (wait.until) return fmt::format("We have called your partner. If they do not answer by then, {}.", then);
  return fmt::format("If your partner does nothing for {}, {}.", in_words(wait.patience_ms), then);
}

}  // namespace

std::optional<Wish> draw_wait(const Wait& wait, Time now) {
  probe::value("waited", std::to_string((now - wait.since) / std::chrono::seconds{1}));
  {
    const Margins column = centred_column(em(30));
    centred_text(fmt::format("{}  {}", icon::hourglass, times_of(wait, now)));
    centred_text(sequel_of(wait), colour::dim);
  }
  if (wait.awaited == Awaited::researcher) return std::nullopt;
  gap(em(0.8F));
  const Margins column = centred_column(large_button_size(stop_waiting).x);
  if (large_button(stop_waiting)) return Question::stop_waiting;
  return std::nullopt;
}

std::optional<Wish> draw_wait_banner(const screen::Work& work, Wait wait, Time now) {
  if (wait.awaited == Awaited::absent_partner) {  // Until the trial pauses, it is only a brief drop.
    wait.awaited = Awaited::busy_partner;
    wait.until.reset();
  }
  const auto working = std::ranges::count(work.partners, false, &Member::done);
  const WithColour fill{ImGuiCol_ChildBg, colour::faded(colour::success, 0.16F)};
  ImGui::BeginChild("Waiting", {0, em(3.2F)}, ImGuiChildFlags_None, ImGuiWindowFlags_NoScrollbar);
  ImGui::SetCursorPos({em(0.75F), em(0.5F)});
  text(fmt::format("{}  You are done. Waiting for {} to finish. To change anything, press Keep working.",
                   icon::check_circle, working > 1 ? "your partners" : "your partner"),
       colour::success);
  {
    const WithFont small{Face::small};
    ImGui::SetCursorPos({em(0.75F), em(1.8F)});
    text(fmt::format("{}. {}", times_of(wait, now), sequel_of(wait)));
  }
  ImGui::SetCursorPos({ImGui::GetWindowWidth() - em(7.75F), em(0.75F)});
  const bool stopping = ImGui::Button(stop_waiting, {em(7), 0});
  ImGui::EndChild();
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + em(0.25F));
  return stopping ? std::optional<Wish>{Question::stop_waiting} : std::nullopt;
}

}  // namespace tandem::ui
