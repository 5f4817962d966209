#include "harness/ui/replay/replay_screen.hpp"

#include <imgui.h>

#include <functional>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/dialog.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

std::optional<event::Tagged> ReplayScreen::draw(const Recording& recording, Time now) {
  begin_full_window("Replay");
  std::optional<event::Tagged> changed = view_.draw(recording, now);
  ImGui::End();
  const std::function<void()> explain = [&] {
    dialog_title(icon::warning, colour::warning, "The tag was not saved");
    wrapped_text(failure_, colour::danger);
    if (primary_button("OK")) failure_.clear();
  };
  dialog(failure_.empty() ? nullptr : explain);
  return changed;
}

}  // namespace tandem::ui
