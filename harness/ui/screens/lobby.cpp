#include <fmt/format.h>

#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/screens/waiting.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/time_text.hpp"

namespace tandem::ui {
namespace {

std::optional<Wish> draw_passed_over(const std::optional<Wait>& wait, Time now) {
  std::string words =
      "We asked whether you were still there, and heard nothing. You will not be put in a team until "
      "you say that you are back.";
  if (wait && wait->until)
    words += fmt::format(" Otherwise your session ends in {}.", countdown_text(*wait->until - now));
  announcement(icon::bell, colour::warning, "You missed a call", words);
  gap(em());
  if (centred_onward_button("I am back")) return intent::StillHere{};
  return std::nullopt;
}

}  // namespace

std::optional<Wish> draw_lobby(const screen::Lobby& lobby, const std::optional<Wait>& wait, Time now) {
  centre_vertically(em(21));
  if (lobby.passed_over) return draw_passed_over(wait, now);
  announcement(icon::users, colour::accent,
               lobby.missing > 1 ? fmt::format("Waiting for {} more people", lobby.missing) : "Waiting for a partner",
               "Please keep this window open. You can use others meanwhile: a sound and this one's title will call "
               "you back.");
  waiting_dots();
  gap(em(0.8F));
  return wait ? draw_wait(*wait, now) : std::nullopt;
}

}  // namespace tandem::ui
