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

/// Walks from point to point of its route, or stands and looks one way if that has only one.
struct Guard {
  std::vector<Vec> route;
  Vec facing;
};

struct Level {
  Terrain terrain;
  std::map<std::string, Vec, std::less<>> places;
  /// By role: where each starts, then the other points that it patrols while no tree runs it. A character with
  /// none is absent.
  std::array<std::vector<Vec>, roles.size()> routes;

  // Only a level that is made from a scene has these.
  std::vector<Guard> guards;
  std::vector<Vec> exits;
  std::vector<Vec> coins;

  const std::vector<Vec>& route(Role role) const { return routes.at(static_cast<std::size_t>(role)); }
};

/// The level of a task that has none of its own.
const Level& usual_level();

/// The usual level's places are translated. Any other name is a researcher's own.
std::string place_name(const std::string& place);

}  // namespace tandem::arena
