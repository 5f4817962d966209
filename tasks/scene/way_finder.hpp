#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tasks/arena/world.hpp"

namespace tandem::arena {

/// A way that would take longer counts as none.
constexpr Steps longest_way = 60 * steps_per_second;

/// The player's inputs from the start, one for each step.
using Way = std::vector<Input>;

/// The quickest way to each of a level's exits and coins, in their order; empty where there is none.
struct Ways {
  std::vector<std::optional<Way>> to_exits;
  std::vector<std::optional<Way>> to_coins;
};

enum class Manner : std::uint8_t { heedless, unseen };

/// Searches all that a player can do who, between two of the guards' glances, waits or runs along one of the axes.
/// The guards never react, so where they will be is known, and each way that it finds can be played.
Ways find_ways(const Level& level, Manner manner);

}  // namespace tandem::arena
