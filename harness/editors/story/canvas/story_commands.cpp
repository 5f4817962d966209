#include "harness/editors/story/canvas/story_commands.hpp"

#include "harness/editors/common/canvas/usual_commands.hpp"
#include "harness/editors/story/model/story_gestures.hpp"
#include "harness/ui/widgets/icons.hpp"

namespace tandem::ui {
namespace {

/// That of what is selected, or else Start's.
const Chart::Card& card_in_hand(const Chart& chart, const Editor& editor) {
  const Chart::Card* card = editor.selection.empty() ? nullptr : chart.card_of(*editor.selection.begin());
  return card != nullptr ? *card : chart.cards().front();
}

EditorIntents walk_graph(const Chart& chart, const Editor& editor) {
  const Chart::Card& from = card_in_hand(chart, editor);
  const Chart::Card* next = editor.selection.empty() ? &from : chart.neighbour(from, arrows_pressed());
  return next == nullptr ? EditorIntents{} : EditorIntents{intent::Reveal{next->id}};
}

}  // namespace

std::vector<Command> story_commands(const Chart& chart) {
  return {
      {.name = translatable("Add the next point"),
       .run = [&](const Stage& stage) { return EditorIntents{intent::AddPoint{card_in_hand(chart, stage.editor).id}}; },
       .applies = [](const Editor& editor) { return editor.may_change(story::right::story); },
       .keys = "N",
       .chords = {ImGuiKey_N},
       .in_menu = true,
       .button = icon::plus},
      {.name = translatable("Go to another point"),
       .run = [&](const Stage& stage) { return walk_graph(chart, stage.editor); },
       .keys = translatable("Arrows"),
       .chords = arrow_chords(),
       .edits = false,
       .repeats = true},
      usual::lock(),
      usual::unlock(),
      usual::deletion(
          [](const Stage& stage) { return EditorIntents{intent::DeletePart{*stage.editor.selection.begin()}}; }),
      usual::undo(),
      usual::redo(),
      usual::fit_to_view()};
}

}  // namespace tandem::ui
