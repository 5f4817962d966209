#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/table.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// A column that holds one within cell.
struct WideColumn {
  std::string column;
  std::vector<std::string> levels;  ///< One for each factor.
};

/// Gives some of a column's values a new name.
struct Recode {
  std::string column;
  std::vector<std::string> values;
  std::string name;
};

/// The lowest and highest answers that a scale allows.
struct AnswerRange {
  double low = 0;
  double high = 0;
};

/// How to get a row for each observation out of a table as a researcher keeps it. The strings name columns or values.
struct Shaping {
  std::vector<WideColumn> wide;
  std::vector<std::string> items;     ///< If any, the measure is their mean.
  std::vector<std::string> reversed;  ///< Columns in which the range's ends change places.
  std::optional<AnswerRange> range;
  bool percent = false;  ///< Maps the range onto 0 to 100.
  std::vector<Recode> recodes;
  std::vector<std::string> excluded;  ///< Participants.
  std::vector<std::string> missing;   ///< Codes, besides an empty cell and NA.
  std::optional<DecimalMark> decimal_mark;
  bool average_repeats = false;  ///< Of one participant in one cell.
};

/// "a,b" as a and b.
std::vector<std::string> split(std::string_view list, char separator);

/// Each is COL, COL=LEVEL or COL=LEVEL:LEVEL.
Result<std::vector<WideColumn>> parse_wide(const std::vector<std::string>& columns);
/// COL=OLD,OLD:NEW
Result<Recode> parse_recode(std::string_view text);
/// LOW:HIGH
Result<AnswerRange> parse_range(std::string_view text);

}  // namespace tandem::analysis
