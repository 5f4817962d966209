#pragma once

#include <functional>

#include "harness/editors/common/canvas/commands.hpp"
#include "harness/editors/common/canvas/navigation.hpp"
#include "harness/editors/scene/canvas/handling.hpp"

namespace tandem::ui {

/// Draws over the cards, and under the canvas's own controls.
using Overlay = std::function<EditorIntents(const Stage&)>;

/// The canvas that the person edits on. It fills the current window.
class Canvas {
 public:
  EditorIntents draw(const Editor& editor, const Scene& scene, const Overlay& overlay);

  /// As of the last frame.
  const Lens& lens() const { return lens_; }

  /// Where the pointer was on it, and what is being typed in: there, or else `elsewhere`.
  intent::Hover hover(const EntityId& elsewhere) const;

 private:
  EditorIntents work_on_tree(const Stage& stage, const ScenePainter& painter);
  EditorIntents work_on_scenery(const Stage& stage);
  EditorIntents take_pointer(const Stage& stage, const Hit& hit);
  EditorIntents take_keys(const Stage& stage);
  EditorIntents follow_spotlight(const Stage& stage);
  EditorIntents draw_tools(const Stage& stage, const ScenePainter& painter);
  EditorIntents open_menu(const Stage& stage, const Hit& hit);

  Lens lens_;
  Gesture gesture_;
  Handling handling_;
  std::optional<Viewport> fitted_;  ///< Until the view is moved from this, it keeps the whole ground in sight.
  Tools tools_;
  std::optional<Point> pointer_;
  std::uint64_t spotlight_serial_ = 0;
  bool tapping_space_ = false;  ///< Space is down, and has not been used to pan.
};

}  // namespace tandem::ui
