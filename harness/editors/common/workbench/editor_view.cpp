#include "harness/editors/common/workbench/editor_view.hpp"

#include <imgui_internal.h>

#include <utility>

#include "harness/editors/common/dock/dock_view.hpp"
#include "harness/editors/common/dock/view_menu.hpp"
#include "harness/editors/common/inspector/problem_list.hpp"
#include "harness/editors/scene/panels/hierarchy.hpp"
#include "harness/editors/scene/panels/library.hpp"
#include "harness/editors/scene/panels/notes.hpp"
#include "harness/editors/tree/panels/node_inspector.hpp"
#include "harness/editors/tree/panels/palette.hpp"
#include "harness/editors/tree/stubs/board_panel.hpp"
#include "harness/editors/tree/stubs/stub_list.hpp"
#include "harness/ui/widgets/icons.hpp"

namespace tandem::ui {
namespace {

/// ImGui does this itself only with keyboard navigation, which the editor leaves off.
void close_popup_on_escape() {
  const int open = ImGui::GetCurrentContext()->OpenPopupStack.Size;
  if (open > 0 && ImGui::IsKeyPressed(ImGuiKey_Escape, false) && !ImGui::GetIO().WantTextInput)
    ImGui::ClosePopupToLevel(open - 1, true);
}

void note_when_drawn(std::vector<Panel>& panels, std::set<std::string>& names) {
  for (Panel& panel : panels) {
    panel.draw = [&names, &panel, draw = std::move(panel.draw)] {
      names.emplace(panel.logged_as != nullptr ? panel.logged_as : panel.name.c_str());
      draw();
    };
  }
}

}  // namespace

std::vector<Panel> EditorView::tree_panels(const Editor& editor, const Scene& scene, const arena::Game* game,
                                           EditorIntents& intents) {
  std::vector<Panel> panels{
      {"Palette", icon::plus,
       [&] { append(intents, draw_palette(editor, scene, canvas_.lens().visible(), palette_query_)); }},
      {"Blackboard", icon::database, [&, game] { draw_blackboard(editor, form_, game); }}};
  const Features& features = editor.desk.sharing().features;
  if (features.stubs)
    panels.push_back({"Stubs", icon::puzzle, [&] { append(intents, draw_stub_list(editor)); }, 0, logged_panel::stubs});
  const auto draw_features = [&] {
    const Basis basis{editor.generation, editor.branch, editor.document().revision()};
    append(intents, draw_board(editor, features_.get(basis, [&] { return feature_board(editor.document()); })));
  };
  if (features.board) panels.push_back({"Board", icon::columns, draw_features, 0, logged_panel::board});
  return panels;
}

std::vector<Panel> EditorView::scenery_panels(const Editor& editor, const Scenery& scenery, EditorIntents& intents) {
  std::vector<Panel> panels{
      {"Library", icon::plus, [&] { append(intents, draw_library(editor, scenery, canvas_.lens().visible())); }},
      {"Hierarchy", icon::sitemap, [&] { append(intents, draw_hierarchy(editor, scenery, newly_selected_)); }}};
  std::size_t open = 0;
  for (const Piece& piece : scenery.pieces) open += piece.open_notes;
  if (editor.desk.sharing().features.notes)
    panels.push_back({"Notes", icon::note, [&] { draw_all_notes(editor, scenery, form_); }, open});
  return panels;
}

EditorIntents EditorView::draw(const Editor& editor, Dock& dock, std::vector<Panel> panels, const Overlay& overlay,
                               const arena::Game* game) {
  const Scene& scene =
      scene_.get({editor.generation, editor.branch}, editor.document(), editor.desk.seat(), editor.collapsed);
  newly_selected_ = editor.selection != inspected_;
  if (newly_selected_) {
    inspected_ = editor.selection;
    if (inspected_.size() == 1) dock.bring_to_front("Inspector");
  }

  if (!std::exchange(opened_, true) && editor.desk.sharing().features.board && editor.desk.sharing().mode != Mode::none)
    dock.show("Board");
  close_popup_on_escape();
  form_.allow_dragging(editor.desk.sharing().features.liveness && !scene.scenery);

  EditorIntents intents;
  append(panels,
         scene.scenery ? scenery_panels(editor, *scene.scenery, intents) : tree_panels(editor, scene, game, intents));
  EntityId typing_in;
  panels.push_back(
      {"Inspector", icon::sliders, [&] { typing_in = draw_inspector(editor, scene, form_, conditions_); }});
  panels.push_back({"Problems", icon::warning, [&] { append(intents, draw_problems(scene)); }, scene.problems.size()});
  if (editor.desk.sharing().features.chat) {
    panels.push_back({"Chat", icon::comments, [&] { append(intents, chat_.draw(editor)); }, chat_.unread(editor),
                      logged_panel::chat});
  }
  draw_view_menu(dock, panels);
  telemetry::PanelsShown shown;
  note_when_drawn(panels, shown.names);
  draw_dock(dock, panels, [&] { append(intents, canvas_.draw(editor, scene, overlay)); });
  intent::Hover hover = canvas_.hover(typing_in);
  if (!hover.typing) hover.typing = form_.typing();
  intents.emplace_back(std::move(hover));
  intents.emplace_back(intent::Report{shown});
  intents.emplace_back(intent::Report{telemetry::CanvasSized{{canvas_.lens().size.x, canvas_.lens().size.y}}});
  if (chat_.draw_toast(editor)) dock.show("Chat");

  // What was typed came before whatever took the keyboard away from it.
  EditorIntents all = form_.finish();
  append(all, conditions_.draw(editor));
  append(all, std::move(intents));
  return all;
}

}  // namespace tandem::ui
