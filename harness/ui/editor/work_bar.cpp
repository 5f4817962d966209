#include "harness/ui/editor/work_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "harness/ui/editor/toolbar.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {
namespace {

using namespace std::chrono_literals;

/// An icon with a few words, and more as a tooltip.
struct Status {
  const char* icon = "";
  std::string words;
  std::string help;
  ImU32 ink = colour::dim;

  std::string line() const { return fmt::format("{}  {}", icon, words); }
};

void draw(const Status& status) {
  ImGui::AlignTextToFramePadding();
  text(status.line(), status.ink);
  tooltip(status.help);
}

Status mode_status(const screen::Work& work, Mode mode) {
  if (work.practice()) return {icon::book, "Practice", "This task is not timed."};
  switch (mode) {
    case Mode::async:
      return {icon::users, "Shared when you sync", "What a partner adds reaches you when you press Sync."};
    case Mode::sync: return {icon::users, "Shared as you work", "What a partner adds reaches you at once."};
    case Mode::live: return {icon::users, "One shared tree", "Everyone edits the same tree."};
    case Mode::none: break;
  }
  return {icon::user, "On your own", "Nobody else sees your tree."};
}

Status clock_status(Time started, std::optional<Duration> limit, Time now) {
  if (!limit) return {icon::clock, clock_text(now - started), "Time since the task began.", colour::text};
  const Duration left = std::chrono::ceil<std::chrono::seconds>(started + *limit - now);
  return {icon::clock, clock_text(left) + " left", "The task ends when the time is up.",
          left <= 1min ? colour::warning : colour::text};
}

Status saved_status(const Model& model) {
  if (!model.online)
    return {icon::plug, "Offline", "Keep working. Your changes are sent when the connection is back.", colour::warning};
  if (model.unsaved > 0) return {icon::sync, "Saving", "Your latest changes are on their way to the server."};
  return {icon::check, "Saved", "The server has all your changes."};
}

/// In a larger team each partner is only a number, to leave room for all.
Status partner_status(const Editor& editor, const Member& partner) {
  const std::string name = editor.name_of(partner.seat);
  const auto status = [&](const char* symbol, std::string_view state, ImU32 ink) {
    const std::string sentence = fmt::format("{} is {}", name, state);
    return Status{symbol, editor.team_size > 2 ? std::to_string(partner.seat) : sentence, sentence + ".", ink};
  };
  if (partner.done) return status(icon::check_circle, "done", colour::success);
  if (!partner.connected) return status(icon::plug, "offline", colour::warning);
  return status(icon::user, "working", colour::seat(partner.seat));
}

std::vector<Status> statuses(const Model& model, const screen::Work& work, const Editor& editor, Time now) {
  std::vector<Status> all{saved_status(model)};
  for (const Member& partner : work.partners) all.push_back(partner_status(editor, partner));
  if (work.started) all.push_back(clock_status(*work.started, work.limit_ms, now));
  return all;
}

/// Whatever else it is, the way on is the same width and in the same corner.
std::optional<Intent> draw_way_on(const screen::Work& work, float width) {
  if (work.practice())
    return primary_button("Continue", {width, 0}) ? std::optional<Intent>{intent::Continue{}} : std::nullopt;
  const bool pressed = work.done ? ImGui::Button("Keep working", {width, 0}) : primary_button("Done", {width, 0});
  return pressed ? std::optional<Intent>{intent::SetDone{.done = !work.done}} : std::nullopt;
}

void draw_waiting(const screen::Work& work) {
  const auto working = std::ranges::count(work.partners, false, &Member::done);
  const WithColour fill{ImGuiCol_ChildBg, colour::faded(colour::success, 0.16F)};
  ImGui::BeginChild("Waiting", {0, em(2)});
  ImGui::SetCursorPosY(em(0.5F));
  centred_text(fmt::format("{}  You are done. Waiting for {} to finish. To change your tree, press Keep working.",
                           icon::check_circle, working > 1 ? "your partners" : "your partner"),
               colour::success);
  ImGui::EndChild();
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + em(0.25F));
}

}  // namespace

std::vector<Intent> draw_work_bar(const Model& model, const screen::Work& work, const Editor& editor, Time now) {
  std::vector<Intent> intents;
  const ImVec2 margin{em(0.75F), em(0.45F)};
  const float height = ImGui::GetFrameHeight() + (2 * margin.y);
  const float gap = em(1.2F);
  const float button = em(7);
  ImGui::GetWindowDrawList()->AddRectFilled({0, 0}, {ImGui::GetWindowWidth(), height}, colour::panel);

  float right = ImGui::GetWindowWidth() - margin.x - button;
  ImGui::SetCursorPos({right, margin.y});
  if (auto intent = draw_way_on(work, button)) intents.push_back(*intent);
  const auto all = statuses(model, work, editor, now);
  for (const Status& status : std::views::reverse(all)) {
    // Rounded up, so that a ticking clock does not shake its neighbours.
    right -= (std::ceil(ImGui::CalcTextSize(status.line().c_str()).x / em(1.5F)) * em(1.5F)) + (gap / 2);
    ImGui::SetCursorPos({right, margin.y});
    draw(status);
  }
  probe::value("Saved", all.front().words);

  ImGui::SetCursorPos(margin);
  ImGui::PushClipRect({0, 0}, {right - (gap / 2), height}, true);
  append(intents, draw_toolbar(editor));
  ImGui::SameLine(0, gap);
  {
    const WithFont bold{Face::bold};
    text(work.title);
  }
  ImGui::SameLine(0, gap);
  draw(mode_status(work, editor.desk.sharing().mode));
  ImGui::PopClipRect();

  ImGui::SetCursorPos({0, height + (work.done ? 0 : em(0.25F))});
  if (work.done) draw_waiting(work);
  return intents;
}

}  // namespace tandem::ui
