#include "harness/editors/scene/canvas/handling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "harness/editors/common/canvas/navigation.hpp"
#include "harness/editors/scene/canvas/scene_painter.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/editors/scene/panels/library.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

constexpr float handle_radius = 9;  ///< In pixels, as is the next.
constexpr float handle_offset = 22;

/// Where on the canvas the selection can be turned and sized.
struct Handles {
  std::optional<Point> turn;
  std::optional<Point> size;
};

const Piece* only_piece(const SceneStage& stage) {
  const auto& selection = stage.editor.selection;
  const Piece* piece = selection.size() == 1 ? stage.scene.find(*selection.begin()) : nullptr;
  return piece != nullptr && piece->prefab->use != Use::group ? piece : nullptr;
}

Handles handles_of(const SceneStage& stage) {
  const std::optional<Box> box = stage.drawing.around(stage.editor.selection);
  if (!box || !stage.editor.may_change(right::scene)) return {};
  const double offset = handle_offset / stage.lens.viewport.zoom;
  const Piece* piece = only_piece(stage);
  if (piece == nullptr) return {.turn = Point{box->top().x, box->min.y - offset}, .size = box->max};
  if (!piece->prefab->turns()) return {};
  const arena::Wall shape = footprint(*piece->prefab, piece->pose);
  const arena::Vec middle = as_vec(piece->pose.position);
  const double beyond = offset / units_per_metre;
  if (!piece->prefab->scales()) return {.turn = on_canvas(shape.to_world({shape.max.x + beyond, middle.y}))};
  return {.turn = on_canvas(shape.to_world({middle.x, shape.min.y - beyond})),
          .size = on_canvas(shape.to_world(shape.max))};
}

bool under_pointer(const SceneStage& stage, const std::optional<Point>& handle) {
  return handle && distance(as_vec(*handle), as_vec(stage.pointer())) * stage.lens.viewport.zoom <= handle_radius;
}

void draw_handle(const SceneStage& stage, const std::optional<Point>& handle, const char* symbol, const char* name,
                 bool idle) {
  if (!handle) return;
  const ImVec2 at = stage.lens.to_screen(*handle);
  const bool hovered = idle && ImGui::IsItemHovered() && under_pointer(stage, handle);
  ImGui::GetWindowDrawList()->AddCircleFilled(at, handle_radius, hovered ? colour::white : colour::accent);
  {
    const WithFont small{Face::small};
    ImGui::GetWindowDrawList()->AddText(at - (ImGui::CalcTextSize(symbol) / 2), colour::canvas, symbol);
  }
  probe::rectangle(name, at - ImVec2{4, 4}, at + ImVec2{4, 4});
  if (hovered) tooltip(name);
}

void draw_selection(const SceneStage& stage, const Scene& scene) {
  for (const EntityId& id : stage.editor.selection) {
    const Piece* piece = scene.find(id);
    if (piece == nullptr) continue;
    if (piece->prefab->use == Use::group) Painter{stage.lens}.outline(piece->box, colour::accent);
    if (piece->prefab->use != Use::group) paint_edge(*piece->prefab, piece->pose, stage.lens, colour::accent);
  }
}

/// A press takes a whole group, unless it is a second press or something in that group is selected already.
EntityId picked(const SceneStage& stage, const Piece& piece) {
  const Document& document = stage.editor.document();
  const auto& selection = stage.editor.selection;
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) return piece.id;
  for (EntityId above = piece.id; !above.empty(); above = document.parent(above)) {
    if (selection.contains(above) && (above == piece.id || prefab_of(document, above).use == Use::group)) return above;
  }
  const EntityId group = outermost_group(document, piece.id);
  const auto inside = [&](const EntityId& id) { return outermost_group(document, id) == group; };
  return std::ranges::any_of(selection, inside) ? piece.id : group;
}

bool may_move(const Editor& editor, const Poses& poses) {
  const auto is_locked = [&](const auto& one) {
    return lock_over(editor.desk.workspace().locks, editor.document(), editor.desk.seat(), one.first).has_value();
  };
  return editor.may_change(right::scene) && std::ranges::none_of(poses, is_locked);
}

double bearing(arena::Vec towards) { return std::atan2(towards.y, towards.x) * 180 / std::numbers::pi; }

void publish_pieces(const SceneStage& stage) {
  if (!probe::enabled()) return;
  const Box& ground_box = stage.scene.ground;
  probe::rectangle("Ground", stage.lens.to_screen(ground_box.min), stage.lens.to_screen(ground_box.max));
  for (const Piece& piece : stage.scene.pieces) {
    const auto& [at, rotation, scale] = piece.pose;
    probe::rectangle("Object " + piece.id.text, stage.lens.to_screen(piece.box.min),
                     stage.lens.to_screen(piece.box.max));
    probe::value("Title " + piece.id.text, piece.title);
    probe::value("Pose " + piece.id.text,
                 fmt::format("{:g} {:g} {:g} {:g} {:g}", at.x, at.y, rotation, scale.x, scale.y));
    probe::value("Parent " + piece.id.text, stage.editor.document().parent(piece.id).text);
    probe::value("Notes " + piece.id.text, std::to_string(piece.open_notes));
  }
}

}  // namespace

arena::Vec pivot_of(const SceneStage& stage) {
  if (const Piece* piece = only_piece(stage)) return as_vec(piece->pose.position);
  return snapped(on_ground(stage.drawing.around(stage.editor.selection).value_or(Box{}).centre()));
}

EditorIntents Handling::draw(const SceneStage& stage) {
  EditorIntents intents = ImGui::IsItemClicked() && !hand_held() ? begin(stage) : EditorIntents{};
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) *this = {};
  if (!held_.empty() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) wanted_ = follow_pointer(stage);
  dragged_ = may_move(stage.editor, wanted_) ? wanted_ : Poses{};

  const std::optional<Scene> changing =
      dragged_.empty() ? std::nullopt : std::optional{make_scene(stage.editor.document(), dragged_)};
  const Scene& scene = changing ? *changing : stage.scene;
  paint_scene(scene, stage.lens);
  draw_selection(stage, scene);
  if (grip_ == Grip::boxing) Painter{stage.lens}.shade(Box::between(from_, stage.pointer()), colour::accent);
  const Handles handles = dragged_.empty() ? handles_of(stage) : Handles{};
  draw_handle(stage, handles.turn, icon::redo, tr("Drag to turn"), !active());
  draw_handle(stage, handles.size, icon::expand, tr("Drag to size"), !active());
  publish_pieces(stage);

  append(intents, accept_prefab(stage));
  if (active() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) append(intents, end(stage));
  return intents;
}

EditorIntents Handling::begin(const SceneStage& stage) {
  const Editor& editor = stage.editor;
  const Handles handles = handles_of(stage);
  std::set<EntityId> selection = editor.selection;
  from_ = stage.pointer();
  pivot_ = pivot_of(stage);
  if (under_pointer(stage, handles.turn) || under_pointer(stage, handles.size)) {
    grip_ = under_pointer(stage, handles.turn) ? Grip::turning : Grip::sizing;
  } else if (const Piece* piece = stage.scene.piece_at(from_)) {
    const EntityId id = picked(stage, *piece);
    if (!extending() && !selection.contains(id)) selection.clear();
    if (!selection.insert(id).second && extending()) selection.erase(id);
    grip_ = Grip::moving;
    grabbed_ = piece->id;
  } else {
    if (!extending()) selection.clear();
    grip_ = Grip::boxing;
  }
  if (grip_ != Grip::boxing) held_ = poses_under(editor.document(), selection);
  return {intent::Select{selection}};
}

Poses Handling::follow_pointer(const SceneStage& stage) const {
  const arena::Vec from = on_ground(from_);
  const arena::Vec to = on_ground(stage.pointer());
  if (grip_ == Grip::sizing) return resized(stage);
  if (grip_ == Grip::turning)
    return turned(held_, pivot_,
                  std::round((bearing(to - pivot_) - bearing(from - pivot_)) / snap_degrees) * snap_degrees);
  const arena::Vec was = as_vec((held_.contains(grabbed_) ? held_.at(grabbed_) : held_.begin()->second).position);
  return moved(held_, snapped(was + (to - from)) - was);
}

/// One solid stretches from its opposite corner. Several grow alike from their middle.
Poses Handling::resized(const SceneStage& stage) const {
  const arena::Vec to = on_ground(stage.pointer());
  if (held_.size() > 1) {
    const double factor = distance(to, pivot_) / std::max(distance(on_ground(from_), pivot_), snap_m);
    return scaled(held_, pivot_, std::max(std::round(factor * 10) / 10, 0.1));
  }
  auto [id, pose] = *held_.begin();
  const Prefab& prefab = prefab_of(stage.editor.document(), id);
  const arena::Wall shape = footprint(prefab, pose);
  const arena::Vec wanted = snapped(shape.to_local(to) - shape.min);
  const arena::Vec size{std::max(wanted.x, thinnest_m), std::max(wanted.y, thinnest_m)};
  pose.position = as_point(shape.to_world(shape.min + (size * 0.5)));
  pose.scale = {size.x / prefab.size.x, size.y / prefab.size.y};
  return {{id, pose}};
}

EditorIntents Handling::end(const SceneStage& stage) {
  const Handling ended = std::exchange(*this, {});
  if (!ended.wanted_.empty()) return {intent::SetPoses{ended.wanted_}};
  if (ended.grip_ != Grip::boxing) return {};
  intent::Select select{stage.editor.selection};
  const Box box = Box::between(ended.from_, stage.pointer());
  for (const Piece& piece : stage.scene.pieces) {
    if (piece.prefab->use != Use::group && box.contains(piece.box.centre()))
      select.ids.insert(outermost_group(stage.editor.document(), piece.id));
  }
  return {select};
}

}  // namespace tandem::ui
