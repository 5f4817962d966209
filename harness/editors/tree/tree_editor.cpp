#include "harness/editors/tree/tree_editor.hpp"

#include <fmt/format.h>

#include "harness/editors/common/game/match_view.hpp"
#include "harness/editors/tree/canvas/tree_canvas.hpp"
#include "harness/editors/tree/model/joining.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/editors/tree/panels/blackboard.hpp"
#include "harness/editors/tree/panels/node_inspector.hpp"
#include "harness/editors/tree/panels/palette.hpp"
#include "harness/editors/tree/stubs/board_panel.hpp"
#include "harness/editors/tree/stubs/stub_list.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

class TreeView final : public CraftView {
 public:
  Drawing& drawing() override { return drawing_; }
  const Lens& lens() const override { return canvas_.lens(); }
  intent::Hover hover() const override { return canvas_.hover(); }

  std::vector<Panel> panels(const EditorFrame& frame) override {
    const Editor& editor = frame.editor;
    const Features& features = editor.desk.sharing().features;
    const arena::Game* game = game_of(frame.play);
    frame.form.allow_dragging(features.liveness);
    std::vector<Panel> offered{
        {"Palette", icon::plus,
         [&] { append(frame.intents, draw_palette(editor, drawing_.diagram(), lens().visible(), palette_query_)); }},
        {"Blackboard", icon::database, [&, game] { draw_blackboard(editor, frame.form, game); }}};
    if (features.stubs)
      offered.push_back(
          {"Stubs", icon::puzzle, [&] { append(frame.intents, draw_stub_list(editor)); }, 0, logged_panel::stubs});
    const auto draw_features = [&] {
      const Basis basis{editor.generation, editor.branch, editor.document().revision()};
      append(frame.intents, draw_board(editor, features_.get(basis, [&] { return feature_board(editor.document()); })));
    };
    if (features.board) offered.push_back({"Board", icon::columns, draw_features, 0, logged_panel::board});
    return offered;
  }

  void draw_inspector(const Editor& editor, Form& form) override {
    draw_node_inspector(editor, drawing_.diagram(), form, conditions_);
  }

  EditorIntents draw_centre(const EditorFrame& frame, const Overlay& overlay) override {
    return canvas_.draw(frame.editor, frame.play, overlay);
  }

  EditorIntents draw_popups(const Editor& editor) override { return conditions_.draw(editor); }

 private:
  TreeDrawing drawing_;
  TreeCanvas canvas_{drawing_};
  Derived<std::vector<Feature>> features_;
  ConditionEditor conditions_;
  std::string palette_query_;
};

std::vector<EntityId> trees_and_loose_nodes(const Document& document) {
  std::vector<EntityId> tops = in_order_made(document, kind::tree);
  append(tops, loose_nodes(document));
  return tops;
}

void draw_tree_row(const Document& document, const EntityId& id, std::size_t depth) {
  if (id.is(kind::tree)) {
    dim_text(fmt::format("{}  {}", icon::play, id == main_tree() ? tr("Start") : title(document, id)));
    return;
  }
  const NodeType& type = type_of(document, id);
  text(icon_of(type), colour_of(type.family));
  ImGui::SameLine(0, em(0.4F));
  text(depth == 0 ? tr("{}, loose", label(document, id)) : label(document, id));
}

std::optional<Point> middle_of_card(const Document& document, const EntityId& id) {
  if (!id.is(kind::node)) return std::nullopt;
  return Box::below(document.get<Point>(id, field::at), card_size).centre();
}

bool team_has_board(const Sharing& sharing) { return sharing.features.board && sharing.mode != Mode::none; }

std::string invitation_to_run(const char* button, const Play& play) {
  // Translators: The icon of a button, and the name of a character.
  return tr("Press {} to let your tree run {}.", button, name_of(arena_of(play).character));
}

}  // namespace

CraftEditor tree_editor() {
  using With = PanelPlace::With;
  return {.craft = "tree",
          .view = []() -> std::unique_ptr<CraftView> { return std::make_unique<TreeView>(); },
          .drawing = []() -> std::unique_ptr<Drawing> { return std::make_unique<TreeDrawing>(); },
          // Translators: Panels. The blackboard holds the variables, and the board shows how far each stub has got.
          .panels = {{.name = translatable("Palette"), .with = With::palettes, .yields_to_game = true},
                     {.name = translatable("Stubs"), .with = With::palettes, .yields_to_game = true},
                     {.name = translatable("Blackboard"), .with = With::inspector},
                     {.name = translatable("Board"),
                      .with = With::problems,
                      .yields_to_game = true,
                      .opens = team_has_board}},
          .no_problems = translatable("No problems. The tree is ready to run."),
          .playing = {.invitation = invitation_to_run,
                      .steering = translatable("WASD or arrows move; click or Space attacks."),
                      .takes_breakpoint = [](const EntityId& id) { return id.is(kind::node); },
                      .draw = draw_match,
                      .ending = match_ending},
          .outline_tops = trees_and_loose_nodes,
          .draw_outline_row = draw_tree_row,
          .can_ping = [](const EntityId& id) { return !id.is(kind::variable) && !id.is(kind::stub); },
          .place_in = middle_of_card,
          .ways_to_join = ways_to_join_nodes};
}

}  // namespace tandem::ui
