#include "harness/editors/story/story_editor.hpp"

#include "harness/editors/story/canvas/story_canvas.hpp"
#include "harness/editors/story/panels/component_library.hpp"
#include "harness/editors/story/panels/dialogue_panel.hpp"
#include "harness/editors/story/panels/object_list.hpp"
#include "harness/editors/story/panels/point_panel.hpp"
#include "harness/editors/story/panels/story_inspector.hpp"
#include "harness/editors/story/quest_view.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

/// Most of the work is done below the graph.
constexpr float point_split = 0.62F;

class StoryView final : public CraftView {
 public:
  Drawing& drawing() override { return drawing_; }
  const Lens& lens() const override { return canvas_.lens(); }
  intent::Hover hover() const override { return canvas_.hover(); }

  std::vector<Panel> panels(const EditorFrame& frame) override {
    const Chart& chart = drawing_.chart();
    const auto& selection = frame.editor.selection;
    if (const Chart::Card* card = selection.empty() ? nullptr : chart.card_of(*selection.begin())) chosen_ = card->id;
    if (chart.card_of(chosen_) == nullptr) chosen_ = story::start();
    const StoryPane pane{frame.editor, chart, frame.form, hand_};
    std::vector<Panel> offered{{"Objects", icon::cube, [this, pane] { draw_object_list(pane, object_query_); }},
                               {.name = "Story point",
                                .icon = icon::flag,
                                .draw = [this, pane] { point_.draw(pane, chosen_); },
                                .split = point_split},
                               {.name = "Dialogue",
                                .icon = icon::comment,
                                .draw = [this, pane] { dialogue_.draw(pane); },
                                .split = point_split}};
    if (!pane.menus())
      offered.push_back({"Library", icon::plus, [this, pane] { draw_component_library(pane, library_query_); }});
    return offered;
  }

  void draw_inspector(const Editor& editor, Form& form) override {
    draw_story_inspector({editor, drawing_.chart(), form, hand_});
  }

  EditorIntents draw_centre(const EditorFrame& frame, const Overlay& overlay) override {
    return canvas_.draw(frame.editor, frame.play, chosen_, overlay);
  }

  EditorIntents draw_popups(const Editor& /*editor*/) override {
    hand_.finish();
    return {};
  }

 private:
  StoryDrawing drawing_;
  StoryCanvas canvas_{drawing_};
  PointPanel point_;
  DialoguePanel dialogue_;
  Hand hand_;
  EntityId chosen_;  ///< It stays while something else is selected, such as a line.
  std::string library_query_;
  std::string object_query_;
};

std::vector<EntityId> points_and_speakers(const Document& document) {
  std::vector<EntityId> tops = in_order_made(document, story::kind::point);
  for (const EntityId& person : document.all(story::kind::object)) {
    if (document.child_count(person) > 0) tops.push_back(person);
  }
  return tops;
}

}  // namespace

CraftEditor story_editor() {
  using With = PanelPlace::With;
  return {
      .craft = "story",
      .view = []() -> std::unique_ptr<CraftView> { return std::make_unique<StoryView>(); },
      .drawing = []() -> std::unique_ptr<Drawing> { return std::make_unique<StoryDrawing>(); },
      .panels = {{.name = "Library", .with = With::palettes, .yields_to_game = true},
                 {.name = translatable("Objects"),
                  .with = With::preview,
                  .opens = [](const Sharing& sharing) { return !sharing.features.menus; }},
                 {.name = translatable("Story point"),
                  .with = With::canvas,
                  .opens = [](const Sharing&) { return true; }},
                 {.name = "Dialogue", .with = With::canvas}},
      .no_problems = translatable("No problems. The story is ready to play."),
      .playing = story_playing(),
      .panel_of =
          [](const EntityId& id) {
            return id.is(story::kind::line) || id.is(story::kind::reply) ? "Dialogue" : "Story point";
          },
      .outline_tops = points_and_speakers,
      .draw_outline_row = [](const Document& document, const EntityId& id, std::size_t) { text(label(document, id)); }};
}

}  // namespace tandem::ui
