#include "harness/editors/scene/scene_editor.hpp"

#include "harness/editors/common/game/match_view.hpp"
#include "harness/editors/scene/canvas/scene_canvas.hpp"
#include "harness/editors/scene/panels/hierarchy.hpp"
#include "harness/editors/scene/panels/library.hpp"
#include "harness/editors/scene/panels/notes.hpp"
#include "harness/editors/scene/panels/object_inspector.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

class SceneView final : public CraftView {
 public:
  Drawing& drawing() override { return drawing_; }
  const Lens& lens() const override { return canvas_.lens(); }
  intent::Hover hover() const override { return canvas_.hover(); }

  std::vector<Panel> panels(const EditorFrame& frame) override {
    const Editor& editor = frame.editor;
    const Scene& scene = drawing_.scene();
    std::vector<Panel> offered{
        {"Library", icon::plus, [&] { append(frame.intents, draw_library(editor, scene, lens().visible())); }},
        {"Hierarchy", icon::sitemap,
         [&] { append(frame.intents, draw_hierarchy(editor, scene, frame.newly_selected)); }}};
    std::size_t open = 0;
    for (const Piece& piece : scene.pieces) open += piece.open_notes;
    if (editor.desk.sharing().features.notes)
      offered.push_back({"Notes", icon::note, [&] { draw_all_notes(editor, scene, frame.form); }, open});
    return offered;
  }

  void draw_inspector(const Editor& editor, Form& form) override {
    draw_object_inspector(editor, drawing_.scene(), drawing_.problems(), form);
  }

  EditorIntents draw_centre(const EditorFrame& frame, const Overlay& overlay) override {
    return canvas_.draw(frame.editor, overlay);
  }

 private:
  SceneDrawing drawing_;
  SceneCanvas canvas_{drawing_};
};

}  // namespace

CraftEditor scene_editor() {
  using With = PanelPlace::With;
  return {
      .craft = "scene",
      .view = []() -> std::unique_ptr<CraftView> { return std::make_unique<SceneView>(); },
      .drawing = []() -> std::unique_ptr<Drawing> { return std::make_unique<SceneDrawing>(); },
      .panels = {{.name = translatable("Library"), .with = With::palettes, .yields_to_game = true},
                 {.name = translatable("Hierarchy"), .with = With::preview},
                 {.name = translatable("Notes"), .with = With::problems}},
      .no_problems = translatable("No problems. The scene is ready to play."),
      .playing = {.invitation = [](const char* button,
                                   const Play&) { return tr("Press {} to try your scene.", button); },
                  .steering = translatable("WASD or arrows move. Reach the exit unseen."),
                  .draw = draw_match,
                  .ending = match_ending},
      .outline_tops = [](const Document& document) { return loose(document, kind::object); },
      .draw_outline_row = [](const Document& document, const EntityId& id, std::size_t) { text(label(document, id)); },
      .shown_as = [](const Document& document,
                     const EntityId& id) { return id.is(kind::note) ? subject_of(document, id) : id; }};
}

}  // namespace tandem::ui
