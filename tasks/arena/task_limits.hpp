#pragma once

#include <cstddef>

namespace tandem::arena {

// These keep grading quick: finding ways costs the cube of the walls, and a grade plays every script.
constexpr std::size_t max_walls = 40;
constexpr std::size_t max_checks = 50;
constexpr std::size_t max_beats = 200;
constexpr int max_runs = 10;
constexpr double max_check_s = 300;
constexpr std::size_t max_route = 50;
constexpr double max_metres = 200;
constexpr double largest_variable = 1e12;

}  // namespace tandem::arena
