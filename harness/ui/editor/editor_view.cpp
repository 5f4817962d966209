#include "harness/ui/editor/editor_view.hpp"

#include <imgui_internal.h>

#include <utility>

#include "harness/ui/editor/dock_view.hpp"
#include "harness/ui/editor/inspector.hpp"
#include "harness/ui/editor/palette.hpp"
#include "harness/ui/editor/problem_list.hpp"
#include "harness/ui/editor/view_menu.hpp"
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
    panel.draw = [&names, &name = panel.name, draw = std::move(panel.draw)] {
      names.insert(name);
      draw();
    };
  }
}

}  // namespace

EditorIntents EditorView::draw(const Editor& editor, Dock& dock, std::vector<Panel> panels, const Overlay& overlay,
                               const arena::Game* game) {
  const Scene& scene =
      scene_.get({editor.generation, editor.branch}, editor.document(), editor.desk.seat(), editor.collapsed);
  if (editor.selection != inspected_) {
    inspected_ = editor.selection;
    if (inspected_.size() == 1) dock.bring_to_front("Inspector");
  }

  close_popup_on_escape();
  form_.allow_dragging(editor.desk.sharing().features.liveness);

  EditorIntents intents;
  panels.push_back({"Palette", icon::plus,
                    [&] { append(intents, draw_palette(editor, scene, canvas_.lens().visible(), palette_query_)); }});
  EntityId typing_in;
  panels.push_back(
      {"Inspector", icon::sliders, [&] { typing_in = draw_inspector(editor, scene, form_, conditions_); }});
  panels.push_back({"Problems", icon::warning, [&] { append(intents, draw_problems(scene)); }, scene.problems.size()});
  panels.push_back({"Blackboard", icon::database, [&] { draw_blackboard(editor, form_, new_names_, game); }});
  if (editor.desk.sharing().features.chat) {
    panels.push_back({"Chat", icon::comments, [&] { append(intents, chat_.draw(editor)); }, chat_.unread(editor)});
  }
  draw_view_menu(dock, panels);
  telemetry::PanelsShown shown;
  note_when_drawn(panels, shown.names);
  draw_dock(dock, panels, [&] { append(intents, canvas_.draw(editor, scene, overlay)); });
  intents.emplace_back(canvas_.hover(typing_in));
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
