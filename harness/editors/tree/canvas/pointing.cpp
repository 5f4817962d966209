#include "harness/editors/tree/canvas/pointing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/overloaded.hpp"
#include "support/translation.hpp"
#include "tasks/tree/edits.hpp"

namespace tandem::ui {
namespace {

using pointing::Boxing;
using pointing::Cutting;
using pointing::Dragging;
using pointing::Resizing;
using pointing::Wiring;

/// How near to a card a wire snaps to it, in canvas units.
constexpr double snap_reach = 14;

/// Whether the pointer has gone far enough since the press for this to be more than a click.
bool travelled() {
  const ImVec2 delta = ImGui::GetMouseDragDelta();
  return delta.x != 0 || delta.y != 0;
}

/// The selection after a press on a card or a group. A Start marker stands for its whole tree.
std::set<EntityId> pressed_selection(const TreeStage& stage, const EntityId& id) {
  const Editor& editor = stage.editor;
  std::set<EntityId> selection = editor.selection;
  if (id.is(kind::tree)) {
    if (!extending()) selection.clear();
    for (const EntityId& root : editor.document().children(id)) {
      for (const EntityId& node : subtree(editor.document(), root)) {
        if (stage.diagram.find(node) != nullptr) selection.insert(node);
      }
    }
  } else if (extending()) {
    if (selection.erase(id) == 0) selection.insert(id);
  } else if (!selection.contains(id)) {
    selection = {id};
  }
  return selection;
}

Displacement displacement(const TreeStage& stage, const Dragging& drag) {
  if (!travelled() || stage.editor.read_only()) return {};
  const Point to = stage.pointer();
  Displacement moving{drag.nodes, {std::round(to.x - drag.from.x), std::round(to.y - drag.from.y)}};
  for (const EntityId& node : drag.nodes) {
    const EntityId& parent = stage.editor.document().parent(node);
    if (parent.is(kind::tree)) moving.ids.insert(parent);
  }
  return moving;
}

/// The card above which a single loose node would be inserted if it were dropped now.
const Card* insertion(const TreeStage& stage, const Displacement& moving) {
  const Card* card = moving.ids.size() == 1 ? stage.diagram.find(*moving.ids.begin()) : nullptr;
  if (card == nullptr || card->parent || stage.editor.document().child_count(card->id) > 0) return nullptr;
  const Card* child = wire_under(stage.diagram, stage.lens, moving.of(*card));
  return child != nullptr && insert_above(stage.editor.document(), card->id, child->id, {}) ? child : nullptr;
}

std::optional<Box> resized(const TreeStage& stage, const Resizing& resizing) {
  const Group* group = stage.diagram.find_group(resizing.group);
  if (group == nullptr || !travelled()) return std::nullopt;
  const Point corner = group->box.moved({stage.pointer().x - resizing.from.x, stage.pointer().y - resizing.from.y}).max;
  const Point min = group->box.min;
  return Box{
      min, {std::round(std::max(corner.x, min.x + card_size.x)), std::round(std::max(corner.y, min.y + card_size.y))}};
}

EditorIntents end_resizing(const TreeStage& stage, const Resizing& resizing) {
  const std::optional<Box> box = resized(stage, resizing);
  if (!box) return {intent::Select{{resizing.group}}};
  return {intent::FrameGroup{resizing.group, box->min, size_of(*box)}};
}

std::set<EntityId> boxed(const TreeStage& stage, const Boxing& box) {
  std::set<EntityId> selection = box.kept;
  if (travelled()) selection.merge(caught_by(stage.diagram, Box::between(box.from, stage.pointer())));
  return selection;
}

/// The card that the wire would end on.
const Card* target(const TreeStage& stage) {
  const Card* exact = stage.diagram.card_at(stage.pointer());
  return exact != nullptr ? exact : stage.diagram.card_at(stage.pointer(), snap_reach);
}

/// A wire between a Start marker and a node can only mean one thing, whichever dot it began at.
intent::Connect link(const Wiring& wiring, const Card& other) {
  if (wiring.from_parent && !(other.is_start() && wiring.from.is(kind::node)))
    return {.node = other.id, .parent = wiring.from};
  return {.node = wiring.from, .parent = other.id};
}

void hint(std::string_view words, ImU32 ink) {
  if (!ImGui::BeginTooltip()) return;
  text(words, ink);
  ImGui::EndTooltip();
}

void draw_wiring(const TreeStage& stage, const Wiring& wiring, const Painter& painter) {
  const Card* from = stage.diagram.find(wiring.from);
  if (from == nullptr) return;
  const Card* other = target(stage);
  Point end = stage.pointer();
  ImU32 ink = colour::accent;
  if (other == nullptr) {
    hint(wiring.from_parent || !from->parent ? tr("Release to add a node") : tr("Release to disconnect"), colour::dim);
  } else if (other != from) {
    const auto [node, parent] = link(wiring, *other);
    const auto writes = connect(stage.editor.document(), node, parent);
    ink = writes ? colour::success : colour::danger;
    if (writes) end = other->id == node ? other->box.top() : other->box.bottom();
    if (!writes) hint(writes.refusal().what(), ink);
    painter.outline(other->box, ink);
  }
  painter.wire(wiring.from_parent ? from->box.bottom() : end, wiring.from_parent ? end : from->box.top(), ink);
  painter.dot(end, ink, true);
}

EditorIntents end_wiring(const TreeStage& stage, const Wiring& wiring, NodePicker& picker) {
  const Card* from = stage.diagram.find(wiring.from);
  const Card* other = target(stage);
  const Point at = stage.pointer();
  if (from == nullptr || other == from || !stage.lens.visible().contains(at)) return {};
  if (other != nullptr) return {link(wiring, *other)};
  if (wiring.from_parent) {
    picker.open({.at = at, .parent = wiring.from});
  } else if (from->parent) {
    return {intent::Disconnect{wiring.from}};
  } else {
    picker.open({.at = {at.x, at.y - card_size.y}, .child = wiring.from});
  }
  return {};
}

EditorIntents end_dragging(const TreeStage& stage, const Dragging& dragging) {
  const Displacement moving = displacement(stage, dragging);
  if (const Card* child = insertion(stage, moving)) {
    const Card& card = *stage.diagram.find(*moving.ids.begin());
    return {intent::Insert{.node = card.id, .child = child->id, .at = moving.of(card).top()}};
  }
  if (!moving.ids.empty()) return {drag(stage.diagram, dragging.nodes, moving.by)};
  if (travelled() || extending() || dragging.grabbed.is(kind::tree)) return {};
  return {intent::Select{{dragging.grabbed}}};
}

}  // namespace

void draw_insertion(const TreeStage& stage, const Card& child, const Painter& painter) {
  if (child.parent) painter.wire(stage.diagram.cards[*child.parent].box.bottom(), child.box.top(), colour::success);
  hint(tr("Release to insert it here"), colour::success);
}

EditorIntents Pointing::begin(const TreeStage& stage, const Hit& hit) {
  const Editor& editor = stage.editor;
  const auto grab = [&](const EntityId& id) {
    const auto selection = pressed_selection(stage, id);
    state_ = Dragging{.grabbed = id, .from = stage.pointer(), .nodes = with_contents(stage.diagram, selection)};
    return EditorIntents{intent::Select{selection}};
  };
  if (hit.group != nullptr) {
    if (hit.part == Part::group_title || editor.read_only()) return grab(hit.group->id);
    state_ = Resizing{.group = hit.group->id, .from = stage.pointer()};
    return {};
  }
  if (hit.card == nullptr || hit.part == Part::wire || (hit.part == Part::cutter && editor.read_only())) {
    state_ = Boxing{.from = stage.pointer(), .kept = extending() ? editor.selection : std::set<EntityId>{}};
    return {};
  }
  const EntityId& id = hit.card->id;
  if (hit.part == Part::count) return {intent::Collapse{.ids = {id}, .collapsed = false}};
  if (hit.part == Part::cutter) {
    state_ = Cutting{id};
    return {};
  }
  const bool rootless = hit.card->is_start() && editor.document().child_count(id) == 0;
  if (!editor.read_only() && (hit.part != Part::body || rootless)) {
    state_ = Wiring{.from = id, .from_parent = hit.part != Part::top_dot};
    return {};
  }
  return grab(id);
}

void Pointing::draw(const TreeStage& stage, const Painter& painter) const {
  const auto* dragging = std::get_if<Dragging>(&state_);
  const auto* boxing = std::get_if<Boxing>(&state_);
  const Displacement moving = dragging != nullptr ? displacement(stage, *dragging) : Displacement{};
  const auto in_box = boxing != nullptr ? boxed(stage, *boxing) : std::set<EntityId>{};
  for (const EntityId& id : boxing != nullptr ? in_box : stage.editor.selection) {
    if (const Card* card = stage.diagram.find(id)) painter.outline(moving.of(*card), colour::white);
    if (const Group* group = stage.diagram.find_group(id)) painter.outline(moving.of(*group), colour::white);
  }
  DiagramPainter{painter}.diagram(stage.diagram, moving);
  if (const Card* child = insertion(stage, moving)) draw_insertion(stage, *child, painter);
  if (const auto* resizing = std::get_if<Resizing>(&state_)) {
    if (const auto box = resized(stage, *resizing)) painter.shade(*box, colour::accent);
  }
  if (boxing != nullptr && travelled()) painter.shade(Box::between(boxing->from, stage.pointer()), colour::accent);
  if (const auto* wiring = std::get_if<Wiring>(&state_)) draw_wiring(stage, *wiring, painter);
}

EditorIntents Pointing::end(const TreeStage& stage, NodePicker& picker) {
  return std::visit(Overloaded{[](std::monostate) { return EditorIntents{}; },
                               [&](const Dragging& dragging) { return end_dragging(stage, dragging); },
                               [&](const Boxing& box) { return EditorIntents{intent::Select{boxed(stage, box)}}; },
                               [&](const Wiring& wiring) { return end_wiring(stage, wiring, picker); },
                               [&](const Resizing& resizing) { return end_resizing(stage, resizing); },
                               [](const Cutting& cut) {
                                 return travelled() ? EditorIntents{} : EditorIntents{intent::Disconnect{cut.child}};
                               }},
                    std::exchange(state_, {}));
}

}  // namespace tandem::ui
