#include "harness/ui/widgets/animation.hpp"

#include <utility>

namespace tandem::ui {
namespace {

bool& animation_requested() {
  static bool requested = false;
  return requested;
}

}  // namespace

void keep_animating() { animation_requested() = true; }

bool take_animation_request() { return std::exchange(animation_requested(), false); }

}  // namespace tandem::ui
