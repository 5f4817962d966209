#pragma once

#include <optional>
#include <string>

#include "harness/editors/story/story_style.hpp"

namespace tandem::ui {

/// What is on its way from one panel to another.
struct Held {
  const story::Component* fresh = nullptr;  ///< A new component of this type,
  EntityId moved;                           ///< or one that is to go elsewhere,
  EntityId filler;                          ///< or something for a slot.
  EntityId cause;                           ///< Of an implicit object.
  Emblem emblem;
  std::string words;
};

/// Carries one thing at a time. It is dragged, or else picked up with one click and put down with another, which also
/// works where only one panel can be seen at a time.
class Hand {
 public:
  /// Lets the last item be dragged.
  void offer(const Held& thing);
  /// From the next frame, until it is put down or Escape is pressed.
  void pick_up(Held thing) { picked_ = std::move(thing); }
  const std::optional<Held>& held() const { return held_; }

  /// Marks a place that will take what is held. Returns whether it has just been put down there.
  bool put_down_in(ImVec2 min, ImVec2 max);

  /// Call in every frame, after all the panels.
  void finish();

 private:
  std::optional<Held> held_;
  std::optional<Held> picked_;
  bool dragging_ = false;
  bool put_down_ = false;
};

}  // namespace tandem::ui
