#pragma once

#include <cstdint>
#include <set>

#include "harness/editors/common/canvas/stage.hpp"
#include "harness/editors/scene/model/scene.hpp"

namespace tandem::ui {

struct SceneStage : Stage {
  const Scene& scene;
};

/// What the selection turns about: a single object's own middle, and otherwise that of the box round them.
arena::Vec pivot_of(const SceneStage& stage);

/// What the left button does to a game's scene, from its press to its release.
class Handling {
 public:
  /// Call straight after the canvas's item. Draws the scene as the gesture has it so far.
  EditorIntents draw(const SceneStage& stage);

  bool active() const { return grip_ != Grip::nothing; }
  /// Where the objects in hand would be if they were let go now.
  const Poses& dragged() const { return dragged_; }

 private:
  enum class Grip : std::uint8_t { nothing, boxing, moving, turning, sizing };

  EditorIntents begin(const SceneStage& stage);
  Poses follow_pointer(const SceneStage& stage) const;
  Poses resized(const SceneStage& stage) const;
  EditorIntents end(const SceneStage& stage);

  Grip grip_ = Grip::nothing;
  Point from_;
  arena::Vec pivot_;
  EntityId grabbed_;
  Poses held_;  ///< As they were at the press.
  Poses wanted_;
  Poses dragged_;  ///< The same, unless that will be refused: then nobody is shown a drag, and its end says why.
};

}  // namespace tandem::ui
