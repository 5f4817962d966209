#pragma once

#include <string>
#include <string_view>

namespace tandem::cli {

/// The text with a backslash before each of its `special` characters.
inline std::string backslashed(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

}  // namespace tandem::cli
