#include "harness/ui/screens/work/work_bar.hpp"

#include <fmt/format.h>

#include "harness/client/forms/work.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

Status mode_status(const screen::Work& work, const Editor& editor) {
  if (work.finished) return {icon::lock, tr("Finished work"), tr("You can look at it and run it, but not change it.")};
  if (work.practice()) return {icon::book, tr("Practice"), tr("This task is not timed.")};
  switch (work.partners.empty() ? Mode::none : editor.desk.sharing().mode) {
    case Mode::async:
      return {icon::users, tr("Shared when you sync"), tr("What a partner adds reaches you when you press Sync.")};
    case Mode::sync: return {icon::users, tr("Shared as you work"), tr("What a partner adds reaches you at once.")};
    case Mode::live:
      return {icon::users, editor.worded(translatable("One shared {work}")),
              editor.worded(translatable("Everyone edits the same {work}."))};
    case Mode::none: break;
  }
  return {icon::user, tr("On your own"), editor.worded(translatable("Nobody else sees your {work}."))};
}

Status saved_status(const Model& model) {
  if (!model.online)
    return {icon::plug, tr("Offline"), tr("Keep working. Your changes are sent when the connection is back."),
            colour::warning};
  if (model.unsaved > 0) return {icon::sync, tr("Saving"), tr("Your latest changes are on their way to the server.")};
  return {icon::check, tr("Saved"), tr("The server has all your changes.")};
}

Status partner_status(const Editor& editor, const Member& partner) {
  const std::string name = editor.name_of(partner.seat);
  const auto status = [&](const char* symbol, const std::string& sentence, ImU32 ink) {
    return Status{symbol, sentence,
                  sentence + "." + (partner.role.empty() ? "" : " " + tr("Their role: {}.", partner.role)), ink,
                  editor.team_size > 2 ? std::to_string(partner.seat) : ""};
  };
  if (partner.done) return status(icon::check_circle, tr("{} is done", name), colour::success);
  if (!partner.connected) return status(icon::plug, tr("{} is offline", name), colour::warning);
  return status(icon::user, tr("{} is working", name), colour::seat(partner.seat));
}

Status clock_status(const Model& model, const screen::Work& work, Time now) {
  const form::TrialClock clock = form::clock_of(model, work, now);
  return {icon::clock, clock.words,
          work.limit_ms ? tr("Time left. The task ends when it is up.") : tr("Time since the task began."),
          clock.running_out ? colour::warning : colour::text, clock.time};
}

std::vector<Status> statuses(const Model& model, const screen::Work& work, const Editor& editor, Time now) {
  std::vector<Status> all{mode_status(work, editor)};
  if (!work.finished) all.push_back(saved_status(model));
  if (!work.role.empty())
    all.push_back({icon::puzzle, tr("You: {}", work.role),
                   tr("Your role in this task. The brief says what that involves."), colour::accent, work.role});
  probe::value("Role", work.role);
  for (const Member& partner : work.partners) all.push_back(partner_status(editor, partner));
  if (!work.practice()) all.push_back(clock_status(model, work, now));
  return all;
}

}  // namespace

std::vector<Intent> draw_work_bar(const Model& model, const screen::Work& work, const Editor& editor, Time now,
                                  const std::function<void(ImVec2)>& way_on, const std::function<void()>& tools) {
  std::vector<Intent> intents;
  append(intents, draw_bar(editor, {work.title, statuses(model, work, editor, now), way_on, tools}));
  probe::value("Saved", saved_status(model).words);
  return intents;
}

}  // namespace tandem::ui
