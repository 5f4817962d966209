#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "harness/editors/common/model/box.hpp"
#include "tasks/text/sequence.hpp"

namespace tandem {

/// A text set in lines on a canvas, centred on x = 0 and from y = 0 down.
class Sheet {
 public:
  static constexpr double width = 400;  ///< Narrow enough to be read in the preview.
  static constexpr double line_height = 22;
  static constexpr double letter_size = 15;
  /// How wide a character is at that size.
  using Advance = double (*)(char32_t);

  Sheet() = default;
  Sheet(const Document& document, Advance advance);

  const prose::Sequence& sequence() const { return sequence_; }
  std::size_t words() const { return words_; }
  std::size_t line_count() const { return starts_.size(); }
  /// With the hidden ones.
  std::span<const prose::Sequence::Letter> line(std::size_t number) const;
  double width_of(const prose::Sequence::Letter& letter) const;
  Box bounds() const;
  /// Of a caret just before this index.
  Box caret(std::size_t index) const;
  /// Null if there is none there.
  const prose::Sequence::Letter* letter_at(Point point) const;

 private:
  prose::Sequence sequence_;
  Advance advance_ = nullptr;
  std::vector<std::size_t> starts_{0};
  std::size_t words_ = 0;
};

}  // namespace tandem
