#include "harness/editors/common/canvas/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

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

bool take_character(const Command& command) {
  ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
  if (typed.empty() || command.characters.find(typed.front()) == std::u32string_view::npos) return false;
  typed.erase(typed.begin());
  return true;
}

EditorIntents run_command(const Command& command, const char* by, const Stage& stage) {
  EditorIntents intents{intent::Report{telemetry::Commanded{.name = command.name, .by = by}}};
  append(intents, command.run(stage));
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

EditorIntents shortcuts(const Stage& stage, std::span<const Command> commands) {
  for (const Command& command : commands) {
    if ((chord_pressed(command) || take_character(command)) && available(command, stage.editor))
      return run_command(command, "keys", stage);
  }
  return {};
}

EditorIntents draw_command_menu(const Stage& stage, std::span<const Command> commands) {
  EditorIntents chosen;
  for (const Command& command : commands) {
    if (!command.in_menu || !available(command, stage.editor)) continue;
    if (ImGui::MenuItem(with_id(tr(command.name), "command").c_str(), tr(command.keys)))
      chosen = run_command(command, "menu", stage);
  }
  return chosen;
}

EditorIntents draw_command_buttons(const Stage& stage, std::span<const Command> commands) {
  EditorIntents chosen;
  for (const Command& command : commands) {
    if (command.button == nullptr) continue;
    ImGui::SameLine();
    if (icon_button(command.button, fmt::format("{} ({})", tr(command.name), tr(command.keys)),
                    available(command, stage.editor)))
      chosen = run_command(command, "button", stage);
  }
  return chosen;
}

}  // namespace tandem::ui
