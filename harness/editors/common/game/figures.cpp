#include "harness/editors/common/game/figures.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;
constexpr ImU32 figure_ink = colour::rgb(0x14161c);
constexpr arena::Steps flash_length = 10;

/// Shapes in units of the figure's radius, from its middle.
struct Pen {
  ImDrawList& list;
  ImVec2 middle;
  float radius = 0;
  ImVec2 facing;
  bool struck = false;
  bool dead = false;

  ImVec2 at(ImVec2 offset) const { return middle + offset * radius; }

  void blob(ImVec2 offset, ImVec2 size, ImU32 fill) const {
    list.AddEllipseFilled(at(offset), (size.x * radius) + 1, (size.y * radius) + 1, figure_ink);
    list.AddEllipseFilled(at(offset), size.x * radius, size.y * radius, struck ? colour::white : fill);
  }

  void eye(ImVec2 offset, float size) const {
    list.AddCircleFilled(at(offset), size * radius, colour::white);
    if (!dead) {
      list.AddCircleFilled(at(offset + facing * size * 0.4F), size * radius * 0.55F, figure_ink);
      return;
    }
    for (const ImVec2 arm : {ImVec2{size, size}, ImVec2{size, -size}}) {
      list.AddLine(at(offset - arm * 0.6F), at(offset + arm * 0.6F), figure_ink, 1.5F);
    }
  }

  void eyes(ImVec2 offset, float apart, float size) const {
    eye(offset - ImVec2{apart, 0}, size);
    eye(offset + ImVec2{apart, 0}, size);
  }
};

ImVec2 on_circle(float fraction) { return {std::cos(fraction * turn), std::sin(fraction * turn)}; }

void slime(const Pen& pen, float bounce) {
  pen.blob({0, -0.35F - bounce}, {0.55F, 0.6F}, colour::rgb(0x63d471));
  pen.blob({0, 0.1F}, {1 - bounce, 0.75F + bounce}, colour::rgb(0x63d471));
  pen.eyes(pen.facing * 0.25F, 0.33F, 0.24F);
}

void turtleshell(const Pen& pen, float bounce) {
  for (int foot = 0; foot < 4; ++foot) {
    pen.blob(on_circle((static_cast<float>(foot) / 4) + 0.125F + (bounce / 4)) * 0.85F, {0.25F, 0.25F},
             colour::rgb(0xd9c27a));
  }
  pen.blob(pen.facing * 0.95F, {0.42F, 0.42F}, colour::rgb(0xd9c27a));
  pen.blob({0, 0}, {0.82F, 0.82F}, colour::rgb(0x3f8fd6));
  for (int spike = 0; spike < 5; ++spike) {
    const ImVec2 base = on_circle(static_cast<float>(spike) / 5) * 0.45F;
    pen.list.AddTriangleFilled(pen.at(base + ImVec2{0, -0.25F}), pen.at(base + ImVec2{0.16F, 0.12F}),
                               pen.at(base + ImVec2{-0.16F, 0.12F}), colour::white);
  }
  pen.eyes(pen.facing * 1.05F, 0.17F, 0.15F);
}

void beholder(const Pen& pen, float bounce) {
  for (int stalk = 0; stalk < 4; ++stalk) {
    const ImVec2 tip = on_circle(0.57F + (0.12F * static_cast<float>(stalk)) + (bounce / 6)) * 1.3F;
    pen.list.AddLine(pen.at({}), pen.at(tip), colour::rgb(0xb77ae6), pen.radius * 0.16F);
    pen.eye(tip, 0.19F);
  }
  pen.blob({0, bounce}, {0.88F, 0.88F}, colour::rgb(0xb77ae6));
  pen.eye(ImVec2{0, bounce} + pen.facing * 0.15F, 0.5F);
}

void player(const Pen& pen, float bounce) {
  const ImVec2 side{-pen.facing.y, pen.facing.x};
  pen.list.AddLine(pen.at(side * 0.7F), pen.at(side * 0.7F + pen.facing * 1.4F), colour::text, pen.radius * 0.18F);
  pen.blob({0, 0.3F}, {0.7F, 0.6F}, colour::rgb(0xe8743b));
  pen.blob({0, -0.4F - bounce}, {0.52F, 0.52F}, colour::rgb(0xf5d0a9));
  pen.eyes(ImVec2{0, -0.4F - bounce} + pen.facing * 0.15F, 0.2F, 0.15F);
}

}  // namespace

void draw_figure(ImDrawList& list, ImVec2 middle, float radius, arena::Role role, const arena::Body& body,
                 arena::Steps now) {
  const auto seconds = static_cast<float>(arena::seconds_of(now));
  const bool walking = now - body.moved < 2 || body.animation == "walk";
  const bool lunging = now - body.swung < flash_length;
  const ImVec2 facing{static_cast<float>(body.facing.x), static_cast<float>(body.facing.y)};
  const Pen pen{.list = list,
                .middle = middle + facing * (lunging ? radius / 2 : 0),
                .radius = radius,
                .facing = facing,
                .struck = now - body.hit < flash_length,
                .dead = body.animation == "die" || (body.health <= 0 && role == arena::Role::player)};
  const float bounce = pen.dead ? 0 : std::sin(seconds * turn * (walking ? 3 : 0.7F)) * (walking ? 0.12F : 0.05F);

  list.AddEllipseFilled(middle + ImVec2{0, radius * 0.75F}, radius, radius * 0.35F, colour::faded(figure_ink, 0.35F));
  constexpr std::array drawings{slime, turtleshell, beholder, player};
  drawings.at(static_cast<std::size_t>(role))(pen, bounce);
  for (int star = 0; star < 3 && body.animation == "dizzy"; ++star) {
    const ImVec2 orbit = on_circle(seconds + (static_cast<float>(star) / 3));
    list.AddNgonFilled(pen.at({orbit.x * 0.8F, (orbit.y * 0.25F) - 1.1F}), radius * 0.2F, colour::warning, 4);
  }
}

}  // namespace tandem::ui
