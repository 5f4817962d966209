#include "harness/client/forms/dialogs.hpp"

#include <fmt/format.h>

#include "harness/client/forms/rights.hpp"
#include "harness/client/forms/waits.hpp"
#include "harness/client/participant/handing_in.hpp"
#include "harness/client/participant/interruptions.hpp"
#include "harness/client/team/branch_names.hpp"
#include "harness/client/team/chat_text.hpp"
#include "harness/client/team/prompter.hpp"
#include "support/time_text.hpp"

namespace tandem::form {
namespace {

/// The way out comes first, and is also Escape.
void add_way_out(const Composing& to, Button button, Wishes wishes = {}) {
  wishes.emplace_back(Question::none);
  to.on(escape, [wishes](const Act&) { return wishes; });
  to.button(std::move(button), wishes);
}

void confirm(const Composing& to, const char* action, const char* refusal, Intent intent, Wishes if_refused = {}) {
  add_way_out(to, {.id = refusal, .weight = Weight::onward}, std::move(if_refused));
  to.button({action}, {std::move(intent), Question::none});
}

void compose_call(const Composing& to, Duration left) {
  to.heading(tr("Are you still there?"));
  const std::string time = countdown_text(left);
  to.words(std::holds_alternative<screen::Lobby>(to.model.screen.content)
               ? tr("A team is ready for you. Answer within {} to join it.", time)
               : tr("Answer within {}, or the study will go on without you.", time));
  to.button({.id = translatable("I am here"), .weight = Weight::onward}, {intent::StillHere{}});
}

void compose_pause(const Composing& to) {
  if (to.model.online) {
    to.heading(tr("Your partner has lost their connection"));
    to.words(tr("The task and its clock are paused until they are back. Your work is saved."));
    compose_wait(to);
  } else {
    to.heading(tr("You are offline"));
    to.words(
        tr("The task is paused. Please keep this page open: it carries on by itself when the connection is back."));
    to.words(tr("Trying to reconnect for {}. Please check your internet connection: if you are away for long, the "
                "study may go on without you.",
                clock_text(to.now - to.model.offline_since)),
             Tone::quiet);
  }
  to.add(Buttons{});
  compose_rights(to);
}

void compose_unsent_withdrawal(const Composing& to) {
  to.heading(tr("Your withdrawal has not arrived yet"));
  to.words(
      tr("Please keep this page open until it says that you have left. It is sent as soon as there is a connection."));
  to.words(to.model.kept
               ? tr("If you have to close it, open your link again later in this browser, or tell the researcher.")
               : tr("If you have to close it, tell the researcher."),
           Tone::quiet);
  to.prose(to.model.screen.contact);
}

void compose_short_handed(const Composing& to) {
  to.heading(tr("A partner has left the study"));
  to.words(tr("That is not your fault, and your part still counts. Please carry on without them."));
  add_way_out(to, {.id = translatable("Carry on"), .weight = Weight::onward}, {intent::AcceptShortHanded{}});
}

void compose_stop_waiting(const Composing& to) {
  to.heading(tr("Stop waiting?"));
  to.words(tr("Your session ends now, and you cannot come back to it. The next page says what to do."));
  confirm(to, translatable("Yes, stop waiting"), translatable("Keep waiting"), intent::StopWaiting{});
}

void compose_contact(const Composing& to) {
  const Model& model = to.model;
  to.heading(model.unread_letter ? tr("A message from the researcher") : tr("Contact the researcher"));
  to.prose(model.screen.contact.empty() ? tr("The researcher's details are in your invitation.")
                                        : model.screen.contact);
  to.fact("contact", model.screen.contact);
  Messages letters{.id = "Letters", .label = tr("Messages")};
  for (const Letter& letter : model.screen.letters) {
    letters.messages.push_back({.from = letter.from_researcher ? tr("Researcher") : tr("You"),
                                .time = time_of_day(letter.time),
                                .mine = !letter.from_researcher,
                                .spans = {{letter.text}}});
    to.fact(fmt::format("Letter {}", letters.messages.size()), letter.text);
  }
  if (!letters.messages.empty()) to.add(std::move(letters));
  if (model.screen.enrolled && model.dismissed.empty()) {
    const Composer composer{.id = "##Letter",
                            .label = tr("You can also write here. The researcher may not be watching just now."),
                            .text = model.letter,
                            .problem = message_problem(model.letter)};
    to.add(composer);
    to.fact("Letter draft", model.letter);
    to.on(composer.id, [](const Act& act) -> Wishes { return {intent::DraftLetter{act.text.value_or("")}}; });
    to.button({.id = translatable("Send"), .weight = Weight::onward, .enabled = may_send(model.letter)},
              {intent::WriteToResearcher{model.letter}, intent::DraftLetter{}});
  }
  add_way_out(to, {translatable("Close")}, {intent::ReadLetters{}});
}

// The two dialogs of a preview are for the researcher, and so are in the language of the manual.

void compose_jumps(const Composing& to, const message::Preview& preview) {
  to.heading("Go to");
  for (std::size_t place = 0; place < preview.places.size(); ++place) {
    to.button({.id = fmt::format("Place {}", place), .label = preview.places[place], .weight = Weight::quiet},
              {intent::Jump{place}, Question::none});
    to.fact(fmt::format("Place {}", place), preview.places[place]);
  }
  to.words("Your partners come with you, and your answers so far are dropped.", Tone::quiet);
  add_way_out(to, {.id = "Cancel", .label = "Cancel"});
}

void compose_mistakes(const Composing& to, const message::Preview& preview) {
  to.heading("The study has mistakes");
  for (const std::string& mistake : preview.mistakes) to.words(mistake, Tone::danger);
  to.words("Correct the files and save them, and the preview goes on.", Tone::quiet);
  to.fact("mistakes", fmt::to_string(fmt::join(preview.mistakes, "\n")));
}

/// What the loose ends are worked out from.
Basis basis_of_loose_ends(const Model& model) {
  if (!model.editor) return {};
  const Editor& editor = *model.editor;
  Basis basis = basis_of(editor, other_branches(editor));
  basis.push_back(model.play ? model.play->passed() : 0);
  return basis;
}

}  // namespace

void Dialogs::compose(const Composing& to) {
  const Screen& screen = to.model.screen;
  if (asked_ == Question::stop_waiting && !screen.wait) asked_ = Question::none;
  if (asked_ == Question::done && !std::holds_alternative<screen::Work>(screen.content)) asked_ = Question::none;
  compose_most_urgent(to);
  to.fact("dialog", to.form.blocks.empty() ? "" : std::get<Heading>(to.form.blocks.front()).text);
}

void Dialogs::compose_most_urgent(const Composing& to) {
  const Model& model = to.model;
  const std::optional<message::Preview>& preview = model.setting.preview;
  if (!model.dismissed.empty()) {
    if (asked_ == Question::contact) compose_contact(to);
  } else if (preview && !preview->mistakes.empty()) {
    compose_mistakes(to, *preview);
  } else if (model.withdrawing) {
    compose_unsent_withdrawal(to);
  } else if (model.screen.answer_by) {
    compose_call(to, *model.screen.answer_by - to.now);
  } else if (asked_ == Question::contact || model.unread_letter) {
    compose_contact(to);
  } else if (asked_ == Question::withdraw) {
    compose_withdrawal(to);
  } else if (asked_ == Question::stop_waiting) {
    compose_stop_waiting(to);
  } else if (asked_ == Question::jump && preview) {
    compose_jumps(to, *preview);
  } else if (halted_at(model, to.now)) {
    compose_pause(to);
  } else if (asked_ == Question::done) {
    compose_done(to, std::get<screen::Work>(model.screen.content));
  } else if (model.newly_short_handed) {
    compose_short_handed(to);
  }
}

void Dialogs::compose_withdrawal(const Composing& to) {
  to.heading(tr("Withdraw from the study?"));
  to.words(std::holds_alternative<screen::End>(to.model.screen.content)
               ? tr("Your data will be left out of the analysis. Use your code first: this page will stop showing it.")
               : tr("Your part ends now, and your data will be left out of the analysis."));
  to.words(tr("You need not give a reason. This cannot be undone."), Tone::quiet);
  constexpr const char* box = translatable("Also erase my data");
  to.add(Checkbox{.id = box, .label = tr(box), .checked = erase_});
  to.on(box, [this](const Act&) -> Wishes {
    erase_ = !erase_;
    return {};
  });
  to.words(tr("This removes your answers, your messages and all else that you typed from the study's database, and the "
              "id by which a bonus could be paid to you. To have any copies removed too, ask the researcher."),
           Tone::quiet);
  confirm(to, translatable("Yes, withdraw"), translatable("Stay in the study"), intent::Withdraw{.erase = erase_});
}

void Dialogs::compose_done(const Composing& to, const screen::Work& work) {
  const auto& ends = loose_ends_.get(basis_of_loose_ends(to.model), [&] { return loose_ends(to.model); });
  to.heading(tr("Are you done?"));
  for (const std::string& end : ends) to.words(end, Tone::warning);
  to.fact("Loose ends", fmt::to_string(fmt::join(ends, "\n")));
  to.words(what_done_does(work), ends.empty() ? Tone::plain : Tone::quiet);
  confirm(to, translatable("Yes, I am done"), translatable("Not yet"), intent::SetDone{.done = true},
          {EditorIntent{cancelled("done")}});
}

}  // namespace tandem::form
