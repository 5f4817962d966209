#include "harness/ui/platform/researcher.hpp"

#include <utility>

namespace tandem::ui {

Researcher::Researcher(Platform& platform, ConsoleLink link)
    : Visitor{platform}, client_{platform, clock_, std::move(link)} {
  platform.changed(platform.recall());
}

/// The title is seen to here, because a hidden tab draws no frames.
void Researcher::hear(std::string_view frame) {
  client_.received(frame);
  platform().set_title(console_title(client_.model()));
}

void Researcher::draw() {
  const ConsoleView::Asked asked = view_.draw(client_.model(), client_.now());
  for (const console::Intent& intent : asked.intents) client_.dispatch(intent);
  if (!asked.intents.empty()) platform().changed();
  if (!asked.download.empty()) platform().open_tab(asked.download);
  client_.tick();
}

}  // namespace tandem::ui
