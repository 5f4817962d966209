#include "harness/client/participant/interruptions.hpp"

#include "support/translation.hpp"

namespace tandem {
namespace {

bool is_passed_over(const Screen& screen) {
  const auto* lobby = std::get_if<screen::Lobby>(&screen.content);
  return lobby != nullptr && lobby->passed_over;
}

std::string_view news_of_trial(const screen::Work& work, const Screen& before) {
  const auto* earlier = std::get_if<screen::Work>(&before.content);
  if (earlier == nullptr) return before.wait ? tr("The task has started") : "";
  if (earlier->paused && !work.paused) return tr("The task goes on");
  return !earlier->paused && work.paused && !work.tool.empty() ? tr("The task is paused") : "";
}

}  // namespace

std::optional<Time> halted_at(const Model& model, Time now) {
  const auto* work = std::get_if<screen::Work>(&model.screen.content);
  if (work == nullptr || work->practice()) return std::nullopt;
  if (work->paused) return work->paused;
  const Time given_up = model.offline_since + brief_drop;
  return !model.online && now >= given_up ? std::optional{given_up} : std::nullopt;
}

std::string_view summons(const Screen& before, const Screen& after) {
  if (after.answer_by && !before.answer_by) return tr("Are you still there?");
  if (!before.enrolled) return {};
  if (letters_from_researcher(after) > letters_from_researcher(before)) return tr("The researcher has written");
  if (is_passed_over(after) && !is_passed_over(before)) return tr("Are you back?");

  const auto* work = std::get_if<screen::Work>(&after.content);
  if (work != nullptr && after.step == before.step) return news_of_trial(*work, before);
  const auto* earlier = std::get_if<screen::Work>(&before.content);
  const bool elsewhere = before.wait || (earlier != nullptr && !earlier->tool.empty());
  if (!elsewhere) return {};
  if (std::holds_alternative<screen::End>(after.content)) return tr("Your session has ended");
  if (after.step == before.step) return {};
  return std::holds_alternative<screen::Lobby>(before.content) ? tr("Your team is here") : tr("The study goes on");
}

}  // namespace tandem
