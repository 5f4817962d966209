#include "harness/editors/tree/canvas/tree_canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/editors/common/canvas/shortcut_sheet.hpp"
#include "harness/editors/tree/canvas/tree_commands.hpp"
#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/editors/tree/panels/palette.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/drag_and_drop.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

constexpr auto node_menu = "Node menu";
/// The view comes at least this close to what it is sent to, so that it can be read.
constexpr double reading_zoom = 0.7;

bool right_clicked() {
  const ImVec2 delta = ImGui::GetMouseDragDelta(ImGuiMouseButton_Right);
  return ImGui::IsMouseReleased(ImGuiMouseButton_Right) && delta.x == 0 && delta.y == 0;
}

void explain(const Card& card) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_ForTooltip)) return;
  if (card.problems.empty() && card.summary.empty() && card.comment.empty() && !card.locked) return;
  ImGui::SetNextWindowSize({em(19), 0});
  if (!ImGui::BeginTooltip()) return;
  wrapped_text(card.summary.empty() ? card.title : fmt::format("{}: {}", card.title, card.summary));
  if (!card.comment.empty()) wrapped_text(card.comment, colour::dim);
  if (card.locked) wrapped_text("Locked: a sense before it is still a stub, so it does not run.", colour::warning);
  for (const Problem& problem : card.problems) describe(problem);
  ImGui::EndTooltip();
}

/// Shows what a press would do.
void draw_hover(const Stage& stage, const Hit& hit, const ScenePainter& painter) {
  if (hit.part == Part::group_corner) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNWSE);
  if (hit.card == nullptr) return;
  if (hit.part == Part::count) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tooltip("Expand");
    return;
  }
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
  const std::optional<Dragged> dragged = dragged_over(node_payload);
  if (!dragged) return {};
  const std::size_t space = dragged->text.find(' ');
  const NodeType& type = *find_node_type(dragged->text.substr(0, space));
  const Point held{stage.pointer().x, stage.pointer().y - (card_size.y / 2)};
  const Card* child =
      type.max_children > 0 ? wire_under(stage.scene, stage.lens, Box::below(held, card_size)) : nullptr;
  intent::AddNode add{.type = type.id, .at = held, .stub = dragged->text.substr(space + 1)};
  if (child == nullptr) {
    add.at = free_spot(stage.scene, held);
  } else {
    add.parent = stage.editor.document().parent(child->id);
    add.child = child->id;
    draw_insertion(stage, *child, painter);
  }
  painter.faded(0.8F).card({.type = &type, .title = add.stub.empty() ? type.name : add.stub},
                           Box::below(add.at, card_size));
  return dragged->dropped ? EditorIntents{add} : EditorIntents{};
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
  centred_text("or pick one from the palette, or just type its name.", colour::dim);
}

EditorIntents look(const Stage& stage, const Viewport& viewport) {
  return viewport == stage.lens.viewport ? EditorIntents{} : EditorIntents{intent::Look{viewport}};
}

/// The buttons in the corner, over which it says how many nodes are out of view.
EditorIntents draw_corner(const Stage& stage, Tools& tools) {
  const Lens& lens = stage.lens;
  const ImVec2 centre = lens.corner + lens.size / 2;
  const ImVec2 corner = lens.corner + ImVec2{em(0.6F), lens.size.y - ImGui::GetFrameHeight() - em(0.6F)};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.25F), 0}};
  const Box visible = lens.visible();
  const auto hidden = std::ranges::count_if(
      stage.scene.cards, [&](const Card& card) { return !card.is_start() && !card.box.overlaps(visible); });
  if (hidden > 0) {
    const WithFont small{Face::small};
    ImGui::SetCursorScreenPos(corner - ImVec2{0, em(1.3F)});
    text(fmt::format("{} {} out of view", hidden, hidden == 1 ? "node" : "nodes"), colour::accent);
  }
  EditorIntents intents;
  ImGui::SetCursorScreenPos(corner);
  if (icon_button(icon::zoom_out, "Zoom out")) intents = look(stage, lens.zoomed(1 / zoom_per_notch, centre));
  ImGui::SameLine();
  if (icon_button(icon::zoom_in, "Zoom in")) intents = look(stage, lens.zoomed(zoom_per_notch, centre));
  append(intents, draw_command_buttons(stage, tools));
  ImGui::SameLine(0, em(0.6F));
  dim_text(fmt::format("{:.0f}%", lens.viewport.zoom * 100));
  return intents;
}

bool letter_typed() {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.InputQueueCharacters.empty() || io.KeyCtrl || io.KeySuper) return false;
  const ImWchar first = io.InputQueueCharacters.front();
  return (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
}

}  // namespace

EditorIntents Canvas::draw(const Editor& editor, const Scene& scene, const Overlay& overlay) {
  lens_ = {.corner = ImGui::GetCursorScreenPos(), .size = ImGui::GetContentRegionAvail(), .viewport = editor.viewport};
  const Stage stage{editor, scene, lens_};
  const ScenePainter painter{lens_};

  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton("Canvas", lens_.size, ImGuiButtonFlags_MouseButtonMask_);
  pointer_ = ImGui::IsItemHovered() ? std::optional{stage.pointer()} : std::nullopt;
  painter.grid(colour::canvas);
  EditorIntents intents = scene.scenery ? work_on_scenery(stage) : work_on_tree(stage, painter);
  append(intents, overlay(stage));
  publish(scene, lens_);
  if (editor.document().node_count() == 0 && editor.may_change(Right::trees) && tools_.picker.pending() == nullptr)
    draw_empty_hint(lens_);
  append(intents, take_keys(stage));
  append(intents, draw_tools(stage, painter));
  append(intents, follow_spotlight(stage));
  return intents;
}

EditorIntents Canvas::work_on_tree(const Stage& stage, const ScenePainter& painter) {
  const Hit hit =
      pointer_ && !gesture_.active() && !hand_held() ? hit_test(stage.scene, lens_, ImGui::GetMousePos()) : Hit{};
  EditorIntents intents = take_pointer(stage, hit);
  gesture_.draw(stage, painter);
  if (!ImGui::IsItemActive()) draw_hover(stage, hit, painter);
  if (const auto* pending = tools_.picker.pending()) draw_pending(stage, *pending, painter);
  append(intents, accept_drop(stage, painter));
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) append(intents, gesture_.end(stage, tools_.picker));
  return intents;
}

EditorIntents Canvas::work_on_scenery(const Stage& stage) {
  Viewport wanted = navigate(lens_);
  if (fitted_.value_or(wanted) == wanted) fitted_ = wanted = lens_.fitted(stage.scene.bounds());
  EditorIntents intents = look(stage, wanted);
  const Piece* piece = pointer_ && right_clicked() ? stage.scene.scenery.value().piece_at(*pointer_) : nullptr;
  if (piece != nullptr && !stage.editor.read_only()) {
    ImGui::OpenPopup(node_menu);
    if (!poses_under(stage.editor.document(), stage.editor.selection).contains(piece->id))
      intents.emplace_back(intent::Select{{outermost_group(stage.editor.document(), piece->id)}});
  }
  append(intents, handling_.draw(stage));
  return intents;
}

intent::Hover Canvas::hover(const EntityId& elsewhere) const {
  const EntityId& renamed = tools_.renamer.entity();
  return {.cursor = pointer_,
          .editing = renamed.empty() ? elsewhere : renamed,
          .dragging = handling_.dragged(),
          .typing = tools_.renamer.typing()};
}

EditorIntents Canvas::take_pointer(const Stage& stage, const Hit& hit) {
  EditorIntents intents = look(stage, navigate(lens_));
  if (pointer_ && !gesture_.active() && right_clicked()) append(intents, open_menu(stage, hit));
  if (ImGui::IsItemClicked() && !hand_held()) append(intents, gesture_.begin(stage, hit));
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) gesture_.cancel();
  return intents;
}

EditorIntents Canvas::take_keys(const Stage& stage) {
  if (gesture_.active() || handling_.active() || !keys_are_free() || tools_.search.focused()) {
    tapping_space_ = false;
    return {};
  }
  const EditorIntents intents = shortcuts(stage, tools_);
  const bool tapped = tapping_space_ && ImGui::IsKeyReleased(ImGuiKey_Space);
  tapping_space_ =
      (tapping_space_ || ImGui::IsKeyPressed(ImGuiKey_Space, false)) && !tapped && !ImGui::IsAnyMouseDown();
  if (pointer_ && (tapped || letter_typed())) add_node_here(stage, tools_);
  return intents;
}

EditorIntents Canvas::draw_tools(const Stage& stage, const ScenePainter& painter) {
  EditorIntents intents = look(stage, draw_minimap(stage.scene, lens_));
  append(intents, draw_corner(stage, tools_));
  if (ImGui::BeginPopup(node_menu)) {
    if (stage.editor.selection.empty() && !ImGui::IsWindowAppearing()) ImGui::CloseCurrentPopup();
    append(intents, draw_command_menu(stage, tools_));
    ImGui::EndPopup();
  }
  append(intents, tools_.search.draw(stage, painter));
  append(intents, tools_.picker.draw(stage.editor, stage.scene));
  append(intents, tools_.renamer.draw(stage));
  draw_shortcut_sheet(std::exchange(tools_.sheet_wanted, false), stage.scene.scenery.has_value());
  return intents;
}

EditorIntents Canvas::follow_spotlight(const Stage& stage) {
  const Spotlight& spotlight = stage.editor.spotlight;
  if (std::exchange(spotlight_serial_, spotlight.serial) == spotlight.serial) return {};
  const std::optional<Box> box = stage.scene.around({spotlight.entity});
  if (!box) return {};
  if (stage.scene.scenery && lens_.visible().contains(box->centre())) return {};
  const Box clear = lens_.visible().grown(-wire_length);
  if (lens_.viewport.zoom >= reading_zoom && clear.contains(box->min) && clear.contains(box->max)) return {};
  const Point centre = spotlight.entity.is(Kind::group) ? Box::below(box->min, card_size).bottom() : box->centre();
  return look(stage, {.centre = centre, .zoom = std::max(lens_.viewport.zoom, reading_zoom)});
}

EditorIntents Canvas::open_menu(const Stage& stage, const Hit& hit) {
  const bool on_node = hit.card != nullptr && !hit.card->is_start();
  if (hit.group == nullptr && !on_node) {
    if (hit.card == nullptr) return add_node_here(stage, tools_);
    if (!stage.editor.read_only())
      tools_.picker.open({.at = hit.card->box.moved({0, card_size.y}).bottom(), .parent = hit.card->id});
    return {};
  }
  if (!on_node && stage.editor.read_only()) return {};
  ImGui::OpenPopup(node_menu);
  const EntityId& id = on_node ? hit.card->id : hit.group->id;
  const bool on_wire = hit.part == Part::wire || hit.part == Part::cutter;
  return !on_wire && stage.editor.selection.contains(id) ? EditorIntents{} : EditorIntents{intent::Select{{id}}};
}

}  // namespace tandem::ui
