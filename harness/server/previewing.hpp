#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/protocol/messages.hpp"

namespace tandem {

/// What passes between the people in a preview and whatever runs it.
struct Previewing {
  struct Jump {
    std::string token_hash;
    std::size_t place = 0;
  };

  std::optional<message::Preview> told;  ///< Empty unless this is a preview.
  std::vector<Jump> jumps;               ///< That were asked for, and are yet to be made.
};

}  // namespace tandem
