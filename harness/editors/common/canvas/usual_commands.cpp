#include "harness/editors/common/canvas/usual_commands.hpp"

#include <utility>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem::ui {
namespace {

constexpr ImGuiKeyChord control = ImGuiMod_Ctrl;

template <bool Mine>
bool lockable(const Editor& editor) {
  if (!editor.desk.sharing().features.locks || editor.selection.size() != 1 || !nests(*editor.selection.begin()))
    return false;
  const Locks& locks = editor.desk.workspace().locks;
  const auto lock = locks.find(*editor.selection.begin());
  return Mine == (lock != locks.end() && lock->second == editor.desk.seat());
}

template <bool Locked>
EditorIntents set_lock(const Stage& stage) {
  return {intent::SetLock{*stage.editor.selection.begin(), Locked}};
}

}  // namespace

intent::Look fitted_above_buttons(const Lens& lens, const Box& box) {
  const double buttons = ImGui::GetFrameHeight() + em(0.6F);
  Viewport viewport = fit(box, {lens.size.x, lens.size.y - buttons});
  viewport.centre.y += buttons / 2 / viewport.zoom;
  return {viewport};
}

Command usual::lock() {
  return {.name = translatable("Lock"), .run = set_lock<true>, .applies = lockable<false>, .in_menu = true};
}

Command usual::unlock() {
  return {.name = translatable("Unlock"), .run = set_lock<false>, .applies = lockable<true>, .in_menu = true};
}

Command usual::deletion(Command::Run run) {
  return {.name = translatable("Delete"),
          .run = std::move(run),
          .applies = [](const Editor& editor) { return !editor.selection.empty(); },
          // Translators: The Delete key.
          .keys = translatable("Del"),
          .chords = {ImGuiKey_Delete, ImGuiKey_Backspace},
          .in_menu = true};
}

Command usual::undo() {
  return {.name = translatable("Undo"),
          .run = [](const Stage&) { return EditorIntents{intent::Undo{}}; },
          .keys = translatable("Ctrl+Z"),
          .chords = {control | ImGuiKey_Z},
          .repeats = true};
}

Command usual::redo() {
  return {.name = translatable("Redo"),
          .run = [](const Stage&) { return EditorIntents{intent::Redo{}}; },
          .keys = translatable("Ctrl+Y"),
          .chords = {control | ImGuiKey_Y, control | ImGuiMod_Shift | ImGuiKey_Z},
          .repeats = true};
}

Command usual::fit_to_view() {
  const auto run = [](const Stage& stage) {
    return EditorIntents{fitted_above_buttons(stage.lens, stage.drawing.bounds())};
  };
  return {.name = translatable("Fit to view"),
          .run = run,
          .keys = translatable("0 or Home"),
          .chords = {ImGuiKey_Home},
          .characters = U"0",
          .edits = false,
          .button = icon::expand};
}

}  // namespace tandem::ui
