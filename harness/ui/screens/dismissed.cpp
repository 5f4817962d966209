#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

void draw_dismissed(std::string_view reason) {
  centre_vertically(em(10));
  announcement(icon::unlink, colour::warning, "This window is disconnected", reason);
}

}  // namespace tandem::ui
