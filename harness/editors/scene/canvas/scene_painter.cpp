#include "harness/editors/scene/canvas/scene_painter.hpp"

#include <fmt/format.h>

#include "harness/editors/common/game/arena_painter.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

/// Below this zoom, names would cover the things that they name.
constexpr double naming_zoom = 0.3;

ArenaPainter painter_for(const Lens& lens) {
  return {.origin = lens.to_screen({}), .scale = lens.scaled(units_per_metre)};
}

std::array<ImVec2, 4> corners_of(const Prefab& prefab, const Pose& pose, const Lens& lens) {
  const auto corners = footprint(prefab, prefab.scales() ? pose : Pose{.position = pose.position}).corners();
  std::array<ImVec2, 4> on_screen;
  std::ranges::transform(corners, on_screen.begin(),
                         [&](arena::Vec corner) { return lens.to_screen(on_canvas(corner)); });
  return on_screen;
}

void paint_route(const ArenaPainter& painter, const std::vector<arena::Vec>& route) {
  for (std::size_t leg = 0; route.size() > 1 && leg < route.size(); ++leg)
    painter.list.AddLine(painter.at(route[leg]), painter.at(route[(leg + 1) % route.size()]),
                         colour::faded(colour::warning, 0.6F), 1.5F);
}

void paint_symbol(ImVec2 middle, const char* symbol, ImU32 ink) {
  ImGui::GetWindowDrawList()->AddText(middle - (ImGui::CalcTextSize(symbol) / 2), ink, symbol);
}

void paint_labels(const Piece& piece, const Lens& lens) {
  const bool group = piece.prefab->use == Use::group;
  const bool landmark = piece.prefab->use == Use::start || piece.prefab->use == Use::exit;
  if (lens.viewport.zoom >= naming_zoom && (group || landmark || piece.title != tr(piece.prefab->name))) {
    const Point at = group ? piece.box.min : piece.box.bottom();
    tag(lens.to_screen(at), group ? ImVec2{0, 1} : ImVec2{0.5F, -0.2F}, excerpt(piece.title),
        colour::faded(colour::text, 0.8F));
  }
  if (piece.open_notes > 0) {
    tag(lens.to_screen({piece.box.min.x, piece.box.centre().y}), {1.1F, 0.5F},
        fmt::format("{} {}", icon::note, piece.open_notes), colour::warning);
  }
}

}  // namespace

const char* icon_of(const Prefab& prefab) {
  constexpr std::array icons{icon::cube, icon::eye,  icon::marker, icon::circle,
                             icon::user, icon::flag, icon::group};  // By Use.
  return prefab.scales() && prefab.size.x != prefab.size.y ? icon::minus
                                                           : icons.at(static_cast<std::size_t>(prefab.use));
}

ImU32 colour_of(const Prefab& prefab) {
  constexpr std::array inks{colour::dim,    colour::danger,  colour::warning, colour::warning,
                            colour::accent, colour::success, colour::dim};  // By Use.
  return inks.at(static_cast<std::size_t>(prefab.use));
}

void paint_scene(const Scene& scene, const Lens& lens) {
  const ArenaPainter painter = painter_for(lens);
  painter.level(scene.level);
  for (const arena::Guard& guard : scene.level.guards) paint_route(painter, guard.route);
  for (const Piece& piece : scene.pieces) {
    const ImVec2 middle = painter.at(as_vec(piece.pose.position));
    const float radius = painter.scale * static_cast<float>(piece.prefab->size.x) / 2;
    const Use use = piece.prefab->use;
    if (use == Use::group) {
      painter.list.AddRect(lens.to_screen(piece.box.min), lens.to_screen(piece.box.max),
                           colour::faded(colour::text, 0.35F), 4);
    } else if (use == Use::waypoint || use == Use::start || use == Use::guard) {
      painter.list.AddCircleFilled(middle, radius, colour::faded(colour_of(*piece.prefab), 0.3F));
      painter.list.AddCircle(middle, radius, colour_of(*piece.prefab), 0, 1.5F);
      if (const WithFont small{Face::small}; lens.viewport.zoom >= naming_zoom)
        paint_symbol(middle, icon_of(*piece.prefab), colour::white);
    }
  }
  painter.guards_and_coins(arena::World{scene.level});
  for (const Piece& piece : scene.pieces) paint_labels(piece, lens);
}

void paint_edge(const Prefab& prefab, const Pose& pose, const Lens& lens, ImU32 ink) {
  ImGui::GetWindowDrawList()->AddPolyline(corners_of(prefab, pose, lens).data(), 4, ink, ImDrawFlags_Closed, 2);
}

void paint_ghost(const Prefab& prefab, const Pose& pose, const Lens& lens, ImU32 ink) {
  if (prefab.use == Use::group) return;
  ImGui::GetWindowDrawList()->AddConvexPolyFilled(corners_of(prefab, pose, lens).data(), 4, colour::faded(ink, 0.55F));
  paint_edge(prefab, pose, lens, ink);
  if (!prefab.scales()) paint_symbol(lens.to_screen(on_canvas(as_vec(pose.position))), icon_of(prefab), colour::white);
}

}  // namespace tandem::ui
