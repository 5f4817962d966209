#include "tasks/arena/world.hpp"

#include <algorithm>
#include <utility>

namespace tandem::arena {
namespace {

constexpr double stroll_speed = 1.2;
constexpr Steps swing_interval = steps_per_second * 2 / 5;
/// The game is for trying trees out, so nobody but a tree's character stays down.
constexpr Steps recovery_time = 3 * steps_per_second;

}  // namespace

World::World(const Level& level) : level_{&level}, coins_{level.coins} {
  for (const Role role : roles) {
    const std::vector<Vec>& route = level.route(role);
    (*this)[role] = route.empty() ? Body{.gone = true} : Body{.at = route.front()};
  }
  for (const Guard& guard : level.guards) guards_.push_back({.at = guard.route.front(), .facing = guard.facing});
}

bool World::sees(const Body& body, Vec point) const {
  const Vec towards = point - body.at;
  const double far = length(towards);
  const bool in_cone = far <= view_range && dot(towards, body.facing) >= view_cosine * far;
  return (in_cone || far <= touch_range) && level_->terrain.in_sight(body.at, point);
}

bool World::guard_sees(Vec point) const {
  return std::ranges::any_of(guards_, [&](const Body& guard) { return sees(guard, point); });
}

bool World::help_called(Role listener) const {
  return std::ranges::any_of(characters, [&](Role role) { return role != listener && calling((*this)[role]); });
}

void World::walk(Body& body, Vec heading, double metres) const {
  if (body.moved == now_ || metres <= 0) return;
  body.facing = direction(heading, body.facing);
  const Vec to = level_->terrain.slide(body.at, body.facing * metres);
  if (to != body.at) body.moved = now_;
  body.at = to;
}

void World::walk_to(Body& body, Vec goal, double metres_per_second) const {
  if (body.moved == now_) return;
  const Vec leg = level_->terrain.waypoint(body.at, goal) - body.at;
  walk(body, leg, std::min(metres_per_second / steps_per_second, length(leg)));
}

void World::strike(Body& attacker, Body& victim, double damage) const {
  attacker.swung = now_;
  if (victim.gone || distance(attacker.at, victim.at) > reach || !level_->terrain.in_sight(attacker.at, victim.at))
    return;
  attacker.landed = victim.hit = now_;
  victim.health = std::max(victim.health - damage, 0.0);
  if (damage > 0) attacker.damaged_before = std::exchange(attacker.damaged, now_);
}

void World::advance(Input input, Role run_by_tree) {
  ++now_;
  move_player(input, run_by_tree);
  for (const Role role : roles) {
    if (role == run_by_tree || (*this)[role].gone) continue;
    Body& body = (*this)[role];
    if (body.health <= 0 && now_ - body.hit >= recovery_time) body.health = full_health;
    if (role != Role::player) follow_habit(role);
  }
  for (std::size_t index = 0; index < guards_.size(); ++index) patrol(guards_[index], level_->guards[index].route);
  if (now_ % glance_interval == 0 && fate_ == Fate::undecided) settle_fate();
}

void World::settle_fate() {
  const Vec player = (*this)[Role::player].at;
  const auto at_hand = [&](Vec thing) { return distance(player, thing) <= pickup_range; };
  if (guard_sees(player)) {
    fate_ = Fate::seen;
    return;
  }
  std::erase_if(coins_, at_hand);
  if (std::ranges::any_of(level_->exits, at_hand)) fate_ = Fate::escaped;
}

void World::move_player(Input input, Role run_by_tree) {
  Body& player = (*this)[Role::player];
  if (input.x != 0 || input.y != 0) walk(player, {1.0 * input.x, 1.0 * input.y}, player_speed / steps_per_second);
  if (!input.attack || now_ - player.swung < swing_interval) return;
  // What a blow costs a tree's character is for its tree to say.
  for (const Role role : characters) strike(player, (*this)[role], role == run_by_tree ? 0 : 1);
}

/// Far less than any task asks, so that watching one character gives away no later task's answer.
void World::follow_habit(Role role) {
  Body& body = (*this)[role];
  if (role == Role::beholder && body.hit == now_) body.calls_until = now_ + call_length;
  patrol(body, level_->route(role));
}

void World::patrol(Body& body, const std::vector<Vec>& route) const {
  if (distance(body.at, route[body.route_index]) < body_radius)
    body.route_index = (body.route_index + 1) % route.size();
  if (route.size() > 1) walk_to(body, route[body.route_index], stroll_speed);
}

}  // namespace tandem::arena
