#include "harness/ui/screens/work/work_bar.hpp"

#include <fmt/format.h>

#include "harness/client/participant/interruptions.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/time_text.hpp"

namespace tandem::ui {
namespace {

using namespace std::chrono_literals;

Status mode_status(const screen::Work& work, const Editor& editor) {
  if (work.practice()) return {icon::book, "Practice", "This task is not timed."};
  switch (editor.desk.sharing().mode) {
    case Mode::async:
      return {icon::users, "Shared when you sync", "What a partner adds reaches you when you press Sync."};
    case Mode::sync: return {icon::users, "Shared as you work", "What a partner adds reaches you at once."};
    case Mode::live:
      return {icon::users, fmt::format("One shared {}", editor.noun()),
              fmt::format("Everyone edits the same {}.", editor.noun())};
    case Mode::none: break;
  }
  return {icon::user, "On your own", fmt::format("Nobody else sees your {}.", editor.noun())};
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
    return Status{symbol, sentence, sentence + "." + (partner.role.empty() ? "" : " Their role: " + partner.role + "."),
                  ink, editor.team_size > 2 ? std::to_string(partner.seat) : ""};
  };
  if (partner.done) return status(icon::check_circle, "done", colour::success);
  if (!partner.connected) return status(icon::plug, "offline", colour::warning);
  return status(icon::user, "working", colour::seat(partner.seat));
}

std::vector<Status> statuses(const Model& model, const screen::Work& work, const Editor& editor, Time now) {
  std::vector<Status> all{mode_status(work, editor), saved_status(model)};
  if (!work.role.empty())
    all.push_back({icon::puzzle, "You: " + work.role, "Your role in this task. The brief says what that involves.",
                   colour::accent, work.role});
  probe::value("Role", work.role);
  for (const Member& partner : work.partners) all.push_back(partner_status(editor, partner));
  if (!work.practice()) all.push_back(clock_status(model, work, now));
  return all;
}

std::optional<Intent> draw_way_on(const screen::Work& work, ImVec2 size) {
  if (work.practice())
    return primary_button("Continue", size) ? std::optional<Intent>{intent::Continue{}} : std::nullopt;
  const bool pressed = work.done ? ImGui::Button("Keep working", size) : primary_button("Done", size);
  return pressed ? std::optional<Intent>{intent::SetDone{.done = !work.done}} : std::nullopt;
}

}  // namespace

Status clock_status(const Model& model, const screen::Work& work, Time now) {
  const Duration spent = halted_at(model, now).value_or(now) - work.started.value_or(now);
  const std::string time = work.limit_ms ? countdown_text(*work.limit_ms - spent) : clock_text(spent);
  probe::value("clock", time);
  if (!work.limit_ms) return {icon::clock, time, "Time since the task began.", colour::text, time};
  return {icon::clock, time + " left", "Time left. The task ends when it is up.",
          *work.limit_ms - spent <= 1min ? colour::warning : colour::text, time};
}

std::vector<Intent> draw_work_bar(const Model& model, const screen::Work& work, const Editor& editor, Time now,
                                  const std::function<void()>& tools) {
  std::vector<Intent> intents;
  const auto way_on = [&](ImVec2 size) {
    if (auto intent = draw_way_on(work, size)) intents.push_back(*intent);
  };
  append(intents, draw_bar(editor, {work.title, statuses(model, work, editor, now), way_on, tools}));
  probe::value("Saved", saved_status(model).words);
  return intents;
}

}  // namespace tandem::ui
