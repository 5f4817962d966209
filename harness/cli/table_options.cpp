#include "harness/cli/table_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <span>
#include <utility>

namespace tandem::cli {
namespace {

/// Given once, an option is a list. Repeated, each is one entry, which can then have commas.
std::vector<std::string> entries_of(const std::vector<std::string>& given) {
  return given.size() == 1 ? analysis::split(given.front(), ',') : given;
}

std::set<std::size_t> line_numbers(const std::vector<std::string>& texts) {
  std::set<std::size_t> lines;
  for (const std::string_view text : texts) {
    std::size_t line = 0;
    if (std::from_chars(text.begin(), text.end(), line).ptr != text.end() || line == 0) {
      throw WrongCall{fmt::format(R"("{}" is not a line's number. Write lines like 7,8.)", text)};
    }
    lines.insert(line);
  }
  return lines;
}

template <typename Choice>
std::optional<Choice> chosen(std::span<const std::string_view> names, const std::string& name) {
  if (name.empty()) return std::nullopt;
  return static_cast<Choice>(std::ranges::find(names, name) - names.begin());
}

}  // namespace

std::vector<Parameter> TableOptions::parameters() {
  return {
      {.name = "--wide",
       .value = &wide_,
       .help = "A column for each within level: COL,COL or, for several factors, COL=LEVEL:LEVEL,…",
       .split_at_commas = false},
      {.name = "--exclude", .value = &shaping_.excluded, .help = "Leave out these participants: ID,ID"},
      {.name = "--ids-per", .value = &shaping_.ids_per, .help = "Ids start again in each level of these: COL[,COL]"},
      {.name = "--teams-per", .value = &shaping_.teams_per, .help = "Likewise the names of teams: COL[,COL]"},
      {.name = "--skip-lines", .value = &skipped_lines_, .help = "Leave out these lines of the file: N,N"},
      {.name = "--keep-lines", .value = &kept_lines_, .help = "Lines that only look like a heading or a summary: N,N"},
      {.name = "--aggregate",
       .value = &aggregate_,
       .help = "Make one value of a participant's repeated rows in each cell",
       .choices = {analysis::aggregate_names.begin(), analysis::aggregate_names.end()}},
      {.name = "--transform",
       .value = &transform_,
       .help = "Analyse logarithms; log1p adds 1 first",
       .choices = {analysis::logarithm_names.begin(), analysis::logarithm_names.end()}},
      {.name = "--split",
       .value = &splits_,
       .help = "Split a column of codes into factors: COL=FACTOR,FACTOR; can be repeated",
       .split_at_commas = false},
      {.name = "--split-at",
       .value = &shaping_.split_at,
       .help = "What lies between the parts of a code, if that is in doubt"},
      {.name = "--recode",
       .value = &recodes_,
       .help = "Rename or join levels, or replace values: COL=OLD,OLD:NEW; can be repeated",
       .split_at_commas = false},
      {.name = "--answers",
       .value = &answers_,
       .help = "A scale's labels in order, to read as 1, 2 and so on: LABEL,LABEL or LABEL=NUMBER,…",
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
      {.name = "--row-names",
       .value = &reading_.row_names,
       .help = "Rows start with a name that has no header, as in R"},
      {.name = "--sheet", .value = &reading_.sheet, .help = "A workbook's sheet, by name or number"},
      {.name = "--encoding", .value = &reading_.encoding, .help = "For text with no byte-order mark"}};
}

analysis::Shaping TableOptions::shaping() const {
  analysis::Shaping shaping = shaping_;
  shaping.wide = *analysis::parse_wide(entries_of(wide_));
  shaping.answers = *analysis::parse_answers(entries_of(answers_));
  if (shaping.answers.size() > 1) {
    const auto [lowest, highest] = std::ranges::minmax(shaping.answers, {}, &analysis::Answer::number);
    const bool needs_range = shaping.percent || !shaping.reversed.empty();
    if (needs_range && lowest.number < highest.number) shaping.range = {.low = lowest.number, .high = highest.number};
  }
  shaping.kept_lines = line_numbers(kept_lines_);
  for (const std::string& recode : recodes_) shaping.recodes.push_back(*analysis::parse_recode(recode));
  if (!range_.empty()) shaping.range = *analysis::parse_range(range_);
  if (!decimal_.empty()) {
    shaping.decimal_mark = decimal_ == "comma" ? analysis::DecimalMark::comma : analysis::DecimalMark::point;
  }
  shaping.aggregate = chosen<analysis::Aggregate>(analysis::aggregate_names, aggregate_);
  shaping.logarithm = chosen<analysis::Logarithm>(analysis::logarithm_names, transform_);
  for (const std::string& split : splits_) shaping.splits.push_back(*analysis::parse_split(split));
  if (splits_.empty() && !shaping.split_at.empty()) throw WrongCall{"--split-at needs --split."};
  return shaping;
}

analysis::ReadOptions TableOptions::reading(std::vector<std::string> columns) const {
  analysis::ReadOptions options = reading_;
  options.columns = std::move(columns);
  options.skipped_lines = line_numbers(skipped_lines_);
  options.kept_lines = line_numbers(kept_lines_);
  return options;
}

}  // namespace tandem::cli
