#include "harness/ui/editor/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/ui/editor/commands.hpp"
#include "harness/ui/editor/node_style.hpp"
#include "harness/ui/editor/palette.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"

namespace tandem::ui {
namespace {

constexpr double zoom_per_notch = 1.125;
constexpr float pan_per_notch = 40;
constexpr auto node_menu = "Node menu";

bool right_clicked() {
  const ImVec2 delta = ImGui::GetMouseDragDelta(ImGuiMouseButton_Right);
  return ImGui::IsMouseReleased(ImGuiMouseButton_Right) && delta.x == 0 && delta.y == 0;
}

void explain(const Card& card) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_ForTooltip)) return;
  if (card.problems.empty() && card.summary.empty() && card.comment.empty()) return;
  ImGui::SetNextWindowSize({em(19), 0});
  if (!ImGui::BeginTooltip()) return;
  wrapped_text(card.summary.empty() ? card.title : fmt::format("{}: {}", card.title, card.summary));
  if (!card.comment.empty()) wrapped_text(card.comment, colour::dim);
  for (const Problem& problem : card.problems) describe(problem);
  ImGui::EndTooltip();
}

/// Shows what a press would do.
void draw_hover(const Stage& stage, const Hit& hit, const ScenePainter& painter) {
  if (hit.card == nullptr) return;
  const Card& card = *hit.card;
  if (hit.part == Part::body) explain(card);
  if (hit.part == Part::body || stage.editor.read_only()) return;
  if (hit.part != Part::wire) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (hit.part == Part::top_dot || hit.part == Part::bottom_dot) {
    painter.dot(hit.part == Part::top_dot ? card.box.top() : card.box.bottom(), colour::accent, true, 1.5F);
    tooltip(hit.part == Part::top_dot ? "Drag to a parent" : "Drag to a child");
  } else if (card.parent) {
    const Point from = stage.scene.cards[*card.parent].box.bottom();
    painter.wire(from, card.box.top(), colour::accent);
    painter.badge(Box::between(from, card.box.top()).centre(), icon::times,
                  hit.part == Part::cutter ? colour::danger : colour::text);
    if (hit.part == Part::cutter) tooltip("Disconnect");
  }
}

/// Shows a node that is dragged from the palette where it would land, and adds it there when it is dropped.
EditorIntents accept_drop(const Stage& stage, const ScenePainter& painter) {
  if (!ImGui::BeginDragDropTarget()) return {};
  EditorIntents intents;
  if (const auto* payload = ImGui::AcceptDragDropPayload(node_type_payload, ImGuiDragDropFlags_AcceptPeekOnly)) {
    const NodeType& type =
        *find_node_type({static_cast<const char*>(payload->Data), static_cast<std::size_t>(payload->DataSize)});
    const Point at = free_spot(stage.scene, {stage.pointer().x, stage.pointer().y - (card_size.y / 2)});
    painter.card({.type = &type, .title = type.name}, Box::below(at, card_size));
    if (payload->IsDelivery()) intents.emplace_back(intent::AddNode{.type = type.id, .at = at});
  }
  ImGui::EndDragDropTarget();
  return intents;
}

/// Keeps the dropped wire in sight while its node is being chosen.
void draw_pending(const Stage& stage, const intent::AddNode& add, const ScenePainter& painter) {
  if (const Card* parent = stage.scene.find(add.parent)) painter.wire(parent->box.bottom(), add.at, colour::accent);
  if (const Card* child = stage.scene.find(add.child))
    painter.wire(Box::below(add.at, card_size).bottom(), child->box.top(), colour::accent);
}

void draw_empty_hint(const Lens& lens) {
  ImGui::SetCursorScreenPos({lens.corner.x, lens.corner.y + (lens.size.y / 2)});
  centred_text("Your tree is empty");
  centred_text("Drag from the dot under Start to add the first node,", colour::dim);
  centred_text("or pick one from the palette, or right-click here.", colour::dim);
}

/// The zoom and Fit buttons in the corner, which also say how many nodes are out of view.
Viewport draw_view_controls(const Stage& stage) {
  const Lens& lens = stage.lens;
  const ImVec2 centre = lens.corner + lens.size / 2;
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.25F), 0}};
  Viewport viewport = lens.viewport;
  ImGui::SetCursorScreenPos(lens.corner + ImVec2{em(0.6F), lens.size.y - ImGui::GetFrameHeight() - em(0.6F)});
  if (icon_button(icon::zoom_out, "Zoom out")) viewport = lens.zoomed(1 / zoom_per_notch, centre);
  ImGui::SameLine();
  if (icon_button(icon::zoom_in, "Zoom in")) viewport = lens.zoomed(zoom_per_notch, centre);
  ImGui::SameLine();
  if (icon_button(icon::expand, "Fit to view (F)")) viewport = lens.fitted(stage.scene.bounds());
  const Box visible = lens.visible();
  const auto hidden = std::ranges::count_if(
      stage.scene.cards, [&](const Card& card) { return !card.is_start() && !card.box.overlaps(visible); });
  ImGui::SameLine(0, em(0.6F));
  dim_text(fmt::format("{:.0f}%", lens.viewport.zoom * 100));
  if (hidden > 0) {
    ImGui::SameLine(0, em());
    text(fmt::format("{} {} out of view", hidden, hidden == 1 ? "node" : "nodes"), colour::accent);
  }
  return viewport;
}

}  // namespace

Viewport navigate(const Lens& lens) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool pulling =
      ImGui::IsMouseDragging(ImGuiMouseButton_Right) || ImGui::IsMouseDragging(ImGuiMouseButton_Middle);
  if (ImGui::IsItemActive() && pulling) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    return lens.panned(io.MouseDelta);
  }
  if (!ImGui::IsItemHovered()) return lens.viewport;
  if (io.MouseWheel != 0) return lens.zoomed(std::pow(zoom_per_notch, io.MouseWheel), io.MousePos);
  return io.MouseWheelH != 0 ? lens.panned({io.MouseWheelH * pan_per_notch, 0}) : lens.viewport;
}

EditorIntents Canvas::draw(const Editor& editor, const Scene& scene, const Overlay& overlay) {
  lens_ = {.corner = ImGui::GetCursorScreenPos(), .size = ImGui::GetContentRegionAvail(), .viewport = editor.viewport};
  const Stage stage{editor, scene, lens_};
  const ScenePainter painter{lens_};
  EditorIntents intents;

  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton("Canvas", lens_.size, ImGuiButtonFlags_MouseButtonMask_);
  const bool hovered = ImGui::IsItemHovered();
  const Hit hit = hovered && !gesture_.active() ? hit_test(scene, lens_, ImGui::GetMousePos()) : Hit{};
  if (const Viewport viewport = navigate(lens_); viewport != editor.viewport)
    intents.emplace_back(intent::Look{viewport});
  if (hovered && !gesture_.active() && right_clicked()) append(intents, open_menu(stage, hit));
  if (ImGui::IsItemClicked()) append(intents, gesture_.begin(stage, hit));
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) gesture_.cancel();

  painter.grid(colour::canvas);
  gesture_.draw(stage, painter);
  if (!ImGui::IsItemActive()) draw_hover(stage, hit, painter);
  if (const auto* pending = picker_.pending()) draw_pending(stage, *pending, painter);
  append(intents, accept_drop(stage, painter));
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) append(intents, gesture_.end(stage, picker_));
  if (overlay) append(intents, overlay(stage, painter));
  publish(scene, lens_);

  if (editor.document().node_count() == 0 && !editor.read_only() && picker_.pending() == nullptr)
    draw_empty_hint(lens_);
  if (const Viewport viewport = draw_view_controls(stage); viewport != editor.viewport)
    intents.emplace_back(intent::Look{viewport});
  append(intents, picker_.draw(scene));
  if (ImGui::BeginPopup(node_menu)) {
    append(intents, draw_command_menu(stage));
    ImGui::EndPopup();
  }
  if (!gesture_.active()) append(intents, shortcuts(stage));
  return intents;
}

EditorIntents Canvas::open_menu(const Stage& stage, const Hit& hit) {
  if (stage.editor.read_only()) return {};
  if (hit.card == nullptr || hit.card->is_start()) {
    picker_.open({.at = hit.card == nullptr ? stage.pointer() : hit.card->box.moved({0, card_size.y}).bottom(),
                  .parent = hit.card == nullptr ? EntityId{} : hit.card->id});
    return {};
  }
  ImGui::OpenPopup(node_menu);
  if (hit.part == Part::body && stage.editor.selection.contains(hit.card->id)) return {};
  return {intent::Select{{hit.card->id}}};
}

}  // namespace tandem::ui
