#include "tasks/arena/terrain.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace tandem::arena {
namespace {

constexpr double unreachable = std::numeric_limits<double>::infinity();
/// Corners lie a little further out than a body needs, and lines are tested a little further in, so that rounding
/// never leaves a body that hugs a wall with nowhere to go.
constexpr double corner_margin = body_radius + 0.15;
constexpr double walking_margin = body_radius - 0.01;

/// Narrows the part of a segment, from `enter` to `leave`, to what lies between two parallel sides.
bool clip(double from, double move, double low, double high, double& enter, double& leave) {
  if (move == 0) return from > low && from < high;
  const auto [near, far] = std::minmax({(low - from) / move, (high - from) / move});
  enter = std::max(enter, near);
  leave = std::min(leave, far);
  return enter < leave;
}

}  // namespace

std::array<Vec, 4> Wall::corners(double margin) const {
  const Vec low = min - Vec{margin, margin};
  const Vec high = max + Vec{margin, margin};
  return {to_world(low), to_world({high.x, low.y}), to_world(high), to_world({low.x, high.y})};
}

bool Wall::covers(Vec point, double margin) const {
  const Vec at = to_local(point);
  return at.x > min.x - margin && at.x < max.x + margin && at.y > min.y - margin && at.y < max.y + margin;
}

Terrain::Terrain(Vec size, std::vector<Wall> walls, Ways ways) : size_{size}, walls_{std::move(walls)} {
  if (ways == Ways::straight) return;
  for (const Wall& wall : walls_) {
    std::ranges::copy_if(wall.corners(corner_margin), std::back_inserter(corners_), [&](Vec at) { return free(at); });
  }
  for (const Vec from : corners_) {
    auto& row = spans_.emplace_back();
    for (const Vec to : corners_) row.push_back(clear(from, to, walking_margin) ? distance(from, to) : unreachable);
  }
  // Floyd (1962).
  for (std::size_t via = 0; via < spans_.size(); ++via) {
    for (auto& row : spans_) {
      for (std::size_t to = 0; to < row.size(); ++to) row[to] = std::min(row[to], row[via] + spans_[via][to]);
    }
  }
}

bool Terrain::free(Vec at) const {
  const auto covers = [&](const Wall& wall) { return wall.covers(at, body_radius); };
  return at.x >= body_radius && at.x <= size_.x - body_radius && at.y >= body_radius && at.y <= size_.y - body_radius &&
         std::ranges::none_of(walls_, covers);
}

bool Terrain::clear(Vec from, Vec to, double margin) const {
  return std::ranges::none_of(walls_, [&](const Wall& wall) {
    double enter = 0;
    double leave = 1;
    const Vec start = wall.to_local(from);
    const Vec move = wall.to_local(to) - start;
    return clip(start.y, move.y, wall.min.y - margin, wall.max.y + margin, enter, leave) &&
           clip(start.x, move.x, wall.min.x - margin, wall.max.x + margin, enter, leave);
  });
}

Vec Terrain::slide(Vec from, Vec move) const {
  for (const Vec attempt : {move, Vec{move.x, 0}, Vec{0, move.y}}) {
    if (free(from + attempt)) return from + attempt;
  }
  return from;
}

Vec Terrain::waypoint(Vec from, Vec to) const {
  if (clear(from, to, walking_margin)) return to;
  std::vector<std::pair<std::size_t, double>> last_legs;
  last_legs.reserve(corners_.size());
  for (std::size_t last = 0; last < corners_.size(); ++last) {
    if (clear(corners_[last], to, walking_margin)) last_legs.emplace_back(last, distance(corners_[last], to));
  }
  Vec best = to;
  double shortest = unreachable;
  for (std::size_t first = 0; first < corners_.size(); ++first) {
    const double first_leg = distance(from, corners_[first]);
    double whole = unreachable;
    for (const auto& [last, leg] : last_legs) whole = std::min(whole, first_leg + spans_[first][last] + leg);
    if (first_leg < 1e-6 || whole >= shortest || !clear(from, corners_[first], walking_margin)) continue;
    best = corners_[first];
    shortest = whole;
  }
  return best;
}

}  // namespace tandem::arena
