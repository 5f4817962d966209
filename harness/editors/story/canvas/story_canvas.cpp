#include "harness/editors/story/canvas/story_canvas.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/editors/common/canvas/usual_commands.hpp"
#include "harness/editors/story/canvas/chart_painter.hpp"
#include "harness/editors/story/canvas/story_commands.hpp"
#include "harness/editors/story/model/story_gestures.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "tasks/story/quest.hpp"

namespace tandem::ui {
namespace {

constexpr double dot_reach = 11;
/// A graph that would have to be smaller than this to fit is shown in part.
constexpr double least_fitted_zoom = 0.45;

bool drags_arcs(const Editor& editor) {
  return editor.may_change(story::right::story) && !editor.desk.sharing().features.menus;
}

Box dot_of(const Chart::Card& card) { return Box{card.exit(), card.exit()}.grown(dot_reach); }

void draw_states(const story::Interpreter& run, const Chart& chart, const Painter& painter) {
  for (std::size_t number = 0; number < std::min(chart.cards().size(), run.script().points.size()); ++number) {
    const Box& box = chart.cards()[number].box;
    const story::PointState state = run.state_of(number);
    if (state == story::PointState::waiting || !box.overlaps(painter.lens().visible())) continue;
    const bool active = state == story::PointState::active;
    const bool succeeded = state == story::PointState::succeeded;
    const ImU32 ink = active ? colour::warning : succeeded ? colour::success : colour::danger;
    painter.outline(box.grown(1), ink);
    painter.badge(box.min, active ? icon::play : succeeded ? icon::check : icon::times, ink);
  }
}

void publish_chart(const Chart& chart, const Lens& lens) {
  if (!probe::enabled()) return;
  const auto name = [&](const char* what, const EntityId& id, const Box& box) {
    probe::rectangle(fmt::format("{} {}", what, id.text), lens.to_screen(box.min), lens.to_screen(box.max));
  };
  for (const Chart::Card& card : chart.cards()) {
    name("Point", card.id, card.box);
    name("Dot", card.id, dot_of(card).grown(-dot_reach / 2));
    probe::value("Title " + card.id.text, card.title);
  }
  for (const Chart::Arrow& arrow : chart.arrows()) name("Arc", arrow.id, arrow.middle.grown(-4));
  probe::value("Arcs", std::to_string(chart.arrows().size()));
}

std::vector<Shortcut> story_pointer_help() {
  return {{translatable("See what a point holds"), translatable("Click it")},
          {translatable("Add an arc"), translatable("In the Inspector, or drag from a point's dot if it has one")},
          {translatable("Delete an arc"), translatable("Click its middle")},
          {translatable("Point menu"), translatable("Right-click it")}};
}

}  // namespace

StoryCanvas::StoryCanvas(const StoryDrawing& drawing)
    : drawing_{drawing}, canvas_{story_commands(drawing.chart()), story_pointer_help()} {}

EditorIntents StoryCanvas::draw(const Editor& editor, const Play* play, const EntityId& chosen,
                                const Overlay& overlay) {
  const Stage stage = canvas_.begin(editor, drawing_);
  const Chart& chart = drawing_.chart();
  const ChartPainter painter{Painter{stage.lens}};
  EditorIntents intents = keep_fitted(stage);
  painter.chart(chart);
  if (const Box* box = chart.box_of(chosen))
    painter.outline(*box, editor.selection.contains(chosen) ? colour::white : colour::accent);
  if (play != nullptr && play->run()) draw_states(play->run()->as<story::Quest>().adventure().story, chart, painter);
  if (drags_arcs(editor) && stage.lens.viewport.zoom >= least_fitted_zoom) {
    for (const Chart::Card& card : chart.cards()) {
      if (card.box.overlaps(stage.lens.visible())) painter.dot(card.exit(), colour::accent, false);
    }
  }
  append(intents, pulled_from_.empty() ? take_pointer(stage) : pull_arc(stage));
  publish_chart(chart, stage.lens);
  append(intents, overlay(stage));
  if (pulled_from_.empty() && keys_are_free()) append(intents, canvas_.take_keys(stage));
  append(intents, canvas_.draw_controls(stage));
  canvas_.draw_sheet();
  if (const std::optional<Box> box = canvas_.spotlit(stage); box && !fitting_)
    append(intents, bring_into_view(stage, *box, box->centre()));
  return intents;
}

EditorIntents StoryCanvas::keep_fitted(const Stage& stage) {
  Viewport wanted = navigate(stage.lens);
  const Viewport whole = fitted_above_buttons(stage.lens, drawing_.bounds()).viewport;
  const bool untouched = fitted_.value_or(wanted) == wanted || wanted == whole;
  fitting_ = untouched && whole.zoom >= least_fitted_zoom;
  if (fitting_) fitted_ = wanted = whole;
  if (!fitted_) fitted_ = wanted = {.centre = drawing_.chart().cards().front().exit(), .zoom = 2 * least_fitted_zoom};
  return stage.look(wanted);
}

EditorIntents StoryCanvas::take_pointer(const Stage& stage) {
  if (!canvas_.pointer() || hand_held()) return {};
  const Point pointer = *canvas_.pointer();
  const Chart& chart = drawing_.chart();
  const ChartPainter painter{Painter{stage.lens}};
  const Chart::Card* card = chart.card_at(pointer, dot_reach);
  if (card != nullptr && drags_arcs(stage.editor) && dot_of(*card).contains(pointer)) {
    painter.dot(card->exit(), colour::accent, true, 1.5F);
    tooltip(tr("Drag to the next point, or to an empty place for a new one"));
    if (ImGui::IsItemClicked()) pulled_from_ = card->id;
    return {};
  }
  if (card != nullptr) {
    if (right_clicked() && !stage.editor.read_only()) canvas_.open_menu();
    return ImGui::IsItemClicked() || right_clicked() ? EditorIntents{intent::Select{{card->id}}} : EditorIntents{};
  }
  const auto arrow =
      std::ranges::find_if(chart.arrows(), [&](const Chart::Arrow& one) { return one.middle.contains(pointer); });
  if (arrow == chart.arrows().end() || !stage.editor.may_change(story::right::story))
    return ImGui::IsItemClicked() ? EditorIntents{intent::Select{}} : EditorIntents{};
  painter.arrow(*arrow, colour::accent);
  painter.badge(arrow->middle.centre(), icon::times, colour::danger);
  tooltip(tr("Delete the arc"));
  return ImGui::IsItemClicked() ? EditorIntents{intent::DeletePart{arrow->id}} : EditorIntents{};
}

EditorIntents StoryCanvas::pull_arc(const Stage& stage) {
  const Chart::Card* from = drawing_.chart().card_of(pulled_from_);
  if (from == nullptr || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
    pulled_from_ = {};
    return {};
  }
  const Chart::Card* to = drawing_.chart().card_at(stage.pointer(), dot_reach);
  const ChartPainter painter{Painter{stage.lens}};
  painter.arrow({.from = from->exit(), .to = to != nullptr && to != from ? to->entry() : stage.pointer()},
                colour::accent);
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return {};
  pulled_from_ = {};
  if (!stage.lens.visible().contains(stage.pointer())) return {};
  return {to == nullptr || to == from ? EditorIntent{intent::AddPoint{from->id}}
                                      : EditorIntent{intent::AddArc{{from->id, to->id}}}};
}

}  // namespace tandem::ui
