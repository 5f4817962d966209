#include "harness/editors/common/game/arena_painter.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "harness/editors/common/game/figures.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

/// Figures are drawn larger than their bodies are, so that they have faces even in a small panel.
constexpr float figure_metres = 0.8F;
/// Less so in a scene, whose gaps can be narrow.
constexpr float scene_figure_metres = 0.55F;
constexpr float scale_for_all_names = 25;
constexpr std::size_t steps_per_path_point = 6;
constexpr arena::Steps swing_length = 10;

/// Rays from the body, each as far as it can see.
void view_cone(const ArenaPainter& painter, const arena::World& world, const arena::Body& body, ImU32 ink) {
  constexpr int rays = 24;
  constexpr int halvings = 7;
  const double half_angle = std::acos(arena::view_cosine);
  const double heading = std::atan2(body.facing.y, body.facing.x);
  const ImDrawListFlags flags = std::exchange(painter.list.Flags, ImDrawListFlags_AllowVtxOffset & painter.list.Flags);
  ImVec2 previous;
  for (int ray = 0; ray <= rays; ++ray) {
    const double angle = heading + (half_angle * ((2.0 * ray / rays) - 1));
    const arena::Vec along{std::cos(angle), std::sin(angle)};
    double far = 0;
    for (int halving = 1; halving <= halvings; ++halving) {
      const double further = far + std::ldexp(arena::view_range, -halving);
      if (world.level().terrain.in_sight(body.at, body.at + along * further)) far = further;
    }
    const ImVec2 end = painter.at(body.at + along * far);
    if (ray > 0) painter.list.AddTriangleFilled(painter.at(body.at), previous, end, ink);
    previous = end;
  }
  painter.list.Flags = flags;
  painter.list.AddCircleFilled(painter.at(body.at), static_cast<float>(arena::touch_range) * painter.scale, ink);
}

void health_bar(ImDrawList& list, ImVec2 middle, float width, double health) {
  const auto share = static_cast<float>(std::clamp(health / arena::full_health, 0.0, 1.0));
  const ImVec2 min = middle - ImVec2{width / 2, 2};
  list.AddRectFilled(min - ImVec2{1, 1}, min + ImVec2{width + 1, 5}, colour::canvas, 2);
  list.AddRectFilled(min, min + ImVec2{width * share, 4}, share > 0.5F ? colour::success : colour::danger, 2);
}

void signs(const ArenaPainter& painter, const arena::World& world, arena::Role role, bool own) {
  const arena::Body& body = world[role];
  const ImVec2 middle = painter.at(body.at);
  const float radius = painter.scale * figure_metres;
  health_bar(painter.list, middle - ImVec2{0, (radius * 1.5F) + 4}, radius * 2.2F, body.health);
  std::string name{role == arena::Role::player ? tr("You") : name_of(role)};
  // A variable can give any text for an animation.
  const std::string animation =
      std::ranges::count(arena::animations, body.animation) > 0 ? tr(body.animation) : std::string{body.animation};
  if (own) name += fmt::format(" {:.3g}{}{}", body.health, animation.empty() ? "" : " · ", animation);
  if (own || role == arena::Role::player || painter.scale > scale_for_all_names)
    painter.caption(middle + ImVec2{0, radius}, body.hidden ? tr("{}, hidden", name) : name,
                    own ? colour::white : colour::dim);

  if (world.now() - body.swung < swing_length) {
    painter.list.AddCircle(middle, painter.scale * static_cast<float>(arena::reach), colour::faded(colour::white, 0.6F),
                           0, 2);
  }
  const ImVec2 above = middle - ImVec2{0, (radius * 1.5F) + 9};
  if (world.now() - body.spoke < arena::speech_length) {
    tag(above, {0.5F, 1}, excerpt(body.speech), colour::white);
  } else if (world.calling(body)) {
    tag(above, {0.5F, 1}, fmt::format("{} {}", icon::bullhorn, tr("Help!")), colour::warning);
  }
}

}  // namespace

void ArenaPainter::caption(ImVec2 top, const std::string& words, ImU32 ink) const {
  const WithFont small{Face::small};
  const ImVec2 corner = ImFloor(top - ImVec2{ImGui::CalcTextSize(words.c_str()).x / 2, 0});
  list.AddText(corner + ImVec2{1, 1}, colour::canvas, words.c_str());
  list.AddText(corner, ink, words.c_str());
}

void ArenaPainter::level(const arena::Level& level) const {
  const arena::Vec size = level.terrain.size();
  list.AddRectFilled(at({}), at(size), colour::rgb(0x2b4431));
  for (int row = 0; 2 * row < size.y; ++row) {
    for (int column = row % 2; 2 * column < size.x; column += 2) {
      const arena::Vec corner{2.0 * column, 2.0 * row};
      list.AddRectFilled(at(corner), at({std::min(corner.x + 2, size.x), std::min(corner.y + 2, size.y)}),
                         colour::rgb(0x2f4a35));
    }
  }
  for (const auto& [ink, drop] :
       {std::pair{colour::rgb(0x4d505a), scale / 4}, std::pair{colour::rgb(0x858a98), 0.0F}}) {
    for (const arena::Wall& wall : level.terrain.walls()) {
      const auto [first, second, third, fourth] = wall.corners();
      const ImVec2 down{0, drop};
      list.AddQuadFilled(at(first) + down, at(second) + down, at(third) + down, at(fourth) + down, ink);
    }
  }
  for (const arena::Vec exit : level.exits) {
    list.AddCircleFilled(at(exit), scale * static_cast<float>(arena::pickup_range),
                         colour::faded(colour::success, 0.8F));
    caption(at(exit) - ImVec2{0, em(0.5F)}, icon::flag, colour::white);
  }
  for (const auto& [name, place] : level.places) {
    list.AddCircleFilled(at(place), scale * 0.9F, colour::rgb(0x6b5a3e));
    caption(at(place) - ImVec2{0, em(0.5F)}, icon::flag, colour::warning);
    caption(at(place) - ImVec2{0, (scale * 0.9F) + em()}, arena::place_name(name), colour::dim);
  }
}

void ArenaPainter::path(std::span<const arena::Vec> points, ImU32 ink, bool dashed) const {
  const std::size_t stride = steps_per_path_point * (dashed ? 2 : 1);
  for (std::size_t end = steps_per_path_point; end < points.size(); end += stride) {
    const arena::Vec from = points[end - steps_per_path_point];
    if (from != points[end]) list.AddLine(at(from), at(points[end]), ink, 2);
  }
}

void ArenaPainter::guards_and_coins(const arena::World& world) const {
  list.PushClipRect(at({}), at(world.level().terrain.size()), true);
  for (const arena::Body& guard : world.guards()) view_cone(*this, world, guard, colour::faded(colour::danger, 0.22F));
  list.PopClipRect();
  for (const arena::Vec coin : world.coins()) {
    list.AddCircleFilled(at(coin), scale * 0.33F, colour::rgb(0xb8862b));
    list.AddCircleFilled(at(coin), scale * 0.25F, colour::rgb(0xffd75e));
  }
  for (const arena::Body& guard : world.guards())
    draw_figure(list, at(guard.at), scale * scene_figure_metres, arena::Role::beholder, guard, world.now());
}

void ArenaPainter::bodies(const arena::World& world, arena::Role own) const {
  if (world.level().route(own).empty()) {
    const arena::Body& player = world[arena::Role::player];
    guards_and_coins(world);
    draw_figure(list, at(player.at), scale * scene_figure_metres, arena::Role::player, player, world.now());
    return;
  }
  list.PushClipRect(at({}), at(world.level().terrain.size()), true);
  for (const arena::Role role : arena::characters) {
    const ImU32 ink = role == own ? colour::faded(colour::warning, 0.2F) : colour::faded(colour::white, 0.04F);
    if (!world[role].gone) view_cone(*this, world, world[role], ink);
  }
  list.PopClipRect();
  std::vector<arena::Role> present{arena::roles.begin(), arena::roles.end()};
  std::erase_if(present, [&](arena::Role role) { return world[role].gone; });
  std::ranges::sort(present, {}, [&](arena::Role role) { return std::pair{world[role].at.y, role}; });
  for (const arena::Role role : present)
    draw_figure(list, at(world[role].at), scale * figure_metres, role, world[role], world.now());
  for (const arena::Role role : present) signs(*this, world, role, role == own);
}

}  // namespace tandem::ui
