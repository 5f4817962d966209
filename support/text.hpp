#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>

namespace tandem {

/// The number of characters in UTF-8 text.
inline std::size_t character_count(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, [](unsigned char byte) { return byte >> 6U != 2; }));
}

/// The start of UTF-8 text, up to so many characters.
inline std::string_view first_characters(std::string_view text, std::size_t count) {
  const auto is_past = [&](unsigned char byte) { return byte >> 6U != 2 && count-- == 0; };
  return {text.begin(), std::ranges::find_if(text, is_past)};
}

/// Without the spaces around it, no-break and zero-width ones included.
inline std::string_view trimmed(std::string_view text) {
  static constexpr std::array<std::string_view, 9> spaces{" ",      "\t",     "\r",     "\n",    "\u00A0",
                                                          "\u200B", "\u202F", "\u3000", "\uFEFF"};
  const auto is_printed_ascii = [](char byte) { return byte > ' ' && byte <= '~'; };
  std::size_t before = 0;
  while (!text.empty() && text.size() != before && !(is_printed_ascii(text.front()) && is_printed_ascii(text.back()))) {
    before = text.size();
    for (const std::string_view space : spaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

inline bool is_blank(std::string_view text) { return trimmed(text).empty(); }

/// Whether a text has these words in it. The case of A to Z does not matter.
inline bool mentions(std::string_view text, std::string_view words) {
  const auto folded = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte; };
  return words.empty() || !std::ranges::search(text, words, {}, folded, folded).empty();
}

/// "1 team", "2 teams"
std::string counted(std::integral auto count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace tandem
