#include "tasks/arena/level.hpp"

#include "support/translation.hpp"

namespace tandem::arena {

std::string_view id_of(Role role) {
  constexpr std::array<std::string_view, roles.size()> ids{"slime", "turtleshell", "beholder", "player"};
  return ids.at(static_cast<std::size_t>(role));
}

std::string_view name_of(Role role) {
  constexpr std::array<std::string_view, roles.size()> names{"Slime", "TurtleShell", "Beholder", "Player"};
  return names.at(static_cast<std::size_t>(role));
}

const Level& usual_level() {
  static const Level level{.terrain = {{24, 16}, {{{2, 8}, {8, 9}}, {{16, 10}, {17, 16}}, {{17, 10}, {21, 11}}}},
                           .places = {{"post_1", {6, 3}}, {"post_2", {18, 3}}, {"home", {4, 13}}},
                           .routes = {{{{10, 6}, {13, 6}}, {{16, 6.5}, {21, 6.5}}, {{12, 12}}, {{20, 14}}}}};
  return level;
}

std::string place_name(const std::string& place) { return usual_level().places.contains(place) ? tr(place) : place; }

}  // namespace tandem::arena
