#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "tasks/text/characters.hpp"

namespace tandem::prose {

/// The indexes in each list of the tokens of a longest common subsequence, in order. Lists that differ in thousands of
/// tokens are matched only where they begin and end alike.
std::vector<std::pair<std::size_t, std::size_t>> align(std::span<const TextView> one, std::span<const TextView> other);

}  // namespace tandem::prose
