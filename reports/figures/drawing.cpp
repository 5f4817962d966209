#include "reports/figures/drawing.hpp"

#include <algorithm>

namespace tandem::reports {
namespace {

bool is_capital(char character) { return character >= 'A' && character <= 'Z'; }
bool is_small(char character) { return character >= 'a' && character <= 'z'; }

/// A character's width falls on its first byte. Those of three or more bytes are mostly East Asian, and square.
double advance_of(char character) {
  const auto byte = static_cast<unsigned char>(character);
  if (byte >= 0xC0) return byte >= 0xE0 ? 12 : 8.5;
  if (byte >= 0x80) return 0;
  if (std::string_view{" !'(),-./:;I[]fijlrt"}.find(character) != std::string_view::npos) return 4;
  if (std::string_view{"%@MWmw"}.find(character) != std::string_view::npos) return 11.4;
  return is_capital(character) ? 9 : 6.9;
}

/// Words also meet in "snake_case", "well-known" and "CamelCase".
bool between_words(std::string_view text, std::size_t at) {
  if (at == text.size() || text[at] == ' ') return true;
  const char before = text[at - 1];
  return before == '_' || before == '-' || before == '/' || (is_small(before) && is_capital(text[at]));
}

/// The length in bytes of the first line, which has at least one character.
std::size_t line_length(std::string_view text, double width) {
  std::size_t whole_words = 0;
  for (std::size_t length = 0; length < text.size(); ++length) {
    if (length > 0 && between_words(text, length)) whole_words = length;
    const double next = advance_of(text[length]);
    width -= next;
    if (width < 0 && next > 0 && length > 0) return whole_words > 0 ? whole_words : length;
  }
  return text.size();
}

}  // namespace

void Drawing::add(Shape shape) { shapes.push_back(std::move(shape)); }

double text_width(std::string_view text) {
  double width = 0;
  for (const char character : text) width += advance_of(character);
  return width;
}

double widest_word(std::string_view text) {
  double widest = 0;
  for (std::size_t start = 0, end = 1; end <= text.size(); ++end) {
    if (!between_words(text, end)) continue;
    widest = std::max(widest, text_width(text.substr(start, end - start)));
    start = end;
  }
  return widest;
}

std::vector<std::string> wrapped(std::string_view text, double width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t length = line_length(text, width);
    lines.emplace_back(text.substr(0, length));
    text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
  }
  return lines;
}

double height_of(const std::vector<std::string>& lines) { return line_height * static_cast<double>(lines.size()); }

void add_lines(Drawing& drawing, const std::vector<std::string>& lines, Label label) {
  for (const std::string& line : lines) {
    label.text = line;
    drawing.add(label);
    label.at.y += line_height;
  }
}

Drawing stamped_as_simulated(Drawing drawing) {
  drawing.add(Label{.at = {drawing.width - 6, drawing.height + 8},
                    .text = std::string{simulated_stamp},
                    .anchor = Anchor::end,
                    .colour = 0xa63603,
                    .bold = true});
  drawing.height += 20;
  return drawing;
}

}  // namespace tandem::reports
