#include "harness/ui/platform/visitor.hpp"

#include <algorithm>
#include <utility>

#include "harness/ui/platform/participant.hpp"
#include "harness/ui/platform/researcher.hpp"

namespace tandem::ui {

void Visitor::received(std::string_view frame) {
  retry_ = first_retry;
  hear(frame);
  window_.fonts().require(frame);
  window_.wake();
}

std::optional<Duration> Visitor::disconnected() {
  go_offline();
  window_.wake();
  if (dismissed()) return std::nullopt;
  return std::exchange(retry_, std::min(retry_ * 2, slowest_retry));
}

bool Visitor::frame() {
  return window_.frame([this] { draw(); });
}

std::unique_ptr<Visitor> visitor_at(std::string_view link, Window& window, Platform& platform) {
  if (const auto console = console_link(link)) return std::make_unique<Researcher>(window, platform, *console);
  return std::make_unique<Participant>(window, platform);
}

}  // namespace tandem::ui
