#include "harness/ui/platform/visitor.hpp"

#include <algorithm>
#include <utility>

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

}  // namespace tandem::ui
