#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/arena/terrain.hpp"

namespace tandem::arena {

/// Everyone in the arena.
enum class Role : std::uint8_t { slime, turtleshell, beholder, player };
inline constexpr std::array roles{Role::slime, Role::turtleshell, Role::beholder, Role::player};
inline constexpr std::array characters{Role::slime, Role::turtleshell, Role::beholder};

/// As a target and in files: "turtleshell".
std::string_view id_of(Role role);
/// "TurtleShell"
std::string_view name_of(Role role);

struct Level {
  Terrain terrain;
  std::map<std::string, Vec, std::less<>> places;
  /// By role: where each starts, then the other points that it patrols while no tree runs it.
  std::array<std::vector<Vec>, roles.size()> routes;

  const std::vector<Vec>& route(Role role) const { return routes.at(static_cast<std::size_t>(role)); }
};

/// The level of a task that has none of its own.
const Level& usual_level();

}  // namespace tandem::arena
