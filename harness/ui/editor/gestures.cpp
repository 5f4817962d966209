#include "harness/ui/editor/gestures.hpp"

#include <cmath>
#include <utility>

#include "harness/ui/widgets/controls.hpp"
#include "support/overloaded.hpp"
#include "tasks/edits.hpp"

namespace tandem::ui {
namespace {

using gesture::Boxing;
using gesture::Cutting;
using gesture::Dragging;
using gesture::Wiring;

/// How near to a card a wire snaps to it, in canvas units.
constexpr double snap_reach = 14;

/// Whether the pointer has gone far enough since the press for this to be more than a click.
bool travelled() {
  const ImVec2 delta = ImGui::GetMouseDragDelta();
  return delta.x != 0 || delta.y != 0;
}

bool extending() { return ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeySuper; }

/// The selection after a press on a card. A Start marker stands for its whole tree.
std::set<EntityId> pressed_selection(const Editor& editor, const Card& card) {
  std::set<EntityId> selection = editor.selection;
  if (card.is_start()) {
    if (!extending()) selection.clear();
    for (const EntityId& root : editor.document().children(card.id)) {
      for (const EntityId& node : subtree(editor.document(), root)) selection.insert(node);
    }
  } else if (extending()) {
    if (selection.erase(card.id) == 0) selection.insert(card.id);
  } else if (!selection.contains(card.id)) {
    selection = {card.id};
  }
  return selection;
}

Displacement displacement(const Stage& stage, const Dragging& drag) {
  if (!travelled() || stage.editor.read_only()) return {};
  const Point to = stage.pointer();
  Displacement moving{drag.nodes, {std::round(to.x - drag.from.x), std::round(to.y - drag.from.y)}};
  for (const EntityId& node : drag.nodes) {
    const EntityId& parent = stage.editor.document().parent(node);
    if (parent.is(Kind::tree)) moving.ids.insert(parent);
  }
  return moving;
}

std::set<EntityId> boxed(const Stage& stage, const Boxing& box) {
  std::set<EntityId> selection = box.kept;
  if (travelled()) selection.merge(stage.scene.nodes_in(Box::between(box.from, stage.pointer())));
  return selection;
}

/// The card that the wire would end on.
const Card* target(const Stage& stage) {
  const Card* exact = stage.scene.card_at(stage.pointer());
  return exact != nullptr ? exact : stage.scene.card_at(stage.pointer(), snap_reach);
}

/// A wire between a Start marker and a node can only mean one thing, whichever dot it began at.
intent::Connect link(const Wiring& wiring, const Card& other) {
  if (wiring.from_parent && !(other.is_start() && wiring.from.is(Kind::node)))
    return {.node = other.id, .parent = wiring.from};
  return {.node = wiring.from, .parent = other.id};
}

void hint(std::string_view words, ImU32 ink) {
  if (!ImGui::BeginTooltip()) return;
  text(words, ink);
  ImGui::EndTooltip();
}

void draw_wiring(const Stage& stage, const Wiring& wiring, const ScenePainter& painter) {
  const Card* from = stage.scene.find(wiring.from);
  if (from == nullptr) return;
  const Card* other = target(stage);
  Point end = stage.pointer();
  ImU32 ink = colour::accent;
  if (other == nullptr) {
    hint(wiring.from_parent || !from->parent ? "Release to add a node" : "Release to disconnect", colour::dim);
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

EditorIntents end_wiring(const Stage& stage, const Wiring& wiring, NodePicker& picker) {
  const Card* from = stage.scene.find(wiring.from);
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

EditorIntents end_dragging(const Stage& stage, const Dragging& dragging) {
  const Displacement moving = displacement(stage, dragging);
  if (!moving.ids.empty()) return {drag(stage.scene, dragging.nodes, moving.by)};
  if (travelled() || extending() || !dragging.grabbed.is(Kind::node)) return {};
  return {intent::Select{{dragging.grabbed}}};
}

}  // namespace

EditorIntents Gesture::begin(const Stage& stage, const Hit& hit) {
  const Editor& editor = stage.editor;
  if (hit.card == nullptr || hit.part == Part::wire || (hit.part == Part::cutter && editor.read_only())) {
    state_ = Boxing{.from = stage.pointer(), .kept = extending() ? editor.selection : std::set<EntityId>{}};
    return {};
  }
  const EntityId& id = hit.card->id;
  if (hit.part == Part::cutter) {
    state_ = Cutting{id};
    return {};
  }
  const bool rootless = hit.card->is_start() && editor.document().child_count(id) == 0;
  if (!editor.read_only() && (hit.part != Part::body || rootless)) {
    state_ = Wiring{.from = id, .from_parent = hit.part != Part::top_dot};
    return {};
  }
  const auto selection = pressed_selection(editor, *hit.card);
  state_ = Dragging{.grabbed = id, .from = stage.pointer(), .nodes = selection};
  return {intent::Select{selection}};
}

void Gesture::draw(const Stage& stage, const ScenePainter& painter) const {
  const auto* dragging = std::get_if<Dragging>(&state_);
  const auto* boxing = std::get_if<Boxing>(&state_);
  const Displacement moving = dragging != nullptr ? displacement(stage, *dragging) : Displacement{};
  const auto in_box = boxing != nullptr ? boxed(stage, *boxing) : std::set<EntityId>{};
  for (const EntityId& id : boxing != nullptr ? in_box : stage.editor.selection) {
    if (const Card* card = stage.scene.find(id)) painter.outline(moving.of(*card), colour::white);
  }
  painter.scene(stage.scene, moving);
  if (boxing != nullptr && travelled()) painter.shade(Box::between(boxing->from, stage.pointer()), colour::accent);
  if (const auto* wiring = std::get_if<Wiring>(&state_)) draw_wiring(stage, *wiring, painter);
}

EditorIntents Gesture::end(const Stage& stage, NodePicker& picker) {
  return std::visit(Overloaded{[](std::monostate) { return EditorIntents{}; },
                               [&](const Dragging& dragging) { return end_dragging(stage, dragging); },
                               [&](const Boxing& box) { return EditorIntents{intent::Select{boxed(stage, box)}}; },
                               [&](const Wiring& wiring) { return end_wiring(stage, wiring, picker); },
                               [](const Cutting& cut) {
                                 return travelled() ? EditorIntents{} : EditorIntents{intent::Disconnect{cut.child}};
                               }},
                    std::exchange(state_, {}));
}

}  // namespace tandem::ui
