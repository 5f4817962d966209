#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

void draw_connecting() {
  centre_vertically(em(11));
  announcement(icon::plug, colour::accent, "Connecting to the study",
               "If this takes more than a minute, check your internet connection and the link that you were given.");
  waiting_dots();
}

}  // namespace tandem::ui
