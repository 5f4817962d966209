#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"

namespace tandem::ui {

void draw_declined() {
  centre_vertically(em(10));
  announcement(icon::check, colour::accent, "Thank you for your time",
               "You chose not to take part, and the study has stored nothing about you. You can close this window, or "
               "open the link again if you change your mind.");
}

}  // namespace tandem::ui
