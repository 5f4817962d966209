#include "tasks/text/characters.hpp"

#include <algorithm>
#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <locale>
#include <utility>

namespace tandem::prose {
namespace {

// Stated here, because the browser's C library and the server's disagree, and both run the checks.

using Range = std::pair<char32_t, char32_t>;

template <std::size_t Count>
bool is_within(char32_t character, const std::array<Range, Count>& ranges) {
  return std::ranges::any_of(ranges,
                             [&](Range range) { return character >= range.first && character <= range.second; });
}

bool is_ideograph(char32_t character) {
  constexpr std::array<Range, 4> kana_and_han{
      {{0x3041, 0x30FA}, {0x3400, 0x9FFF}, {0xF900, 0xFAFF}, {0x20000, 0x323AF}}};
  return character >= 0x3041 && is_within(character, kana_and_han);
}

bool is_letter(char32_t character) {
  constexpr std::array<Range, 4> ascii{{{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}}};
  constexpr std::array<Range, 13> punctuation_and_symbols{{{0xD7, 0xD7},
                                                           {0xF7, 0xF7},
                                                           {0x60C, 0x60C},
                                                           {0x61B, 0x61F},
                                                           {0x6D4, 0x6D4},
                                                           {0x964, 0x965},
                                                           {0x2000, 0x2BFF},
                                                           {0x3000, 0x303F},
                                                           {0x30FB, 0x30FB},
                                                           {0xFE00, 0xFE6F},
                                                           {0xFF01, 0xFF0F},
                                                           {0xFF1A, 0xFF20},
                                                           {0x1F000, 0x1FAFF}}};
  return character < 0xC0 ? is_within(character, ascii) : !is_within(character, punctuation_and_symbols);
}

/// Whether one word goes on from the first into the second.
bool are_joined(char32_t first, char32_t second) {
  return is_letter(first) && is_letter(second) && !is_ideograph(first) && !is_ideograph(second);
}

/// In lower case, with one kind of apostrophe, and one space for each stretch of them.
Text folded(TextView text) {
  static const std::locale unicode{"C.UTF-8"};
  const auto& letters = std::use_facet<std::ctype<wchar_t>>(unicode);
  Text plain;
  for (const char32_t character : text) {
    if (!is_space(character)) {
      plain += character == U'’' ? U'\'' : static_cast<char32_t>(letters.tolower(static_cast<wchar_t>(character)));
    } else if (!plain.ends_with(U' ')) {
      plain += U' ';
    }
  }
  return plain;
}

bool ends_sentence(TextView before, char32_t next) {
  constexpr TextView closers = U"\"')]”’»«“」』";
  if (closers.find(next) != TextView::npos) return false;
  const std::size_t last = before.find_last_not_of(closers);
  if (last == TextView::npos) return false;
  const auto is_among = [&](TextView marks) { return marks.find(before[last]) != TextView::npos; };
  return is_among(U"。！？") || (is_space(next) && is_among(U".!?…؟।"));
}

std::vector<TextView> cut_where(TextView text, const auto& cuts) {
  std::vector<TextView> pieces;
  for (std::size_t begin = 0, end = 1; end <= text.size(); ++end) {
    const TextView piece = text.substr(begin, end - begin);
    if (end < text.size() && !cuts(piece, text[end])) continue;
    pieces.push_back(piece);
    begin = end;
  }
  return pieces;
}

}  // namespace

Text decoded(std::string_view utf8) {
  return boost::locale::conv::utf_to_utf<char32_t>(utf8.data(), utf8.data() + utf8.size());
}

std::string encoded(TextView text) {
  return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

bool is_space(char32_t character) {
  constexpr std::array<Range, 6> spaces{
      {{'\t', '\r'}, {' ', ' '}, {0xA0, 0xA0}, {0x2000, 0x200B}, {0x202F, 0x202F}, {0x3000, 0x3000}}};
  return is_within(character, spaces);
}

std::size_t count_words(TextView text) {
  std::size_t count = 0;
  for (bool counted = false; const char32_t character : text) {
    const bool alone = is_ideograph(character);
    if (alone || (is_letter(character) && !std::exchange(counted, true))) ++count;
    if (alone || is_space(character)) counted = false;
  }
  return count;
}

bool has_words(TextView text, TextView words) {
  const Text all = U' ' + folded(text) + U' ';
  const Text wanted = folded(words);
  if (wanted.empty()) return true;
  for (std::size_t at = all.find(wanted, 1); at != Text::npos; at = all.find(wanted, at + 1)) {
    if (!are_joined(all[at - 1], wanted.front()) && !are_joined(wanted.back(), all[at + wanted.size()])) return true;
  }
  return false;
}

std::vector<TextView> passages_of(TextView text, bool code) {
  bool blank = true;
  return cut_where(text, [&](TextView piece, char32_t next) {
    blank = (blank || piece.size() == 1) && is_space(piece.back());
    return !blank && (next == U'\n' || (!code && ends_sentence(piece, next)));
  });
}

std::vector<TextView> tokens_of(TextView text) {
  return cut_where(text, [](TextView piece, char32_t next) {
    return !are_joined(piece.back(), next) && !(is_space(piece.back()) && is_space(next));
  });
}

}  // namespace tandem::prose
