#include "harness/ui/screens/end_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "harness/ui/screens/parts.hpp"
#include "harness/ui/widgets/clipboard.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

/// A longer gap between frames is a hidden tab, where nobody sees the countdown.
constexpr Duration longest_count{1000};

struct Headline {
  const char* icon;
  ImU32 tint;
  const char* title;
};

/// In Ending's order.
constexpr std::array<Headline, ending_names.size()> headlines{{
    {.icon = icon::check_circle, .tint = colour::success, .title = "The study is complete"},
    {.icon = icon::hourglass, .tint = colour::accent, .title = "No partner was found"},
    {.icon = icon::unlink, .tint = colour::accent, .title = "Your partner has left"},
    {.icon = icon::filter, .tint = colour::accent, .title = "This study is not a match"},
    {.icon = icon::leave, .tint = colour::accent, .title = "You have left the study"},
    {.icon = icon::clock, .tint = colour::warning, .title = "Your session has timed out"},
    {.icon = icon::stop, .tint = colour::accent, .title = "Your session has ended"},
    {.icon = icon::users, .tint = colour::accent, .title = "There is no place left"},
    {.icon = icon::check, .tint = colour::accent, .title = "Thank you for your time"},
    {.icon = icon::desktop, .tint = colour::warning, .title = "Please use another device"},
    {.icon = icon::user, .tint = colour::warning, .title = "This ID has been used"},
    {.icon = icon::warning, .tint = colour::warning, .title = "This link does not work"},
    {.icon = icon::hourglass, .tint = colour::accent, .title = "You have stopped waiting"},
}};

}  // namespace

std::optional<Wish> EndScreen::draw(const screen::End& end, bool enrolled, bool covered, Time now) {
  probe::value("ending", name_of(end.ending));
  const Headline& headline = headlines.at(static_cast<std::size_t>(end.ending));
  announcement(headline.icon, headline.tint, headline.title, {});
  bool leaving = false;
  if (!end.code.empty() || !end.url.empty()) {
    card([&] {
      if (!end.code.empty()) draw_code(end.code);
      if (end.url.empty()) return;
      gap(em(0.6F));
      leaving = onward_button("Finish and go back");
      if (enrolled && !staying_) leaving |= draw_countdown(covered, now);
    });
  }
  gap(em());
  markdown(end.text);
  if (end.erased) {
    wrapped_text("Your data has been erased from the study's database.", colour::success);
  } else if (end.ending == Ending::withdrew) {
    wrapped_text("To have your data erased as well, contact the researcher.");
  }
  probe::value("erased", end.erased ? "yes" : "no");
  if (!leaving) return std::nullopt;
  staying_ = true;
  return errand::GoTo{end.url};
}

void EndScreen::draw_code(const std::string& code) {
  probe::value("code", code);
  dim_text("Your code for this study");
  const float top = ImGui::GetCursorPosY();
  {
    const WithFont heading{Face::heading};
    text(code, colour::white);
  }
  ImGui::SameLine(0, em());
  ImGui::SetCursorPosY(top);
  const std::string label = copied_ ? fmt::format("{}  Copied", icon::check) : fmt::format("{}  Copy", icon::copy);
  if (ImGui::Button((label + "###Copy").c_str())) {
    copied_ = copy_text(code);
    if (!copied_) staying_ = true;  // They need time to copy it by hand.
  }
  probe::item("Copy");
  probe::value("copied", copied_ ? "yes" : "no");
}

/// Returns whether it has run out.
bool EndScreen::draw_countdown(bool covered, Time now) {
  const Duration passed = now - std::exchange(counted_, now);
  if (!covered) left_ -= std::clamp(passed, Duration{}, longest_count);
  ImGui::SameLine(0, em(0.7F));
  if (large_button("Stay here")) staying_ = true;
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::max(left_, Duration{}));
  dim_text(fmt::format("You will be taken back in {} s. To read on, press Stay here.", seconds.count()));
  return !staying_ && left_ <= Duration{};
}

}  // namespace tandem::ui
