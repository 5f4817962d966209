#include "analysis/shaping/shaping.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "analysis/reading/spelling.hpp"
#include "support/statistical_tests.hpp"
#include "support/text.hpp"

namespace tandem::analysis {
namespace {

/// In the order of the enumeration.
constexpr std::array<std::string_view, 5> relation_signs{"!=", "<=", ">=", "<", ">"};

}  // namespace

std::vector<std::string> split(std::string_view list, char separator) {
  std::vector<std::string> parts;
  for (const auto part : std::views::split(list, separator)) parts.emplace_back(trimmed({part.begin(), part.end()}));
  return parts;
}

Result<std::vector<WideColumn>> parse_wide(const std::vector<std::string>& columns) {
  std::vector<WideColumn> wide;
  for (const std::string& text : columns) {
    const std::size_t equals = text.rfind('=');
    const WideColumn next{
        .column = text.substr(0, equals),
        .levels = equals == std::string::npos ? std::vector{text} : split(text.substr(equals + 1), ':')};
    const bool blank = next.levels.empty() || std::ranges::any_of(next.levels, &std::string::empty);
    if (blank || next.levels.size() > most_within_factors ||
        (!wide.empty() && next.levels.size() != wide.front().levels.size())) {
      return Refusal{fmt::format(
          R"("{}" does not fit in --wide. Write every column as COL or COL=LEVEL, or every one as COL=LEVEL:LEVEL, with up to four levels.)",
          text)};
    }
    if (std::ranges::find(wide, next.column, &WideColumn::column) != wide.end()) {
      return Refusal{fmt::format(R"(The column "{}" is in --wide twice. Give it once.)", next.column)};
    }
    wide.push_back(next);
  }
  return wide;
}

Result<Split> parse_split(std::string_view text) {
  const std::size_t equals = text.rfind('=');
  const Split found{.column = std::string{trimmed(text.substr(0, equals))},
                    .factors = split(text.substr(equals + 1), ',')};
  if (equals != std::string_view::npos && found.factors.size() > 1 &&
      std::ranges::none_of(found.factors, &std::string::empty))
    return found;
  return Refusal{
      fmt::format("Write --split {} as COL=FACTOR,FACTOR, with a new name for each part of the codes.", text)};
}

Result<Recode> parse_recode(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::size_t colon = text.rfind(':');
  if (equals == std::string_view::npos || colon == std::string_view::npos || colon <= equals + 1) {
    return Refusal{fmt::format("Write --recode {} as COL=OLD,OLD:NEW.", text)};
  }
  return Recode{.column = std::string{text.substr(0, equals)},
                .values = split(text.substr(equals + 1, colon - equals - 1), ','),
                .name = std::string{text.substr(colon + 1)}};
}

Result<std::vector<Answer>> parse_answers(const std::vector<std::string>& labels) {
  std::vector<Answer> answers;
  std::set<std::string> keys;
  for (const std::string_view text : labels) {
    Answer next{.label = std::string{text}, .number = answers.empty() ? 1 : answers.back().number + 1};
    if (const std::size_t equals = text.rfind('='); equals != std::string_view::npos) {
      if (const auto number = to_number(trimmed(text.substr(equals + 1)))) {
        next = {.label = std::string{trimmed(text.substr(0, equals))}, .number = *number};
      }
    }
    if (next.label.empty() || !keys.insert(folded(next.label)).second) {
      return Refusal{fmt::format(R"("{}" is empty, or is in --answers twice. Give each label once.)", next.label)};
    }
    answers.push_back(next);
  }
  return answers;
}

std::optional<Restriction> parse_restriction(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::size_t start = equals == std::string_view::npos ? text.find_last_of("<>") : equals - 1;
  if (start >= text.size()) return std::nullopt;
  const auto* sign =
      std::ranges::find_if(relation_signs, [&](auto one) { return text.substr(start).starts_with(one); });
  if (sign == relation_signs.end()) return std::nullopt;
  return Restriction{.column = std::string{trimmed(text.substr(0, start))},
                     .relation = static_cast<Restriction::Relation>(sign - relation_signs.begin()),
                     .value = std::string{trimmed(text.substr(start + sign->size()))}};
}

std::string to_string(const Restriction& restriction) {
  const std::string_view sign = relation_signs.at(static_cast<std::size_t>(restriction.relation));
  return fmt::format("{} {} {}", restriction.column, sign, restriction.value);
}

Result<AnswerRange> parse_range(std::string_view text) {
  if (const std::vector<std::string> ends = split(text, ':'); ends.size() == 2) {
    const std::optional<double> low = to_number(ends[0]);
    const std::optional<double> high = to_number(ends[1]);
    if (low && high && *low < *high) return AnswerRange{.low = *low, .high = *high};
  }
  return Refusal{fmt::format("Write --range {} as LOW:HIGH, such as 1:5.", text)};
}

}  // namespace tandem::analysis
