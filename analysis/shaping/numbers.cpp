#include "analysis/shaping/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "analysis/observations.hpp"

namespace tandem::analysis {
namespace {

constexpr std::string_view digits = "0123456789";

std::string_view text_of(DecimalMark mark) { return mark == DecimalMark::point ? "." : ","; }
DecimalMark other_than(DecimalMark mark) {
  return mark == DecimalMark::point ? DecimalMark::comma : DecimalMark::point;
}

bool has(std::string_view text, DecimalMark mark) {
  return std::ranges::find(text, text_of(mark).front()) != text.end();
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix.front()) || !text.starts_with(prefix)) return false;  // The first test is much faster.
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(digits));
  text.remove_prefix(taken.size());
  return taken;
}

/// A cell, for a message about it.
struct Place {
  const Table* table;
  std::size_t row;
  std::size_t column;

  std::string_view text() const { return table->cell(row, column); }
  Refusal refusal(std::string_view fault) const {
    return Refusal{
        fmt::format(R"(line {}: "{:.200}" in "{}" {})", table->line(row), text(), table->columns()[column], fault)};
  }
};

/// What the cells show of their decimal mark. 1,5 proves a comma. 1,234 fits either, and is 1234 with a point.
class MarkEvidence {
 public:
  void add(const Place& place) {
    const std::string_view text = place.text();
    const DecimalMark mark = has(text, DecimalMark::comma) ? DecimalMark::comma : DecimalMark::point;
    if (!has(text, mark) || (of(mark).proof && !has(text, other_than(mark)))) return;
    const bool fits = to_number(text, mark).has_value();
    const bool fits_other = to_number(text, other_than(mark)).has_value();
    if (fits && fits_other) {
      keep_first(of(mark).doubtful, place);
    } else if (fits || fits_other) {
      const DecimalMark proven = fits ? mark : other_than(mark);
      keep_first(of(proven).proof, place);
      if (has(text, other_than(proven))) of(proven).groups_thousands = true;
    }
  }

  /// A doubtful cell is taken for thousands only if another cell certainly groups them so.
  DecimalMark verdict(DecimalMark usual) {
    const std::optional<Place>& usual_proof = of(usual).proof;
    const std::optional<Place>& other_proof = of(other_than(usual)).proof;
    if (usual_proof && other_proof) {
      throw other_proof->refusal(fmt::format(R"(has another decimal mark than "{}" on line {}. Write them alike.)",
                                             usual_proof->text(), usual_proof->table->line(usual_proof->row)));
    }
    const DecimalMark mark = other_proof ? other_than(usual) : usual;
    if (const std::optional<Place>& doubtful = of(other_than(mark)).doubtful; doubtful && !of(mark).groups_thousands) {
      throw doubtful->refusal(fmt::format("is {} with --decimal point and {} with --decimal comma. Give one of those.",
                                          to_number(doubtful->text(), DecimalMark::point).value_or(0),
                                          to_number(doubtful->text(), DecimalMark::comma).value_or(0)));
    }
    return mark;
  }

 private:
  struct ForMark {
    std::optional<Place> proof;
    std::optional<Place> doubtful;
    bool groups_thousands = false;
  };

  ForMark& of(DecimalMark mark) { return marks_.at(static_cast<std::size_t>(mark)); }
  static void keep_first(std::optional<Place>& first, const Place& place) {
    if (!first) first = place;
  }

  std::array<ForMark, 2> marks_;
};

bool counts_as_missing(std::string_view text, const Shaping& shaping) {
  return is_missing(text) || std::ranges::find(shaping.missing, text) != shaping.missing.end();
}

DecimalMark mark_in(const Table& table, const std::vector<std::size_t>& columns, const std::vector<std::size_t>& rows,
                    const Shaping& shaping) {
  if (shaping.decimal_mark) return *shaping.decimal_mark;
  MarkEvidence evidence;
  for (const std::size_t row : rows) {
    for (const std::size_t column : columns) {
      const Place place{.table = &table, .row = row, .column = column};
      if (!counts_as_missing(place.text(), shaping)) evidence.add(place);
    }
  }
  return evidence.verdict(table.usual_mark());
}

double number_at(const Place& place, DecimalMark mark, const Shaping& shaping) {
  if (counts_as_missing(place.text(), shaping)) return missing_value;
  const std::optional<double> number = to_number(place.text(), mark);
  if (!number) {
    if (to_number(place.text(), other_than(mark)))
      throw place.refusal("does not fit the decimal mark of the other numbers, or of --decimal.");
    throw place.refusal("is not a number. Correct it or, if it stands for a missing value, give it in --missing.");
  }
  if (std::ranges::any_of(shaping.missing, [&](const std::string& code) { return to_number(code) == number; })) {
    return missing_value;
  }
  if (shaping.range && (*number < shaping.range->low || *number > shaping.range->high)) {
    throw place.refusal("is outside --range. Correct it or, if it stands for a missing value, give it in --missing.");
  }
  return *number;
}

}  // namespace

std::optional<double> to_number(std::string_view cell, DecimalMark mark) {
  if (const auto number = mark == DecimalMark::point ? to_number(cell) : std::nullopt) return number;
  const std::array<std::string_view, 7> separators{
      text_of(other_than(mark)), " ", "\u00A0", "\u2009", "\u202F", "'", "’"};
  const auto take_separator = [&](std::string_view separator) { return take_prefix(cell, separator); };

  std::string plain;
  if (take_prefix(cell, "-") || take_prefix(cell, "−")) {
    plain = "-";
  } else if (take_prefix(cell, "+")) {
    plain = "+";
  }
  const std::string_view leading = take_digits(cell);
  plain += leading;
  while (std::ranges::any_of(separators, take_separator)) {
    const std::string_view group = take_digits(cell);
    if (leading.empty() || leading.size() > 3 || leading.starts_with('0') || group.size() != 3) return std::nullopt;
    plain += group;
    if (cell.starts_with('e') || cell.starts_with('E')) return std::nullopt;
  }
  if (take_prefix(cell, text_of(mark))) plain += '.';
  return to_number(plain.append(cell));
}

std::vector<std::vector<double>> numbers_in(const Table& table, const std::vector<std::size_t>& columns,
                                            const std::vector<std::size_t>& rows, const Shaping& shaping) {
  const DecimalMark mark = mark_in(table, columns, rows, shaping);
  std::vector<std::vector<double>> numbers(columns.size());
  for (std::vector<double>& column : numbers) column.reserve(rows.size());
  for (const std::size_t row : rows) {
    for (std::size_t index = 0; index < columns.size(); ++index) {
      numbers[index].push_back(number_at({.table = &table, .row = row, .column = columns[index]}, mark, shaping));
    }
  }
  return numbers;
}

}  // namespace tandem::analysis
