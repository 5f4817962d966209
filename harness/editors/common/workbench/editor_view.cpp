#include "harness/editors/common/workbench/editor_view.hpp"

#include <imgui_internal.h>

#include <utility>

#include "harness/client/team/branch_names.hpp"
#include "harness/editors/common/dock/dock_view.hpp"
#include "harness/editors/common/dock/view_menu.hpp"
#include "harness/editors/common/inspector/inspector.hpp"
#include "harness/editors/common/inspector/problem_list.hpp"
#include "harness/ui/widgets/animation.hpp"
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

EditorIntents EditorView::draw(const Editor& editor, Dock& dock, std::vector<Panel> panels, const Overlay& overlay,
                               const Play* play) {
  const CraftEditor& craft = editor_for(editor.head());
  const bool newly_selected = editor.selection != inspected_;
  if (newly_selected) {
    inspected_ = editor.selection;
    if (!inspected_.empty()) keeper_.adopt();
    if (inspected_.size() == 1) {
      dock.bring_to_front("Inspector");
      dock.bring_to_front(craft.panel_of(*inspected_.begin()));
    }
  }
  if (!view_) {
    view_ = craft.view();
    for (const PanelPlace& place : craft.panels) {
      if (!place.opens(editor.desk.sharing())) continue;
      place.with == PanelPlace::With::problems ? dock.show(place.name) : dock.bring_to_front(place.name);
    }
  }
  view_->drawing().follow({editor.generation, editor.branch}, editor.document(), label_of(editor, editor.branch).owner,
                          editor.collapsed);
  const std::vector<Problem>& problems = view_->drawing().problems();

  close_popup_on_escape();
  EditorIntents intents;
  const EditorFrame frame{editor, play, form_, intents, newly_selected};
  append(panels, view_->panels(frame));
  for (const PanelPlace& place : craft.panels) {
    if (place.with == PanelPlace::With::palettes && editor.desk.workspace().rights == Rights{})
      std::erase_if(panels, [&](const Panel& panel) { return std::string_view{panel.name} == place.name; });
  }
  EntityId typing_in;
  if (craft.has_inspector)
    panels.push_back({"Inspector", icon::sliders, [&] { typing_in = draw_inspector(editor, *view_, form_); }});
  if (craft.has_problems)
    panels.push_back({"Problems", icon::warning, [&] { append(intents, draw_problems(problems, craft.no_problems)); },
                      problems.size()});
  if (editor.desk.sharing().features.chat) {
    panels.push_back({"Chat", icon::comments, [&] { append(intents, chat_.draw(editor)); }, chat_.unread(editor),
                      logged_panel::chat});
  }
  draw_view_menu(dock, panels);
  telemetry::PanelsShown shown;
  note_when_drawn(panels, shown.names);
  const bool split = draw_dock(dock, panels, [&] { append(intents, view_->draw_centre(frame, overlay)); });
  append(intents, keep_in_view(split, play));
  intent::Hover hover = view_->hover();
  if (hover.editing.empty()) hover.editing = typing_in;
  if (!hover.typing) hover.typing = form_.typing();
  intents.emplace_back(std::move(hover));
  intents.emplace_back(intent::Report{shown});
  intents.emplace_back(intent::Report{telemetry::CanvasSized{{view_->lens().size.x, view_->lens().size.y}}});
  if (chat_.draw_toast(editor)) dock.show("Chat");

  // What was typed came before whatever took the keyboard away from it.
  EditorIntents all = form_.finish();
  append(all, view_->draw_popups(editor));
  append(all, std::move(intents));
  return all;
}

EditorIntents EditorView::keep_in_view(bool split, const Play* play) {
  using Company = ViewKeeper::Company;
  const Company company = play != nullptr && play->run() ? Company::game : split ? Company::panel : Company::none;
  const Lens& lens = view_->lens();
  const auto view = keeper_.follow(company, lens.viewport, lens.visible(), [&] { return view_->drawing().bounds(); });
  if (keeper_.due()) keep_animating();
  return view ? EditorIntents{intent::Look{*view}} : EditorIntents{};
}

}  // namespace tandem::ui
