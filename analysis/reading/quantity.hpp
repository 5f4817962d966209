#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "analysis/table/table.hpp"

// The ways in which a cell spells a number, or says that it has none.

namespace tandem::analysis {

struct Quantity {
  enum class Kind : std::uint8_t { number, percentage, duration, truth, date };

  double value = 0;  ///< 85 for 85%, a duration's seconds, 1 for true, and a date's serial number in a spreadsheet.
  Kind kind = Kind::number;
};

/// The number that the cell spells with this decimal mark. Spaces, apostrophes or the other mark may group thousands.
std::optional<double> to_number(std::string_view cell, DecimalMark mark);

/// Likewise, or 85%, 1:30, 1:02:03.5, 1 min 30 s, PT1M30S, TRUE, no or 2024-05-03.
std::optional<Quantity> to_quantity(std::string_view cell, DecimalMark mark);

/// With this decimal mark or, failing that, the other.
std::optional<Quantity> to_any_quantity(std::string_view cell, DecimalMark likelier = DecimalMark::point);

std::string_view without_percent_sign(std::string_view cell);

/// Whether this is what some program writes where it has no value, such as NaN, NULL or #DIV/0!.
bool is_missing_mark(std::string_view cell);

bool has_digit(std::string_view text);

}  // namespace tandem::analysis
