#pragma once

#include <array>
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

/// A column whose codes, such as "async_small", are each a level of several factors.
struct Split {
  std::string column;
  std::vector<std::string> factors;
};

enum class Aggregate : std::uint8_t { mean, median, sum, max, count };
constexpr std::array<std::string_view, 5> aggregate_names{"mean", "median", "sum", "max", "count"};

enum class Logarithm : std::uint8_t { natural, base_2, base_10, plus_one };
constexpr std::array<std::string_view, 4> logarithm_names{"log", "log2", "log10", "log1p"};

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
  std::optional<Aggregate> aggregate;  ///< Of one participant's rows in one cell.
  std::optional<Logarithm> logarithm;
  std::vector<Split> splits;
  std::string split_at;  ///< If the codes leave it in doubt.

  /// A sum or a count comes before its logarithm, and any other aggregate is of the logarithms.
  bool aggregates_first() const { return aggregate == Aggregate::sum || aggregate == Aggregate::count; }
};

/// "a,b" as a and b.
std::vector<std::string> split(std::string_view list, char separator);

/// Each is COL, COL=LEVEL or, with a level for each factor, COL=LEVEL:LEVEL.
Result<std::vector<WideColumn>> parse_wide(const std::vector<std::string>& columns);
/// COL=FACTOR,FACTOR
Result<Split> parse_split(std::string_view text);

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
