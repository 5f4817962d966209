#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/table/table.hpp"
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

/// The number that a label stands for in every measured column.
struct Answer {
  std::string label;
  double number = 0;
};

/// Keeps the rows whose cell in a column compares so with a value.
struct Restriction {
  enum class Relation : std::uint8_t { unequal, at_most, at_least, below, above };

  std::string column;
  Relation relation = Relation::unequal;
  std::string value;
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
  std::vector<Answer> answers;
  std::vector<Restriction> restrictions;
  std::set<std::size_t> kept_lines;    ///< Participants, even if they look like a summary.
  std::vector<std::string> ids_per;    ///< Columns in each of whose levels the ids start again.
  std::vector<std::string> teams_per;  ///< Likewise the teams' names.
  std::vector<std::string> excluded;   ///< Participants.
  std::vector<std::string> missing;    ///< Codes, besides an empty cell and NA.
  std::optional<DecimalMark> decimal_mark;
  bool average_repeats = false;  ///< Of one participant in one cell.
};

/// "a,b" as a and b.
std::vector<std::string> split(std::string_view list, char separator);

/// Each is COL, COL=LEVEL or COL=LEVEL:LEVEL.
Result<std::vector<WideColumn>> parse_wide(const std::vector<std::string>& columns);
/// COL=OLD,OLD:NEW
Result<Recode> parse_recode(std::string_view text);
/// Each is LABEL or LABEL=NUMBER. Numbers count on from the one before, or from 1.
Result<std::vector<Answer>> parse_answers(const std::vector<std::string>& labels);
/// COL!=VALUE, COL<=VALUE, COL>=VALUE, COL<VALUE or COL>VALUE. There is none in COL=VALUE, whatever else it contains.
std::optional<Restriction> parse_restriction(std::string_view text);
std::string to_string(const Restriction& restriction);
/// LOW:HIGH
Result<AnswerRange> parse_range(std::string_view text);

}  // namespace tandem::analysis
