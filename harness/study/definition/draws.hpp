#pragma once

#include <cstdint>

#include "harness/study/definition/definition.hpp"

namespace tandem {

enum class Draw : std::uint8_t { order_tie, shuffle };

/// Keeps the draws for different purposes independent of one another.
inline Random draw_for(const Study& study, Draw purpose) {
  return Random{study.seed}.branch(static_cast<std::uint64_t>(purpose));
}

}  // namespace tandem
