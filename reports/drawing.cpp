#include "reports/drawing.hpp"

#include <algorithm>

namespace tandem::reports {
namespace {

/// The length in bytes of as much of the text as fits. The reader's font is unknown, so widths are generous guesses:
/// characters of three or more bytes are mostly East Asian, and square.
std::size_t fitting_length(std::string_view text, double width) {
  for (std::size_t length = 0; length < text.size(); ++length) {
    const auto byte = static_cast<unsigned char>(text[length]);
    if (byte >> 6U == 2) continue;
    width -= byte >= 0xE0 ? 12 : 6.6;
    if (width < 0 && length > 0) return length;
  }
  return text.size();
}

}  // namespace

void Drawing::add(Shape shape) { shapes.push_back(std::move(shape)); }

std::vector<std::string> wrapped(std::string_view text, double width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t length = fitting_length(text, width);
    if (const std::size_t space = text.rfind(' ', length); length < text.size() && space > 0 && space <= length) {
      length = space;
    }
    lines.emplace_back(text.substr(0, length));
    text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
  }
  return lines;
}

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
