#include "reports/formats/latex_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <set>

namespace tandem::reports {
namespace {

/// A longer word, such as an address or a hash, may be broken between lines.
constexpr std::size_t longest_whole_word = 24;
constexpr std::size_t source_line_bytes = 100;

/// Takes the first character off UTF-8 text.
std::string_view take_character(std::string_view& text) {
  const int length = std::max(1, std::countl_one(static_cast<unsigned char>(text.front())));
  const std::string_view character = text.substr(0, static_cast<std::size_t>(length));
  text.remove_prefix(character.size());
  return character;
}

std::uint32_t code_point(std::string_view character) {
  std::uint32_t point = static_cast<unsigned char>(character.front()) & (0x7FU >> character.size());
  for (const char byte : character.substr(1)) point = (point << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  return point;
}

/// TeX's own characters, those that a line break or an item would take as an argument, and the symbols of statistics.
std::string_view spelling_of(std::string_view character) {
  // clang-format off
  static const std::map<std::string_view, std::string_view> spellings{
      {"#", R"(\#)"}, {"$", R"(\$)"}, {"%", R"(\%)"}, {"&", R"(\&)"}, {"_", R"(\_\allowbreak{})"},
      {"{", R"(\{)"}, {"}", R"(\})"},
      {"\\", R"(\textbackslash{})"}, {"^", R"(\textasciicircum{})"}, {"~", R"(\textasciitilde{})"},
      {"<", R"(\textless{})"}, {">", R"(\textgreater{})"}, {"|", R"(\textbar{})"}, {"\"", R"(\textquotedbl{})"},
      {"`", R"(\textasciigrave{})"}, {"[", "{[}"}, {"]", "{]}"}, {"*", "{*}"},
      {"α", R"($\alpha$)"}, {"ε", R"($\varepsilon$)"}, {"η", R"($\eta$)"}, {"χ", R"($\chi$)"}, {"Σ", R"($\Sigma$)"},
      {"²", "$^2$"}, {"³", "$^3$"}, {"−", "$-$"}, {"×", R"($\times$)"}, {"√", R"($\surd$)"}, {"→", R"($\to$)"},
      {"≤", R"($\le$)"}, {"≥", R"($\ge$)"}};
  // clang-format on
  const auto found = spellings.find(character);
  return found == spellings.end() ? character : found->second;
}

std::string spelt(std::string_view text) {
  std::string source;
  std::size_t word = 0;
  std::size_t line_start = 0;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    if (static_cast<unsigned char>(character.front()) <= ' ' || character == "\x7f") {
      if (word == 0 && !source.empty()) continue;  // Two line ends would start a paragraph.
      const bool full = source.size() - line_start > source_line_bytes;
      if (full) line_start = source.size();
      source += full ? '\n' : ' ';
      word = 0;
      continue;
    }
    ++word;
    if (word > longest_whole_word && word % 4 == 0) source += "\\hspace{0pt}%\n";
    source += spelling_of(character);
    if (text.starts_with(character) && character.find_first_of("-,'") == 0) source += "{}";  // No ligature.
  }
  return source;
}

}  // namespace

std::string latex_of(const Text& text) {
  constexpr std::array commands{"", "textit", "textbf", "textsubscript", "texttt"};  // By Style.
  std::string source;
  bool after_square = false;
  for (const Span& span : text.spans) {
    if (after_square && span.style == Style::subscript) source += R"(\hspace{-0.45em})";  // Under the 2, not after it.
    after_square = span.text.ends_with("²");
    source += span.style == Style::plain
                  ? spelt(span.text)
                  : fmt::format("\\{}{{{}}}", commands.at(static_cast<std::size_t>(span.style)), spelt(span.text));
    if (source.ends_with('\n')) source.back() = ' ';
  }
  return source;
}

std::string unicode_declarations(std::string_view source) {
  std::set<std::string_view> characters;
  while (!source.empty()) {
    if (const std::string_view character = take_character(source); character.size() > 1) characters.insert(character);
  }
  std::string declarations;
  for (const std::string_view character : characters) {
    declarations += fmt::format("  \\unicode{{{}}}{{{:04X}}}\n", character, code_point(character));
  }
  return declarations;
}

}  // namespace tandem::reports
