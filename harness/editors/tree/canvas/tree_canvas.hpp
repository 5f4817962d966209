#pragma once

#include "harness/client/game/play.hpp"
#include "harness/editors/common/canvas/canvas.hpp"
#include "harness/editors/tree/canvas/tree_commands.hpp"
#include "harness/editors/tree/tree_drawing.hpp"

namespace tandem::ui {

/// The canvas that a tree is edited on. It fills the current window.
class TreeCanvas {
 public:
  explicit TreeCanvas(const TreeDrawing& drawing);

  EditorIntents draw(const Editor& editor, const Play* play, const Overlay& overlay);

  const Lens& lens() const { return canvas_.lens(); }
  intent::Hover hover() const;

 private:
  EditorIntents work(const TreeStage& stage, const Painter& painter);
  EditorIntents take_pointer(const TreeStage& stage, const Hit& hit);
  EditorIntents take_keys(const TreeStage& stage);
  EditorIntents follow_spotlight(const TreeStage& stage);
  EditorIntents draw_tools(const TreeStage& stage, const Painter& painter);
  EditorIntents open_menu(const TreeStage& stage, const Hit& hit);

  const TreeDrawing& drawing_;
  Tools tools_;
  Canvas canvas_;
  Pointing pointing_;
  bool opened_ = false;
  bool tapping_space_ = false;  ///< Space is down, and has not been used to pan.
};

}  // namespace tandem::ui
