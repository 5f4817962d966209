#include "harness/ui/platform/researcher.hpp"

#include <utility>

namespace tandem::ui {

Researcher::Researcher(Window& window, Platform& platform, ConsoleLink link)
    : Visitor{window}, platform_{platform}, client_{platform, clock_, std::move(link)} {
  window.fonts().require(platform.recall());
}

/// The title is seen to here, because a hidden tab draws no frames.
void Researcher::hear(std::string_view frame) {
  client_.received(frame);
  window().set_title(console_title(client_.model()));
}

void Researcher::draw() {
  const ConsoleView::Asked asked = view_.draw(client_.model(), client_.now());
  for (const console::Intent& intent : asked.intents) client_.dispatch(intent);
  if (!asked.intents.empty()) window().wake();
  if (!asked.download.empty()) platform_.open_tab(asked.download);
  client_.tick();
}

}  // namespace tandem::ui
