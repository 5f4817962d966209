#include "harness/client/forms/ending.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tandem::form {
namespace {

/// A longer gap between frames is a hidden tab, where nobody sees the countdown.
constexpr Duration longest_count{1000};

/// In Ending's order.
constexpr std::array<const char*, ending_names.size()> headlines{
    translatable("The study is complete"),   translatable("No partner was found"),
    translatable("Your partner has left"),   translatable("This study is not a match"),
    translatable("You have left the study"), translatable("Your session has timed out"),
    translatable("Your session has ended"),  translatable("There is no place left"),
    translatable("Thank you for your time"), translatable("Please use another device"),
    translatable("This ID has been used"),   translatable("This link does not work"),
    translatable("You have stopped waiting")};

}  // namespace

void EndingForm::compose(const Composing& to, const screen::End& end) {
  to.fact("ending", name_of(end.ending));
  to.flag("erased", end.erased);
  to.heading(to.model.screen.of_judge ? tr("Thank you") : tr(headlines.at(static_cast<std::size_t>(end.ending))));
  if (!end.code.empty()) {
    to.fact("code", end.code);
    to.flag("copied", copied_);
    to.add(Code{.label = tr("Your code for this study"), .code = end.code});
    to.button({.id = translatable("Copy"), .label = copied_ ? tr("Copied") : ""}, {errand::Copy{end.code}});
  }
  if (!end.url.empty()) {
    to.button({.id = translatable("Finish and go back"), .weight = Weight::onward}, [this, &end](const Act&) -> Wishes {
      staying_ = true;
      return {errand::GoTo{end.url}};
    });
  }
  if (is_counting(to.model)) {
    to.button({translatable("Stay here")}, [this](const Act&) -> Wishes {
      staying_ = true;
      return {};
    });
    to.words(tr("You will be taken back in {} s. To read on, press Stay here.",
                std::chrono::ceil<std::chrono::seconds>(left_).count()),
             Tone::quiet);
  }
  to.prose(end.text);
  if (end.erased) {
    to.announce(tr("Your data has been erased from the study's database."), Tone::good);
  } else if (end.ending == Ending::withdrew) {
    to.words(tr("To have your data erased as well, contact the researcher."));
  }
}

bool EndingForm::is_counting(const Model& model) const {
  const auto* end = std::get_if<screen::End>(&model.screen.content);
  return end != nullptr && !end->url.empty() && model.screen.enrolled && model.dismissed.empty() && !staying_;
}

bool EndingForm::count_down(const Model& model, Time now, bool covered) {
  if (!is_counting(model)) return false;
  const Duration passed = now - std::exchange(counted_, now);
  if (!covered && passed <= longest_count) left_ -= std::max(passed, Duration{});
  staying_ = left_ <= Duration{};
  return staying_;
}

void EndingForm::copied(bool done) {
  copied_ = done;
  if (!done) staying_ = true;  // They need time to copy it by hand.
}

}  // namespace tandem::form
