#pragma once

#include <cstdint>

#include "harness/study/definition/definition.hpp"

namespace tandem {

enum class Draw : std::uint8_t { order_tie, shuffle };

/// Keeps the draws for different purposes independent of one another.
inline Random draw_for(const Study& study, Draw purpose) {
  return Random{study.seed}.branch(static_cast<std::uint64_t>(purpose));
}

/// Breaks ties between orders for the team that follows so many others.
inline Random order_tie_for(const Study& study, std::size_t earlier_teams) {
  return draw_for(study, Draw::order_tie).branch(earlier_teams + 1);
}

}  // namespace tandem
