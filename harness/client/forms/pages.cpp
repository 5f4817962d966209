#include "harness/client/forms/pages.hpp"

#include <fmt/format.h>

#include <utility>

#include "harness/client/forms/questions.hpp"
#include "harness/client/forms/rights.hpp"
#include "harness/client/forms/waits.hpp"
#include "harness/client/forms/work.hpp"
#include "harness/study/definition/language.hpp"
#include "support/overloaded.hpp"

namespace tandem::form {
namespace {

/// A shorter drop is mended before anyone needs to know.
constexpr Duration unmentioned_drop{1500};
constexpr Duration notice_lifetime{6000};

std::size_t page_of(const Screen& screen) {
  const auto* questions = std::get_if<screen::Questions>(&screen.content);
  return questions == nullptr ? 0 : questions->page;
}

std::string_view screen_kind(const Model& model) {
  if (!model.dismissed.empty()) return "dismissed";
  return std::visit([](const auto& content) { return content.kind; }, model.screen.content);
}

std::optional<double> progress_of(const Screen& screen) {
  if (!screen.enrolled || std::holds_alternative<screen::End>(screen.content)) return std::nullopt;
  auto steps = static_cast<double>(screen.step);
  if (const auto* questions = std::get_if<screen::Questions>(&screen.content))
    steps += static_cast<double>(questions->pages_before) /
             static_cast<double>(std::max<std::size_t>(questions->page_count, 1));
  return steps / static_cast<double>(screen.step_count);
}

bool needs_server(const Model& model) {
  return model.dismissed.empty() && !std::holds_alternative<screen::Connecting>(model.screen.content) &&
         (model.unsaved > 0 || !std::holds_alternative<screen::End>(model.screen.content));
}

/// Empty while all is well.
std::string line_trouble(const Model& model, Time now) {
  if (!needs_server(model) || model.withdrawing) return {};
  if (model.leaving && now - *model.leaving > unmentioned_drop)
    return tr("Sending… Keep this page open. It takes no more changes.");
  if (model.online || now - model.offline_since <= unmentioned_drop) return {};
  if (!model.screen.enrolled) return tr("Reconnecting…");
  return model.kept
             ? tr("Reconnecting… Keep this page open, so that your work can be sent.")
             : tr("Reconnecting… Do not close or reload this page: there is no room here to store your latest work.");
}

void compose_notices(const Composing& to) {
  if (const std::optional<std::string> notice = fresh(to.model.notice, to.now)) {
    to.words(*notice, Tone::accent);
    to.fact("notice", *notice);
  }
  if (const std::string trouble = line_trouble(to.model, to.now); !trouble.empty()) {
    to.words(trouble, Tone::warning);
    to.fact("banner", trouble);
  }
}

void compose_message(const Composing& to, const char* heading, std::string words) {
  to.form.centred = true;
  to.heading(heading);
  to.words(std::move(words), Tone::quiet);
}

}  // namespace

std::optional<std::string> fresh(const std::optional<Notice>& notice, Time now) {
  return notice && now - notice->time < notice_lifetime ? std::optional{notice->text} : std::nullopt;
}

Composition Pages::compose(const Model& model, Time now) {
  const Screen& screen = model.screen;
  Composition whole{
      {.language = model.setting.language,
       .right_to_left = is_right_to_left(model.setting.language),
       .study = screen.study,
       .progress = progress_of(screen),
       .place = fmt::format("{} {} {} {}", screen_kind(model), screen.visit, screen.step, page_of(screen))}};
  Page& page = whole.page;
  if (page.progress) page.progress_words = tr("{}% done", static_cast<int>(*page.progress * 100));
  if (std::exchange(place_, page.place) != page.place) {
    typing_in_.clear();
    attempts_ = 0;
    if (!std::holds_alternative<screen::End>(screen.content)) ending_ = {};
  }
  const auto* questions = std::get_if<screen::Questions>(&screen.content);
  page.attempts = attempts_ + (questions == nullptr ? 0 : questions->marks);

  const Composing to{model, now, whole, page.main};
  to.fact("screen", screen_kind(model));
  to.fact("step", std::to_string(screen.step));
  to.fact("page", std::to_string(page_of(screen)));
  to.flag("online", model.online);
  to.fact("unsaved", std::to_string(model.unsaved));
  compose_main(to);
  if (!screen.study.empty()) {
    compose_rights(to.in(page.footer));
    compose_preview_tools(to.in(page.footer));
  }
  dialogs_.compose(to.in(page.dialog));
  covered_ = !page.dialog.blocks.empty();
  compose_notices(to.in(page.notices));
  return whole;
}

void Pages::compose_main(const Composing& to) {
  if (!to.model.dismissed.empty()) {
    compose_message(to, tr("This window is disconnected"), tr(to.model.dismissed));
    return;
  }
  std::visit(Overloaded{[&](const screen::Connecting&) {
                          compose_message(to, tr("Connecting to the study"),
                                          tr("If this takes more than a minute, check your internet connection and the "
                                             "link that you were given."));
                        },
                        [&](const screen::Consent& consent) {
                          to.prose(consent.text);
                          to.button({.id = translatable("I agree to take part"),
                                     .weight = Weight::onward,
                                     .enabled = to.model.online},
                                    {intent::GiveConsent{}});
                          to.button({translatable("I do not agree")}, {intent::DeclineConsent{}});
                        },
                        [&](const screen::Page& page) {
                          to.prose(page.text);
                          to.button({.id = translatable("Continue"), .weight = Weight::onward}, {intent::Continue{}});
                        },
                        [&](const screen::Questions& questions) { compose_questions(to, questions, typing_in_); },
                        [&](const screen::Lobby& lobby) { compose_lobby(to, lobby); },
                        [&](const screen::GetReady& trial) { compose_get_ready(to, trial); },
                        [&](const screen::Work& work) { compose_work(to, work); },
                        [&](const screen::Break& rest) { compose_break(to, rest); },
                        [&](const screen::Moderated& step) { compose_moderated(to, step); },
                        [&](const screen::End& end) { ending_.compose(to, end); }},
             to.model.screen.content);
}

Asked Pages::act(const Act& act, const Model& model, Time now) {
  const Composition whole = compose(model, now);
  const auto control = whole.controls.find(act.control);
  if (act.place != whole.page.place || control == whole.controls.end()) return {};
  Asked asked;
  typing_in_.clear();
  for (Wish& wish : control->second(act)) {
    std::visit(Overloaded{[&](Intent& intent) {
                            if (std::holds_alternative<intent::Continue>(intent)) ++attempts_;
                            if (const auto* drafted = std::get_if<intent::DraftAnswer>(&intent))
                              typing_in_ = drafted->item;
                            asked.intents.push_back(std::move(intent));
                          },
                          [&](Errand& errand) { asked.errands.push_back(std::move(errand)); },
                          [&](Question question) { dialogs_.ask(question); }},
               wish);
  }
  return asked;
}

Asked Pages::tick(const Model& model, Time now) {
  if (!ending_.count_down(model, now, covered_)) return {};
  return {.errands = {errand::GoTo{std::get<screen::End>(model.screen.content).url}}};
}

}  // namespace tandem::form
