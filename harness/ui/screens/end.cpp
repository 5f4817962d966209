#include "harness/ui/screens/screens.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"

namespace tandem::ui {

void draw_end(const screen::End& end) {
  card(
      [] {
        text(icon::check_circle, colour::success);
        ImGui::SameLine();
        wrapped_text("The study is complete.");
      },
      colour::faded(colour::success, 0.5F));
  gap(em());
  markdown(end.text);
}

}  // namespace tandem::ui
