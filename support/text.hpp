#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace tandem {

/// The number of characters in UTF-8 text.
inline std::size_t character_count(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, [](unsigned char byte) { return byte >> 6U != 2; }));
}

}  // namespace tandem
