#include "harness/editors/scene/canvas/scene_commands.hpp"

#include "harness/editors/common/canvas/usual_commands.hpp"
#include "harness/editors/scene/canvas/handling.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

bool has_objects(const Editor& editor) { return !editor.selection.empty(); }

bool has_one_group(const Editor& editor) {
  return editor.selection.size() == 1 && prefab_of(editor.document(), *editor.selection.begin()).use == Use::group;
}

Poses selected_poses(const SceneStage& stage) { return poses_under(stage.editor.document(), stage.editor.selection); }

template <int Steps>
EditorIntents turn_objects(const SceneStage& stage) {
  return {intent::SetPoses{turned(selected_poses(stage), pivot_of(stage), Steps * snap_degrees)}};
}

EditorIntents nudge_objects(const SceneStage& stage) {
  return {intent::SetPoses{
      moved(selected_poses(stage), as_vec(arrows_pressed()) * (ImGui::GetIO().KeyShift ? 1 : snap_m))}};
}

EditorIntents select_all_objects(const SceneStage& stage) {
  const std::vector<EntityId> tops = loose(stage.editor.document(), kind::object);
  return {intent::Select{{tops.begin(), tops.end()}}};
}

}  // namespace

std::vector<Command> scene_commands(const Scene& scene) {
  const auto on = [&](EditorIntents (*run)(const SceneStage&)) -> Command::Run {
    return [run, &scene](const Stage& stage) { return run({stage, scene}); };
  };
  constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
  constexpr ImGuiKeyChord shift = ImGuiMod_Shift;
  return {
      {.name = translatable("Duplicate"),
       .run = [](const Stage& stage) { return EditorIntents{intent::DuplicateObjects{stage.editor.selection}}; },
       .applies = has_objects,
       .keys = translatable("Ctrl+D"),
       .chords = {ctrl | ImGuiKey_D},
       .in_menu = true},
      {.name = translatable("Turn right"),
       .run = on(turn_objects<1>),
       .applies = has_objects,
       .keys = "R",
       .chords = {ImGuiKey_R},
       .repeats = true,
       .in_menu = true},
      {.name = translatable("Turn left"),
       .run = on(turn_objects<-1>),
       .applies = has_objects,
       .keys = translatable("Shift+R"),
       .chords = {shift | ImGuiKey_R},
       .repeats = true,
       .in_menu = true},
      {.name = translatable("Group"),
       .run = [](const Stage& stage) { return EditorIntents{intent::GroupObjects{stage.editor.selection}}; },
       .applies = has_objects,
       .keys = translatable("Ctrl+G"),
       .chords = {ctrl | ImGuiKey_G},
       .in_menu = true},
      {.name = translatable("Ungroup"),
       .run = [](const Stage& stage) { return EditorIntents{intent::Ungroup{*stage.editor.selection.begin()}}; },
       .applies = has_one_group,
       .keys = translatable("Ctrl+Shift+G"),
       .chords = {ctrl | shift | ImGuiKey_G},
       .in_menu = true},
      {.name = translatable("Nudge"),
       .run = on(nudge_objects),
       .applies = has_objects,
       .keys = translatable("Arrows; further with Shift"),
       .chords = arrow_chords(),
       .repeats = true},
      {.name = translatable("Select all"),
       .run = on(select_all_objects),
       .keys = translatable("Ctrl+A"),
       .chords = {ctrl | ImGuiKey_A},
       .edits = false},
      usual::lock(),
      usual::unlock(),
      usual::deletion([](const Stage& stage) { return EditorIntents{intent::DeleteObjects{stage.editor.selection}}; }),
      usual::undo(),
      usual::redo(),
      usual::fit_to_view()};
}

}  // namespace tandem::ui
