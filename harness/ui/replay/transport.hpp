#pragma once

#include "harness/client/replay/replay.hpp"

namespace tandem::ui {

/// Plays a replay, and draws the buttons and takes the keys that move it.
class Transport {
 public:
  /// Call in every frame: moves the replay on by the time since the last.
  void advance(Replay& replay, Time now);
  void draw(Replay& replay);
  void take_keys(Replay& replay);
  void pause() { playing_ = false; }

 private:
  void toggle(Replay& replay);
  void step(Replay& replay, bool forward, Replay::Stride stride);
  void draw_speed();

  bool playing_ = false;
  double speed_ = 1;
  Time last_frame_;
};

}  // namespace tandem::ui
