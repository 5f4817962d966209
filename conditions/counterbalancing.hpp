#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "support/random.hpp"

namespace tandem {

/// Indexes of conditions or tasks, by position.
using Sequence = std::vector<std::size_t>;

/// Every order of `count` things.
std::vector<Sequence> all_orders(std::size_t count);

/// Each thing comes in each position, and straight after each other thing, equally often: `count` rows, or twice as
/// many if `count` is odd. Williams (1949).
std::vector<Sequence> balanced_latin_square(std::size_t count);

/// The index of the least-filled order, with ties drawn at random.
std::size_t least_filled(std::span<const std::size_t> teams_by_order, Random random);

}  // namespace tandem
