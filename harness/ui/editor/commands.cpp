#include "harness/ui/editor/commands.hpp"

#include <algorithm>

namespace tandem::ui {
namespace {

struct Command {
  const char* name = "";
  const char* keys = "";  ///< In words.
  std::vector<ImGuiKeyChord> chords;
  bool in_menu = false;
  /// Nothing while the command does not apply.
  EditorIntents (*run)(const Stage&) = nullptr;
};

EditorIntents select_branch(const Stage& stage) {
  intent::Select select;
  for (const EntityId& top : stage.editor.selection) {
    for (const EntityId& node : subtree(stage.editor.document(), top)) select.ids.insert(node);
  }
  return select.ids == stage.editor.selection ? EditorIntents{} : EditorIntents{select};
}

EditorIntents disconnect_node(const Stage& stage) {
  const auto& selection = stage.editor.selection;
  if (selection.size() != 1 || stage.editor.document().parent(*selection.begin()).empty()) return {};
  return {intent::Disconnect{*selection.begin()}};
}

EditorIntents delete_selection(const Stage& stage) {
  return stage.editor.selection.empty() ? EditorIntents{} : EditorIntents{intent::Delete{stage.editor.selection}};
}

EditorIntents select_all(const Stage& stage) { return {intent::Select{stage.scene.nodes_in(stage.scene.bounds())}}; }
EditorIntents fit_to_view(const Stage& stage) { return {intent::Look{stage.lens.fitted(stage.scene.bounds())}}; }
EditorIntents undo(const Stage& /*stage*/) { return {intent::Undo{}}; }
EditorIntents redo(const Stage& /*stage*/) { return {intent::Redo{}}; }

const std::vector<Command>& commands() {
  constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
  static const std::vector<Command> all{
      {"Select with its children", "", {}, true, select_branch},
      {"Disconnect from its parent", "", {}, true, disconnect_node},
      {"Delete", "Del", {ImGuiKey_Delete, ImGuiKey_Backspace}, true, delete_selection},
      {"Select all", "Ctrl+A", {ctrl | ImGuiKey_A}, false, select_all},
      {"Fit to view", "F", {ImGuiKey_F}, false, fit_to_view},
      {"Undo", "Ctrl+Z", {ctrl | ImGuiKey_Z}, false, undo},
      {"Redo", "Ctrl+Y", {ctrl | ImGuiKey_Y, ctrl | ImGuiMod_Shift | ImGuiKey_Z}, false, redo}};
  return all;
}

/// The Command key of a Mac counts as Ctrl.
bool pressed(ImGuiKeyChord chord) {
  const ImGuiKeyChord held = ImGui::GetIO().KeyMods;
  const ImGuiKeyChord modifiers = (held & ImGuiMod_Super) != 0 ? (held & ~ImGuiMod_Super) | ImGuiMod_Ctrl : held;
  return modifiers == (chord & ImGuiMod_Mask_) && ImGui::IsKeyPressed(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_));
}

}  // namespace

EditorIntents shortcuts(const Stage& stage) {
  if (ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return {};
  for (const Command& command : commands()) {
    if (std::ranges::any_of(command.chords, pressed)) return command.run(stage);
  }
  return {};
}

EditorIntents draw_command_menu(const Stage& stage) {
  EditorIntents chosen;
  for (const Command& command : commands()) {
    if (!command.in_menu) continue;
    const EditorIntents intents = command.run(stage);
    if (ImGui::MenuItem(command.name, command.keys, false, !intents.empty())) chosen = intents;
  }
  return chosen;
}

}  // namespace tandem::ui
