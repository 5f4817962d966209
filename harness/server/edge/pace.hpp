#pragma once

#include <algorithm>
#include <chrono>

namespace tandem {

/// Slows a sender to 200 turns a second, of which a second's worth may come at once. Nothing is refused.
class Pace {
 public:
  using Moment = std::chrono::steady_clock::time_point;

  /// When the next thing may be handled.
  Moment take_turn(Moment now) { return last_turn_ = std::max(last_turn_, now - burst) + interval; }

 private:
  static constexpr std::chrono::milliseconds interval{5};
  static constexpr std::chrono::seconds burst{1};
  Moment last_turn_;
};

}  // namespace tandem
