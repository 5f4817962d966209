#include "harness/ui/editor/toolbar.hpp"

#include <fmt/format.h>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {
namespace {

std::string sync_help(const Editor& editor, const SeenBranch& theirs) {
  return fmt::format("Brings in what {} has added. Nothing of yours is changed.{}", editor.name_of(theirs.owner),
                     theirs.held_back ? " Their latest work has an error, so you get it as it was before that." : "");
}

/// One partner gets a button, and several a menu under it.
EditorIntents draw_sync(const Editor& editor) {
  const auto& branches = editor.desk.seen();
  const bool one = branches.size() == 1;
  EditorIntents intents;
  ImGui::BeginDisabled(editor.read_only() || branches.empty());
  const bool pressed = ImGui::Button(fmt::format("{}  Sync{}", icon::sync, one ? "" : "…").c_str());
  ImGui::EndDisabled();
  probe::item("Sync");
  if (one) tooltip(sync_help(editor, branches.begin()->second));
  if (pressed && one) intents.emplace_back(intent::Sync{branches.begin()->first});
  if (pressed && !one) ImGui::OpenPopup("Sync from");
  if (!ImGui::BeginPopup("Sync from")) return intents;
  for (const auto& [id, theirs] : branches) {
    if (ImGui::MenuItem(fmt::format("From {}", editor.name_of(theirs.owner)).c_str()))
      intents.emplace_back(intent::Sync{id});
    tooltip(sync_help(editor, theirs));
  }
  ImGui::EndPopup();
  return intents;
}

}  // namespace

EditorIntents draw_toolbar(const Editor& editor) {
  const Author me = editor.desk.seat();
  EditorIntents intents;
  if (icon_button(icon::undo, "Undo (Ctrl+Z)", !editor.read_only() && editor.history().can_undo(me)))
    intents.emplace_back(intent::Undo{});
  ImGui::SameLine(0, em(0.25F));
  if (icon_button(icon::redo, "Redo (Ctrl+Y)", !editor.read_only() && editor.history().can_redo(me)))
    intents.emplace_back(intent::Redo{});
  if (editor.desk.sharing().mode == Mode::async) {
    ImGui::SameLine();
    append(intents, draw_sync(editor));
  }
  return intents;
}

}  // namespace tandem::ui
