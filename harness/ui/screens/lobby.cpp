#include <fmt/format.h>

#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"

namespace tandem::ui {

void draw_lobby(const screen::Lobby& lobby) {
  centre_vertically(em(11));
  announcement(icon::users, colour::accent,
               lobby.missing > 1 ? fmt::format("Waiting for {} more people", lobby.missing) : "Waiting for a partner",
               "Please keep this window open. The study will carry on by itself as soon as your team is complete.");
  waiting_dots();
}

}  // namespace tandem::ui
