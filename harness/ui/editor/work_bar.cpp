#include "harness/ui/editor/work_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/ui/editor/bar.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {
namespace {

using namespace std::chrono_literals;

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
  const std::string spent = clock_text(now - started);
  if (!limit) return {icon::clock, spent, "Time since the task began.", colour::text, spent};
  const Duration left = std::chrono::ceil<std::chrono::seconds>(started + *limit - now);
  return {icon::clock, clock_text(left) + " left", "Time left. The task ends when it is up.",
          left <= 1min ? colour::warning : colour::text, clock_text(left)};
}

Status saved_status(const Model& model) {
  if (!model.online)
    return {icon::plug, "Offline", "Keep working. Your changes are sent when the connection is back.", colour::warning};
  if (model.unsaved > 0) return {icon::sync, "Saving", "Your latest changes are on their way to the server."};
  return {icon::check, "Saved", "The server has all your changes."};
}

Status partner_status(const Editor& editor, const Member& partner) {
  const std::string name = editor.name_of(partner.seat);
  const auto status = [&](const char* symbol, std::string_view state, ImU32 ink) {
    const std::string sentence = fmt::format("{} is {}", name, state);
    return Status{symbol, sentence, sentence + ".", ink, editor.team_size > 2 ? std::to_string(partner.seat) : ""};
  };
  if (partner.done) return status(icon::check_circle, "done", colour::success);
  if (!partner.connected) return status(icon::plug, "offline", colour::warning);
  return status(icon::user, "working", colour::seat(partner.seat));
}

std::vector<Status> statuses(const Model& model, const screen::Work& work, const Editor& editor, Time now) {
  std::vector<Status> all{mode_status(work, editor.desk.sharing().mode), saved_status(model)};
  for (const Member& partner : work.partners) all.push_back(partner_status(editor, partner));
  if (work.started) all.push_back(clock_status(*work.started, work.limit_ms, now));
  return all;
}

std::optional<Intent> draw_way_on(const screen::Work& work, ImVec2 size) {
  if (work.practice())
    return primary_button("Continue", size) ? std::optional<Intent>{intent::Continue{}} : std::nullopt;
  const bool pressed = work.done ? ImGui::Button("Keep working", size) : primary_button("Done", size);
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

std::vector<Intent> draw_work_bar(const Model& model, const screen::Work& work, const Editor& editor, Time now,
                                  const std::function<EditorIntents()>& tools) {
  std::vector<Intent> intents;
  const auto way_on = [&](ImVec2 size) {
    if (auto intent = draw_way_on(work, size)) intents.push_back(*intent);
  };
  append(intents, draw_bar(editor, {work.title, statuses(model, work, editor, now), way_on, tools}));
  probe::value("Saved", saved_status(model).words);
  if (work.done) draw_waiting(work);
  return intents;
}

}  // namespace tandem::ui
