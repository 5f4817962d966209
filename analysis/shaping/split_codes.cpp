#include "analysis/shaping/split_codes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "analysis/table/observations.hpp"
#include "support/text.hpp"

namespace tandem::analysis {
namespace {

using CodeParts = std::vector<std::string>;

/// With no separator, into characters.
CodeParts parts_of(std::string_view code, std::string_view separator) {
  CodeParts parts;
  while (separator.empty() && !code.empty()) code.remove_prefix(parts.emplace_back(first_characters(code, 1)).size());
  if (separator.empty()) return parts;
  for (const auto part : std::views::split(code, separator)) parts.emplace_back(trimmed({part.begin(), part.end()}));
  return parts;
}

std::string separator_of(const Table& table, const Labels& codes, const Split& split, const std::string& given) {
  const auto misfits = [&](std::string_view separator) {
    return [&split, separator](const std::string& code) {
      return !is_missing(code) && parts_of(code, separator).size() != split.factors.size();
    };
  };
  std::vector<std::string> tried{"_", "-", ".", ":", "/", "|", ",", ";", " ", ""};
  if (!given.empty()) tried = {given};
  const auto count = [&](const std::string& separator) {
    return std::ranges::count_if(codes.names, misfits(separator));
  };
  std::ranges::stable_sort(tried, {}, count);
  if (const auto code = std::ranges::find_if(codes.names, misfits(tried.front())); code != codes.names.end()) {
    const auto row = std::ranges::find(codes.of_row, code - codes.names.begin()) - codes.of_row.begin();
    throw Refusal{fmt::format(
        R"(line {}: "{}" in "{}" does not split into {} parts. Correct it, leave it out with --skip-lines, or say )"
        "what lies between the parts with --split-at.",
        table.line(static_cast<std::size_t>(row)), *code, split.column, split.factors.size())};
  }

  if (tried.size() > 1 && count(tried[1]) == 0 && !tried[1].empty()) {
    throw Refusal{fmt::format(R"(The codes in "{}" could be split at "{}" or at "{}". Say which with --split-at.)",
                              split.column, tried[0], tried[1])};
  }
  return tried.front();
}

}  // namespace

Result<Table> with_split_codes(Table table, const Shaping& shaping) try {
  for (const Split& split : shaping.splits) {
    const Labels codes = labels_in(table, split.column);
    if (std::ranges::all_of(codes.names, is_missing))
      return Refusal{
          fmt::format(R"(The column "{}" is empty. Give --split the one that has the codes.)", split.column)};
    const std::string separator = separator_of(table, codes, split, shaping.split_at);
    for (std::size_t part = 0; const std::string& factor : split.factors) {
      if (table.find_column(factor))
        return Refusal{
            fmt::format(R"(The table already has a column "{}". Give that part another name in --split.)", factor)};
      Labels levels = codes;
      for (std::string& code : levels.names) code = is_missing(code) ? "" : parts_of(code, separator)[part];
      table.add_column(factor, [&](std::size_t row) { return levels.at(row); });
      ++part;
    }
    table.add_note(fmt::format(R"(Split "{}" into {}.)", split.column, fmt::join(split.factors, " and ")));
  }
  return table;
} catch (const Refusal& refusal) {
  return refusal;
}

}  // namespace tandem::analysis
