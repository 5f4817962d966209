#include "harness/editors/tree/canvas/tree_canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "harness/editors/common/canvas/usual_commands.hpp"
#include "harness/editors/common/inspector/problem_style.hpp"
#include "harness/editors/tree/canvas/minimap.hpp"
#include "harness/editors/tree/canvas/run_marks.hpp"
#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/editors/tree/panels/palette.hpp"
#include "harness/ui/widgets/drag_and_drop.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

void explain(const Card& card) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_ForTooltip)) return;
  if (card.problems.empty() && card.summary.empty() && card.comment.empty() && !card.locked) return;
  ImGui::SetNextWindowSize({em(19), 0});
  if (!ImGui::BeginTooltip()) return;
  wrapped_text(card.summary.empty() ? card.title : fmt::format("{}: {}", card.title, card.summary));
  if (!card.comment.empty()) wrapped_text(card.comment, colour::dim);
  if (card.locked) wrapped_text(tr("Locked: a sense before it is still a stub, so it does not run."), colour::warning);
  for (const Problem& problem : card.problems) describe(problem);
  ImGui::EndTooltip();
}

/// Shows what a press would do.
void draw_hover(const TreeStage& stage, const Hit& hit, const Painter& painter) {
  if (hit.part == Part::group_corner) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNWSE);
  if (hit.card == nullptr) return;
  if (hit.part == Part::count) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tooltip(tr("Expand"));
    return;
  }
  const Card& card = *hit.card;
  if (hit.part == Part::body) explain(card);
  if (hit.part == Part::body || stage.editor.read_only()) return;
  if (hit.part != Part::wire) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (hit.part == Part::top_dot || hit.part == Part::bottom_dot) {
    painter.dot(hit.part == Part::top_dot ? card.box.top() : card.box.bottom(), colour::accent, true, 1.5F);
    tooltip(hit.part == Part::top_dot ? tr("Drag to a parent") : tr("Drag to a child"));
  } else if (card.parent) {
    const Point from = stage.diagram.cards[*card.parent].box.bottom();
    painter.wire(from, card.box.top(), colour::accent);
    painter.badge(Box::between(from, card.box.top()).centre(), icon::times,
                  hit.part == Part::cutter ? colour::danger : colour::text);
    if (hit.part == Part::cutter) tooltip(tr("Disconnect"));
  }
}

/// Shows a node that is dragged from the palette where it would land, and adds it there when it is dropped.
EditorIntents accept_drop(const TreeStage& stage, const Painter& painter) {
  const std::optional<Dragged> dragged = dragged_over(node_payload);
  if (!dragged) return {};
  const std::size_t space = dragged->text.find(' ');
  const NodeType& type = *find_node_type(dragged->text.substr(0, space));
  const Point held{stage.pointer().x, stage.pointer().y - (card_size.y / 2)};
  const Card* child =
      type.max_children > 0 ? wire_under(stage.diagram, stage.lens, Box::below(held, card_size)) : nullptr;
  intent::AddNode add{.type = type.id, .at = held, .stub = dragged->text.substr(space + 1)};
  if (child == nullptr) {
    add.at = free_spot(stage.diagram, held);
  } else {
    add.parent = stage.editor.document().parent(child->id);
    add.child = child->id;
    draw_insertion(stage, *child, painter);
  }
  DiagramPainter{painter.faded(0.8F)}.card({.type = &type, .title = add.stub.empty() ? tr(type.name) : add.stub},
                                           Box::below(add.at, card_size));
  return dragged->dropped ? EditorIntents{add} : EditorIntents{};
}

/// Keeps the dropped wire in sight while its node is being chosen.
void draw_pending(const TreeStage& stage, const intent::AddNode& add, const Painter& painter) {
  if (const Card* parent = stage.diagram.find(add.parent)) painter.wire(parent->box.bottom(), add.at, colour::accent);
  if (const Card* child = stage.diagram.find(add.child))
    painter.wire(Box::below(add.at, card_size).bottom(), child->box.top(), colour::accent);
}

void draw_empty_hint(const Lens& lens) {
  ImGui::SetCursorScreenPos({lens.corner.x, lens.corner.y + (lens.size.y / 2)});
  centred_text(tr("Your tree is empty"));
  std::istringstream hint{
      tr("Drag from the dot under Start to add the first node,\nor pick one from the palette, or just type its name.")};
  for (std::string line; std::getline(hint, line);) centred_text(line, colour::dim);
}

std::string out_of_view(const TreeStage& stage) {
  const Box visible = stage.lens.visible();
  const auto hidden = std::ranges::count_if(
      stage.diagram.cards, [&](const Card& card) { return !card.is_start() && !card.box.overlaps(visible); });
  if (hidden == 0) return {};
  return hidden == 1 ? tr("1 node out of view") : tr("{} nodes out of view", hidden);
}

/// After a reload, or with a large starting tree, all of it is shown if its names can then be read.
EditorIntents opening_view(const TreeStage& stage) {
  constexpr double least_zoom = 0.38;
  if (stage.lens.viewport != Viewport{} || out_of_view(stage).empty()) return {};
  const intent::Look whole = fitted_above_buttons(stage.lens, stage.diagram.bounds());
  return whole.viewport.zoom >= least_zoom ? EditorIntents{whole} : EditorIntents{};
}

std::vector<Shortcut> tree_pointer_help() {
  return {{translatable("Add a node"), translatable("Type its name, tap Space or right-click")},
          {translatable("Connect"), translatable("Drag from a dot to a node")},
          {translatable("Add and connect"), translatable("Drag from a dot to empty canvas")},
          {translatable("Insert"), translatable("Drop a loose node on a wire")},
          {translatable("Disconnect"), translatable("Click the middle of the wire")},
          {translatable("Change the order"), translatable("Drag a node past its sibling")},
          {translatable("Select several"), translatable("Drag a box, or Shift+click")},
          {translatable("Node menu"), translatable("Right-click the node")},
          {translatable("Move a group"), translatable("Drag its title")},
          {translatable("Resize a group"), translatable("Drag its bottom right corner")}};
}

bool letter_typed() {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.InputQueueCharacters.empty() || io.KeyCtrl || io.KeySuper) return false;
  const ImWchar first = io.InputQueueCharacters.front();
  return (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
}

}  // namespace

TreeCanvas::TreeCanvas(const TreeDrawing& drawing)
    : drawing_{drawing}, canvas_{tree_commands(drawing.diagram(), tools_), tree_pointer_help()} {}

EditorIntents TreeCanvas::draw(const Editor& editor, const Play* play, const Overlay& overlay) {
  const TreeStage stage{canvas_.begin(editor, drawing_), drawing_.diagram()};
  const Painter painter{stage.lens};
  EditorIntents intents = work(stage, painter);
  if (play != nullptr) draw_run_marks(*play, stage.diagram, stage.lens);
  append(intents, overlay(stage));
  publish(stage.diagram, stage.lens);
  if (editor.document().count(kind::node) == 0 && editor.may_change(right::trees) && tools_.picker.pending() == nullptr)
    draw_empty_hint(stage.lens);
  append(intents, take_keys(stage));
  append(intents, draw_tools(stage, painter));
  append(intents, follow_spotlight(stage));
  if (!std::exchange(opened_, true)) append(intents, opening_view(stage));
  return intents;
}

EditorIntents TreeCanvas::work(const TreeStage& stage, const Painter& painter) {
  const Hit hit = canvas_.pointer() && !pointing_.active() && !hand_held()
                      ? hit_test(stage.diagram, stage.lens, ImGui::GetMousePos())
                      : Hit{};
  EditorIntents intents = take_pointer(stage, hit);
  pointing_.draw(stage, painter);
  if (!ImGui::IsItemActive()) draw_hover(stage, hit, painter);
  if (const auto* pending = tools_.picker.pending()) draw_pending(stage, *pending, painter);
  append(intents, accept_drop(stage, painter));
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) append(intents, pointing_.end(stage, tools_.picker));
  return intents;
}

intent::Hover TreeCanvas::hover() const {
  return {.cursor = canvas_.pointer(), .editing = tools_.renamer.entity(), .typing = tools_.renamer.typing()};
}

EditorIntents TreeCanvas::take_pointer(const TreeStage& stage, const Hit& hit) {
  EditorIntents intents = stage.look(navigate(stage.lens));
  if (canvas_.pointer() && !pointing_.active() && right_clicked()) append(intents, open_menu(stage, hit));
  if (ImGui::IsItemClicked() && !hand_held()) append(intents, pointing_.begin(stage, hit));
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) pointing_.cancel();
  return intents;
}

EditorIntents TreeCanvas::take_keys(const TreeStage& stage) {
  if (pointing_.active() || !keys_are_free() || tools_.search.focused()) {
    tapping_space_ = false;
    return {};
  }
  const EditorIntents intents = canvas_.take_keys(stage);
  const bool tapped = tapping_space_ && ImGui::IsKeyReleased(ImGuiKey_Space);
  tapping_space_ =
      (tapping_space_ || ImGui::IsKeyPressed(ImGuiKey_Space, false)) && !tapped && !ImGui::IsAnyMouseDown();
  if (canvas_.pointer() && (tapped || letter_typed())) add_node_here(stage, tools_);
  return intents;
}

EditorIntents TreeCanvas::draw_tools(const TreeStage& stage, const Painter& painter) {
  EditorIntents intents = stage.look(draw_minimap(stage.diagram, stage.lens));
  append(intents, canvas_.draw_controls(stage, out_of_view(stage)));
  append(intents, tools_.search.draw(stage, painter));
  append(intents, tools_.picker.draw(stage.editor, stage.diagram));
  append(intents, tools_.renamer.draw(stage));
  canvas_.draw_sheet();
  return intents;
}

EditorIntents TreeCanvas::follow_spotlight(const TreeStage& stage) {
  const std::optional<Box> box = canvas_.spotlit(stage);
  if (!box) return {};
  const bool group = stage.editor.spotlight.entity.is(kind::group);
  return bring_into_view(stage, *box, group ? Box::below(box->min, card_size).bottom() : box->centre());
}

EditorIntents TreeCanvas::open_menu(const TreeStage& stage, const Hit& hit) {
  const bool on_node = hit.card != nullptr && !hit.card->is_start();
  if (hit.group == nullptr && !on_node) {
    if (hit.card == nullptr) return add_node_here(stage, tools_);
    if (!stage.editor.read_only())
      tools_.picker.open({.at = hit.card->box.moved({0, card_size.y}).bottom(), .parent = hit.card->id});
    return {};
  }
  if (!on_node && stage.editor.read_only()) return {};
  canvas_.open_menu();
  const EntityId& id = on_node ? hit.card->id : hit.group->id;
  const bool on_wire = hit.part == Part::wire || hit.part == Part::cutter;
  return !on_wire && stage.editor.selection.contains(id) ? EditorIntents{} : EditorIntents{intent::Select{{id}}};
}

}  // namespace tandem::ui
