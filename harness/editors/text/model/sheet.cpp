#include "harness/editors/text/model/sheet.hpp"

#include <algorithm>

namespace tandem {
namespace {

constexpr double spaces_in_a_tab = 4;

}  // namespace

Sheet::Sheet(const Document& document, Advance advance)
    : sequence_{document}, advance_{advance}, words_{prose::count_words(sequence_.text())} {
  double used = 0;
  double in_word = 0;
  std::size_t word_start = 0;
  for (std::size_t index = 0; index < sequence_.letters().size(); ++index) {
    const prose::Sequence::Letter& letter = sequence_.letters()[index];
    if (!letter.shown()) continue;
    const double wide = width_of(letter);
    const bool space = prose::is_space(letter.value);
    if (!space && used + wide > width) {
      const bool fills_line = word_start <= starts_.back();
      starts_.push_back(fills_line ? index : word_start);
      used = in_word = fills_line ? 0 : in_word;
    }
    used += wide;
    in_word = space ? 0 : in_word + wide;
    if (space) word_start = index + 1;
    if (letter.value != U'\n') continue;
    starts_.push_back(index + 1);
    used = 0;
  }
}

std::span<const prose::Sequence::Letter> Sheet::line(std::size_t number) const {
  const std::size_t end = number + 1 < starts_.size() ? starts_[number + 1] : sequence_.letters().size();
  return std::span{sequence_.letters()}.first(end).subspan(starts_.at(number));
}

double Sheet::width_of(const prose::Sequence::Letter& letter) const {
  if (!letter.shown() || letter.value == U'\n') return 0;
  return letter.value == U'\t' ? spaces_in_a_tab * advance_(U' ') : advance_(letter.value);
}

Box Sheet::bounds() const { return Box::below({}, {width, line_height * static_cast<double>(line_count())}); }

Box Sheet::caret(std::size_t index) const {
  const auto number = static_cast<std::size_t>(std::ranges::upper_bound(starts_, index) - starts_.begin()) - 1;
  Point top{-width / 2, line_height * static_cast<double>(number)};
  for (const auto& letter : line(number).first(index - starts_[number])) top.x += width_of(letter);
  return Box::below(top, {1, line_height});
}

const prose::Sequence::Letter* Sheet::letter_at(Point point) const {
  const auto number = static_cast<std::size_t>(std::max(point.y, 0.0) / line_height);
  if (!bounds().contains(point) || number >= line_count()) return nullptr;
  for (double right = -width / 2; const auto& letter : line(number)) {
    right += width_of(letter);
    if (right > point.x) return &letter;
  }
  return nullptr;
}

}  // namespace tandem
