#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"

namespace tandem::ui {

std::optional<Wish> draw_page(const screen::Page& page) {
  markdown(page.text);
  gap(em(1.2F));
  if (onward_button("Continue")) return intent::Continue{};
  return std::nullopt;
}

}  // namespace tandem::ui
