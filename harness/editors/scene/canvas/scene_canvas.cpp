#include "harness/editors/scene/canvas/scene_canvas.hpp"

#include <vector>

#include "harness/editors/scene/canvas/scene_commands.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

std::vector<Shortcut> scene_pointer_help() {
  return {{translatable("Place an object"), translatable("Drag it from the library")},
          {translatable("Move"), translatable("Drag it")},
          {translatable("Turn, or size"), translatable("Drag a handle of the selection")},
          {translatable("Select several"), translatable("Drag a box, or Shift+click")},
          {translatable("Select in a group"), translatable("Double-click")},
          {translatable("Put in a group"), translatable("Drag its row in the Hierarchy")},
          {translatable("Object menu"), translatable("Right-click it")}};
}

}  // namespace

SceneCanvas::SceneCanvas(const SceneDrawing& drawing)
    : drawing_{drawing}, canvas_{scene_commands(drawing.scene()), scene_pointer_help()} {}

EditorIntents SceneCanvas::draw(const Editor& editor, const Overlay& overlay) {
  const SceneStage stage{canvas_.begin(editor, drawing_), drawing_.scene()};
  EditorIntents intents = work(stage);
  append(intents, overlay(stage));
  if (!handling_.active() && keys_are_free()) append(intents, canvas_.take_keys(stage));
  append(intents, canvas_.draw_controls(stage));
  canvas_.draw_sheet();
  if (const std::optional<Box> box = canvas_.spotlit(stage); box && !stage.lens.visible().contains(box->centre()))
    append(intents, bring_into_view(stage, *box, box->centre()));
  return intents;
}

EditorIntents SceneCanvas::work(const SceneStage& stage) {
  Viewport wanted = navigate(stage.lens);
  if (fitted_.value_or(wanted) == wanted) fitted_ = wanted = stage.lens.fitted(stage.scene.ground);
  EditorIntents intents = stage.look(wanted);
  const std::optional<Point>& pointer = canvas_.pointer();
  const Piece* piece = pointer && right_clicked() ? stage.scene.piece_at(*pointer) : nullptr;
  if (piece != nullptr && !stage.editor.read_only()) {
    canvas_.open_menu();
    if (!poses_under(stage.editor.document(), stage.editor.selection).contains(piece->id))
      intents.emplace_back(intent::Select{{outermost_group(stage.editor.document(), piece->id)}});
  }
  append(intents, handling_.draw(stage));
  return intents;
}

}  // namespace tandem::ui
