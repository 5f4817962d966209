#include "harness/editors/scene/canvas/scene_commands.hpp"

#include "harness/editors/scene/canvas/handling.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"

namespace tandem::ui {
namespace {

bool has_objects(const Editor& editor) { return !editor.selection.empty(); }

bool has_one_group(const Editor& editor) {
  return editor.selection.size() == 1 && prefab_of(editor.document(), *editor.selection.begin()).use == Use::group;
}

Poses selected_poses(const Stage& stage) { return poses_under(stage.editor.document(), stage.editor.selection); }

template <int Steps>
EditorIntents turn_objects(const Stage& stage, Tools& /*tools*/) {
  return {intent::SetPoses{turned(selected_poses(stage), pivot_of(stage), Steps * snap_degrees)}};
}

EditorIntents nudge_objects(const Stage& stage, Tools& /*tools*/) {
  return {intent::SetPoses{
      moved(selected_poses(stage), as_vec(arrows_pressed()) * (ImGui::GetIO().KeyShift ? 1 : snap_m))}};
}

EditorIntents select_all_objects(const Stage& stage, Tools& /*tools*/) {
  const std::vector<EntityId> tops = loose(stage.editor.document(), Kind::object);
  return {intent::Select{{tops.begin(), tops.end()}}};
}

}  // namespace

std::vector<Command> scenery_commands() {
  constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
  constexpr ImGuiKeyChord shift = ImGuiMod_Shift;
  std::vector<Command> all{
      {.name = "Duplicate",
       .run = [](const Stage& stage,
                 Tools&) { return EditorIntents{intent::DuplicateObjects{stage.editor.selection}}; },
       .applies = has_objects,
       .keys = "Ctrl+D",
       .chords = {ctrl | ImGuiKey_D},
       .in_menu = true},
      {.name = "Turn right",
       .run = turn_objects<1>,
       .applies = has_objects,
       .keys = "R",
       .chords = {ImGuiKey_R},
       .repeats = true,
       .in_menu = true},
      {.name = "Turn left",
       .run = turn_objects<-1>,
       .applies = has_objects,
       .keys = "Shift+R",
       .chords = {shift | ImGuiKey_R},
       .repeats = true,
       .in_menu = true},
      {.name = "Group",
       .run = [](const Stage& stage, Tools&) { return EditorIntents{intent::GroupObjects{stage.editor.selection}}; },
       .applies = has_objects,
       .keys = "Ctrl+G",
       .chords = {ctrl | ImGuiKey_G},
       .in_menu = true},
      {.name = "Ungroup",
       .run = [](const Stage& stage,
                 Tools&) { return EditorIntents{intent::Ungroup{*stage.editor.selection.begin()}}; },
       .applies = has_one_group,
       .keys = "Ctrl+Shift+G",
       .chords = {ctrl | shift | ImGuiKey_G},
       .in_menu = true},
      {.name = "Nudge",
       .run = nudge_objects,
       .applies = has_objects,
       .keys = "Arrows; further with Shift",
       .chords = arrow_chords(),
       .repeats = true},
      {.name = "Select all",
       .run = select_all_objects,
       .keys = "Ctrl+A",
       .chords = {ctrl | ImGuiKey_A},
       .edits = false}};
  for (Command& command : all) command.on = Command::On::scenery;
  return all;
}

}  // namespace tandem::ui
