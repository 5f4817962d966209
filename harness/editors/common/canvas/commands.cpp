#include "harness/editors/common/canvas/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/editors/common/canvas/command.hpp"
#include "harness/editors/scene/canvas/scene_commands.hpp"
#include "harness/editors/tree/canvas/tree_commands.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/keyboard.hpp"

namespace tandem::ui {
namespace {

const std::vector<Command>& commands(bool scenery) {
  static const auto make = [](Command::On other) {
    std::vector<Command> all = scenery_commands();
    append(all, tree_commands());
    std::erase_if(all, [&](const Command& command) { return command.on == other; });
    return all;
  };
  static const std::vector<Command> for_scenery = make(Command::On::tree);
  static const std::vector<Command> for_trees = make(Command::On::scenery);
  return scenery ? for_scenery : for_trees;
}

bool available(const Command& command, const Editor& editor) {
  return !(command.edits && editor.read_only()) && command.applies(editor);
}

/// The Command key of a Mac counts as Ctrl.
bool chord_pressed(const Command& command) {
  const ImGuiKeyChord held = ImGui::GetIO().KeyMods;
  const ImGuiKeyChord modifiers = (held & ImGuiMod_Super) != 0 ? (held & ~ImGuiMod_Super) | ImGuiMod_Ctrl : held;
  return std::ranges::any_of(command.chords, [&](ImGuiKeyChord chord) {
    return modifiers == (chord & ImGuiMod_Mask_) &&
           ImGui::IsKeyPressed(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), command.repeats);
  });
}

/// Uses up the character, so that it does not also begin a node's name.
bool take_character(const Command& command) {
  ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
  if (typed.empty() || command.characters.find(typed.front()) == std::u32string_view::npos) return false;
  typed.erase(typed.begin());
  return true;
}

EditorIntents run_command(const Command& command, const char* by, const Stage& stage, Tools& tools) {
  EditorIntents intents{intent::Report{telemetry::Commanded{.name = command.name, .by = by}}};
  append(intents, command.run(stage, tools));
  return intents;
}

}  // namespace

std::vector<ImGuiKeyChord> arrow_chords() {
  std::vector<ImGuiKeyChord> chords;
  for (const ImGuiKeyChord key : {ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow})
    chords.insert(chords.end(), {key, ImGuiMod_Shift | key});
  return chords;
}

Point arrows_pressed() {
  const auto along = [](ImGuiKey key) { return ImGui::IsKeyPressed(key) ? 1.0 : 0.0; };
  return {along(ImGuiKey_RightArrow) - along(ImGuiKey_LeftArrow), along(ImGuiKey_DownArrow) - along(ImGuiKey_UpArrow)};
}

bool keys_are_free() {
  return !keyboard_claimed() && !ImGui::GetIO().WantTextInput && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

EditorIntents shortcuts(const Stage& stage, Tools& tools) {
  for (const Command& command : commands(stage.scene.scenery.has_value())) {
    if ((chord_pressed(command) || take_character(command)) && available(command, stage.editor))
      return run_command(command, "keys", stage, tools);
  }
  return {};
}

EditorIntents draw_command_menu(const Stage& stage, Tools& tools) {
  EditorIntents chosen;
  for (const Command& command : commands(stage.scene.scenery.has_value())) {
    if (!command.in_menu || !available(command, stage.editor)) continue;
    if (ImGui::MenuItem(fmt::format("{}##command", command.name).c_str(), command.keys))
      chosen = run_command(command, "menu", stage, tools);
  }
  return chosen;
}

EditorIntents draw_command_buttons(const Stage& stage, Tools& tools) {
  EditorIntents chosen;
  for (const Command& command : commands(stage.scene.scenery.has_value())) {
    if (command.button == nullptr) continue;
    ImGui::SameLine();
    if (icon_button(command.button, fmt::format("{} ({})", command.name, command.keys),
                    available(command, stage.editor)))
      chosen = run_command(command, "button", stage, tools);
  }
  return chosen;
}

std::vector<Shortcut> command_shortcuts(bool scenery) {
  std::vector<Shortcut> listed;
  for (const Command& command : commands(scenery)) {
    if (!command.chords.empty()) listed.push_back({command.name, command.keys});
  }
  return listed;
}

}  // namespace tandem::ui
