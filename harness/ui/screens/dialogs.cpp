#include "harness/ui/screens/dialogs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "harness/client/participant/handing_in.hpp"
#include "harness/client/participant/interruptions.hpp"
#include "harness/client/team/branch_names.hpp"
#include "harness/client/team/prompter.hpp"
#include "harness/ui/screens/footer.hpp"
#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/waiting.hpp"
#include "harness/ui/widgets/dialog.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/time_text.hpp"

namespace tandem::ui {
namespace {

std::optional<Wish> draw_call(const Screen& screen, Duration left) {
  dialog_title(icon::bell, colour::warning, "Are you still there?");
  const bool in_lobby = std::holds_alternative<screen::Lobby>(screen.content);
  const std::string time = countdown_text(left);
  wrapped_text(in_lobby ? fmt::format("A team is ready for you. Answer within {} to join it.", time)
                        : fmt::format("Answer within {}, or the study will go on without you.", time));
  gap(em(0.6F));
  if (onward_button("I am here")) return intent::StillHere{};
  return std::nullopt;
}

std::optional<Wish> draw_pause(const Model& model, Time now) {
  std::optional<Wish> from_wait;
  if (model.online) {
    dialog_title(icon::pause, colour::warning, "Your partner has lost their connection");
    wrapped_text("The task and its clock are paused until they are back. Your work is saved.");
    gap(em(0.8F));
    if (model.screen.wait) from_wait = draw_wait(*model.screen.wait, now);
  } else {
    dialog_title(icon::plug, colour::warning, "You are offline");
    wrapped_text(
        "The task is paused. Please keep this page open: it carries on by itself when the connection is back.");
    wrapped_text(fmt::format("Trying to reconnect for {}. Please check your internet connection: if you are away for "
                             "long, the study may go on without you.",
                             clock_text(now - model.offline_since)),
                 colour::dim);
  }
  gap(em(0.6F));
  ImGui::Separator();
  const std::optional<Wish> from_rights = draw_rights(model);
  return from_wait ? from_wait : from_rights;
}

std::optional<Wish> draw_unsent_withdrawal(const Model& model) {
  dialog_title(icon::plug, colour::warning, "Your withdrawal has not arrived yet");
  wrapped_text(
      "Please keep this page open until it says that you have left. It is sent as soon as there is a connection.");
  wrapped_text(model.kept
                   ? "If you have to close it, open your link again later in this browser, or tell the researcher."
                   : "If you have to close it, tell the researcher.",
               colour::dim);
  if (!model.screen.contact.empty()) markdown(model.screen.contact);
  return std::nullopt;
}

std::optional<Wish> draw_short_handed() {
  dialog_title(icon::user, colour::accent, "A partner has left the study");
  wrapped_text("That is not your fault, and your part still counts. Please carry on without them.");
  gap(em(0.6F));
  if (onward_button("Carry on")) return intent::AcceptShortHanded{};
  return std::nullopt;
}

/// What the loose ends are worked out from.
Basis basis_of_loose_ends(const Model& model) {
  if (!model.editor) return {};
  const Editor& editor = *model.editor;
  Basis basis = basis_of(editor, other_branches(editor));
  basis.push_back(model.play ? model.play->grade().passed() : 0);
  return basis;
}

}  // namespace

std::vector<Wish> Dialogs::draw(const Model& model, Time now) {
  if (asked_ == Question::stop_waiting && !model.screen.wait) asked_ = Question::none;
  if (asked_ == Question::done && !std::holds_alternative<screen::Work>(model.screen.content)) asked_ = Question::none;
  const Content content = most_urgent(model, now);
  open_ = content != nullptr;
  probe::value("dialog", "");
  std::optional<Wish> wish;
  dialog(open_ ? [&] { wish = content(); } : std::function<void()>{});
  if (wish) wishes_.push_back(*std::move(wish));
  return std::exchange(wishes_, {});
}

Dialogs::Content Dialogs::most_urgent(const Model& model, Time now) {
  const Screen& screen = model.screen;
  Content contact = [this, &model] { return draw_contact(model); };
  if (!model.dismissed.empty()) return asked_ == Question::contact ? contact : nullptr;
  if (model.withdrawing) return [&model] { return draw_unsent_withdrawal(model); };
  if (screen.answer_by) return [&screen, left = *screen.answer_by - now] { return draw_call(screen, left); };
  if (asked_ == Question::contact || model.unread_letter) return contact;
  if (asked_ == Question::withdraw) return [this, &screen] { return draw_withdrawal(screen); };
  if (asked_ == Question::stop_waiting) return [this] { return draw_stop_waiting(); };
  if (halted_at(model, now)) return [&model, now] { return draw_pause(model, now); };
  if (asked_ == Question::done)
    return [this, &model] { return draw_done(model, std::get<screen::Work>(model.screen.content)); };
  return model.newly_short_handed ? draw_short_handed : Content{};
}

std::optional<Wish> Dialogs::confirm(const char* action, const char* refusal, const Intent& intent) {
  gap(em(0.6F));
  if (onward_button(refusal) || ImGui::IsKeyPressed(ImGuiKey_Escape)) asked_ = Question::none;
  ImGui::SameLine(0, em(0.7F));
  if (!large_button(action)) return std::nullopt;
  asked_ = Question::none;
  return intent;
}

std::optional<Wish> Dialogs::draw_contact(const Model& model) {
  const bool typing = ImGui::GetIO().WantTextInput;
  wishes_ = contact_.draw(model);
  const bool closing = !wishes_.empty() && std::holds_alternative<Question>(wishes_.back());
  if (!closing && (typing || !ImGui::IsKeyPressed(ImGuiKey_Escape))) return std::nullopt;
  asked_ = Question::none;
  return intent::ReadLetters{};
}

std::optional<Wish> Dialogs::draw_withdrawal(const Screen& screen) {
  dialog_title(icon::leave, colour::warning, "Withdraw from the study?");
  wrapped_text(std::holds_alternative<screen::End>(screen.content)
                   ? "Your data will be left out of the analysis. Use your code first: this page will stop showing it."
                   : "Your part ends now, and your data will be left out of the analysis.");
  wrapped_text("You need not give a reason. This cannot be undone.", colour::dim);
  gap(em(0.4F));
  ImGui::Checkbox("Also erase my data", &erase_);
  wrapped_text(
      "This removes your answers, your messages and all else that you typed from the study's database, and "
      "the id by which a bonus could be paid to you. To have any copies removed too, ask the researcher.",
      colour::dim);
  return confirm("Yes, withdraw", "Stay in the study", intent::Withdraw{.erase = erase_});
}

std::optional<Wish> Dialogs::draw_stop_waiting() {
  dialog_title(icon::hourglass, colour::warning, "Stop waiting?");
  wrapped_text("Your session ends now, and you cannot come back to it. The next page says what to do.");
  return confirm("Yes, stop waiting", "Keep waiting", intent::StopWaiting{});
}

std::optional<Wish> Dialogs::draw_done(const Model& model, const screen::Work& work) {
  const auto& ends = loose_ends_.get(basis_of_loose_ends(model), [&] { return loose_ends(model); });
  dialog_title(icon::flag, colour::accent, "Are you done?");
  for (const std::string& end : ends) {
    text(icon::warning, colour::warning);
    ImGui::SameLine();
    wrapped_text(end);
  }
  probe::value("Loose ends", fmt::to_string(fmt::join(ends, "\n")));
  wrapped_text(what_done_does(work), ends.empty() ? colour::text : colour::dim);
  std::optional<Wish> wish = confirm("Yes, I am done", "Not yet", intent::SetDone{.done = true});
  if (!wish && asked_ == Question::none) return Intent{EditorIntent{cancelled("done")}};
  return wish;
}

}  // namespace tandem::ui
