#include "harness/ui/platform/visitor.hpp"

#include <algorithm>
#include <utility>

namespace tandem::ui {

void Visitor::received(std::string_view frame) {
  retry_ = first_retry;
  hear(frame);
  platform_.changed(frame);
}

std::optional<Duration> Visitor::disconnected() {
  go_offline();
  platform_.changed();
  if (dismissed()) return std::nullopt;
  return std::exchange(retry_, std::min(retry_ * 2, slowest_retry));
}

}  // namespace tandem::ui
