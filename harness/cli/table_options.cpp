#include "harness/cli/table_options.hpp"

#include <utility>

namespace tandem::cli {

std::vector<Parameter> TableOptions::parameters() {
  return {{.name = "--wide",
           .value = &wide_,
           .help = "A column for each within level: COL,COL or, for two factors, COL=LEVEL:LEVEL,…",
           .split_at_commas = false},
          {.name = "--exclude", .value = &shaping_.excluded, .help = "Leave out these participants: ID,ID"},
          {.name = "--aggregate",
           .value = &aggregate_,
           .help = "Average a participant's repeated rows in each cell",
           .choices = {"mean"}},
          {.name = "--recode",
           .value = &recodes_,
           .help = "Rename or join levels: COL=OLD,OLD:NEW; can be repeated",
           .split_at_commas = false},
          {.name = "--score", .value = &shaping_.items, .help = "Analyse the mean of these items: COL,COL"},
          {.name = "--range", .value = &range_, .help = "The lowest and highest answers: LOW:HIGH"},
          {.name = "--reverse", .value = &shaping_.reversed, .help = "Items to reverse within --range: COL,COL"},
          {.name = "--percent", .value = &shaping_.percent, .help = "Map --range onto 0 to 100, as for the SUS"},
          {.name = "--missing", .value = &shaping_.missing, .help = "Codes for a missing value, besides NA: CODE,CODE"},
          {.name = "--decimal",
           .value = &decimal_,
           .help = "The decimal mark, where the numbers do not show it",
           .choices = {"point", "comma"}},
          {.name = "--sheet", .value = &reading_.sheet, .help = "A workbook's sheet, by name or number"},
          {.name = "--encoding", .value = &reading_.encoding, .help = "For text with no byte-order mark"}};
}

analysis::Shaping TableOptions::shaping() const {
  analysis::Shaping shaping = shaping_;
  // Given once, --wide is a list. Repeated, each is one column, whose name can then have commas.
  shaping.wide = *analysis::parse_wide(wide_.size() == 1 ? analysis::split(wide_.front(), ',') : wide_);
  for (const std::string& recode : recodes_) shaping.recodes.push_back(*analysis::parse_recode(recode));
  if (!range_.empty()) shaping.range = *analysis::parse_range(range_);
  if (!decimal_.empty()) {
    shaping.decimal_mark = decimal_ == "comma" ? analysis::DecimalMark::comma : analysis::DecimalMark::point;
  }
  shaping.average_repeats = !aggregate_.empty();
  return shaping;
}

analysis::ReadOptions TableOptions::reading(std::vector<std::string> columns) const {
  analysis::ReadOptions options = reading_;
  options.columns = std::move(columns);
  return options;
}

}  // namespace tandem::cli
