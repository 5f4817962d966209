#include "harness/client/forms/work.hpp"

#include <fmt/format.h>

#include "harness/client/forms/chat.hpp"
#include "harness/client/forms/waits.hpp"
#include "harness/client/participant/interruptions.hpp"
#include "harness/client/team/prompter.hpp"
#include "support/time_text.hpp"

namespace tandem::form {
namespace {

void add_done_button(const Composing& to, const screen::Work& work, Weight weight) {
  if (work.practice()) {
    to.button({.id = work.finished ? translatable("Rate it") : translatable("Continue"), .weight = weight},
              {intent::Continue{}});
  } else if (work.done) {
    to.button({translatable("Keep working")}, {intent::SetDone{.done = false}});
  } else {
    to.button({.id = translatable("Done"), .weight = weight}, {Question::done, EditorIntent{asked_about("done")}});
  }
}

void compose_suggestion(const Composing& to, const screen::Suggestion& suggestion) {
  const std::string changes = suggestion.changes.empty() ? tr("Nothing that is not there already")
                                                         : fmt::to_string(fmt::join(suggestion.changes, " · "));
  to.announce(tr("{} suggests: {}", to.model.editor->name_of(suggestion.from), changes));
  to.fact("suggestion", changes);
  // An act names its suggestion, so that it cannot answer one that has only just taken that one's place.
  const auto answer = [&](const char* label, bool accepted, Weight weight) {
    to.button({.id = fmt::format("{} suggestion {}", label, suggestion.number), .label = tr(label), .weight = weight},
              {intent::AnswerSuggestion{.number = suggestion.number, .accepted = accepted}});
  };
  answer(translatable("Accept"), true, Weight::onward);
  answer(translatable("Reject"), false, Weight::plain);
}

void compose_outside_work(const Composing& to, const screen::Work& work) {
  const TrialClock clock = clock_of(to.model, work, to.now);
  to.heading(work.title);
  to.words(clock.words, clock.running_out ? Tone::warning : Tone::accent);
  to.words(tr("This task takes place in another tab. Keep this one open, and come back to press Done."), Tone::quiet);
  to.button({.id = translatable("Open the tool"), .weight = Weight::onward}, {errand::OpenTab{work.tool}});
  add_done_button(to, work, Weight::plain);
  compose_wait_for_done(to, work);
  to.prose(work.brief);
}

}  // namespace

TrialClock clock_of(const Model& model, const screen::Work& work, Time now) {
  const Duration spent = halted_at(model, now).value_or(now) - work.started.value_or(now);
  if (!work.limit_ms) return {.time = clock_text(spent), .words = clock_text(spent)};
  const std::string left = countdown_text(*work.limit_ms - spent);
  return {.time = left, .words = tr("{} left", left), .running_out = *work.limit_ms - spent <= std::chrono::minutes{1}};
}

void compose_work(const Composing& to, const screen::Work& work) {
  if (!work.practice()) to.fact("clock", clock_of(to.model, work, to.now).time);
  if (!work.tool.empty()) {
    compose_outside_work(to, work);
    return;
  }
  Page& page = to.whole.page;
  page.editing = true;
  to.heading(work.title);
  to.in(page.brief).heading(tr("Brief"));
  to.in(page.brief).prose(work.brief);
  add_done_button(to.in(page.way_on), work, Weight::onward);
  compose_wait_for_done(to.in(page.banner), work);
  if (work.suggestion && !work.done && to.model.editor && !to.model.screen.of_partner)
    compose_suggestion(to.in(page.banner), *work.suggestion);
  if (to.model.editor && to.model.editor->desk.sharing().features.chat)
    compose_chat(to.in(page.chat), *to.model.editor);
}

}  // namespace tandem::form
