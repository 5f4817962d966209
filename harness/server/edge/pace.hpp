#pragma once

#include <algorithm>
#include <chrono>

namespace tandem {

constexpr int usual_turns_a_second = 200;

/// Slows a sender to so many turns a second, of which a second's worth may come at once. Nothing is refused.
class Pace {
 public:
  using Moment = std::chrono::steady_clock::time_point;

  explicit Pace(int turns_a_second = usual_turns_a_second) : interval_{Moment::duration{burst} / turns_a_second} {}

  /// When the next thing may be handled.
  Moment take_turn(Moment now) { return last_turn_ = std::max(last_turn_, now - burst) + interval_; }

 private:
  static constexpr std::chrono::seconds burst{1};
  Moment::duration interval_;
  Moment last_turn_;
};

}  // namespace tandem
