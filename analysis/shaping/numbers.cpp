#include "analysis/shaping/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "analysis/reading/quantity.hpp"
#include "analysis/reading/spelling.hpp"
#include "analysis/table/lookup.hpp"
#include "analysis/table/observations.hpp"

namespace tandem::analysis {
namespace {

bool has(std::string_view text, DecimalMark mark) {
  return std::ranges::find(text, mark == DecimalMark::point ? '.' : ',') != text.end();
}

/// A cell, for a message about it.
struct Place {
  const NumberColumn* column;
  std::size_t row;

  std::string_view text() const { return column->text(row); }
  std::string_view saved() const { return column->table().cell(row, column->position()); }
  std::size_t line() const { return column->table().line(row); }
  std::string quoted() const {
    return fmt::format(R"("{:.200}" in "{}")", saved(), column->table().columns()[column->position()]);
  }
  Refusal refusal(std::string_view fault) const {
    return Refusal{fmt::format("line {}: {} {}", line(), quoted(), fault)};
  }
};

/// What the cells show of their decimal mark. 1,5 proves a comma. 1,234 fits either, and is 1234 with a point.
class MarkEvidence {
 public:
  void add(const Place& place) {
    const std::string_view text = without_percent_sign(place.text());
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
                                             usual_proof->text(), usual_proof->line()));
    }
    const DecimalMark mark = other_proof ? other_than(usual) : usual;
    if (const std::optional<Place>& doubtful = of(other_than(mark)).doubtful; doubtful && !of(mark).groups_thousands) {
      const std::string_view text = without_percent_sign(doubtful->text());
      throw doubtful->refusal(fmt::format("is {} with --decimal point and {} with --decimal comma. Give one of those.",
                                          to_number(text, DecimalMark::point).value_or(0),
                                          to_number(text, DecimalMark::comma).value_or(0)));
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

bool is_missing_code(double number, const Shaping& shaping) {
  return std::ranges::any_of(shaping.missing, [&](const std::string& code) { return to_number(code) == number; });
}

DecimalMark mark_in(const std::vector<NumberColumn>& columns, const std::vector<std::size_t>& rows,
                    const Shaping& shaping) {
  if (shaping.decimal_mark) return *shaping.decimal_mark;
  MarkEvidence evidence;
  for (const std::size_t row : rows) {
    for (const NumberColumn& column : columns) {
      const Place place{.column = &column, .row = row};
      // A number that an option or a file's code puts for a label says nothing of how the cells are written.
      if (place.text().data() == place.saved().data() && !counts_as_missing(place.text(), shaping)) evidence.add(place);
    }
  }
  return evidence.verdict(columns.front().table().usual_mark());
}

/// Reads cells, and keeps count of how they were written.
class NumberReader {
 public:
  NumberReader(DecimalMark mark, const Shaping& shaping) : mark_{mark}, shaping_{&shaping} {}

  double read(const Place& place) {
    const std::string_view text = place.text();
    if (counts_as_missing(text, *shaping_)) return missing_value;
    const bool replaced = text.data() != place.saved().data();
    const std::optional<Quantity> quantity = replaced ? to_any_quantity(text) : to_quantity(text, mark_);
    if (!quantity) {
      if (!is_missing_mark(text)) throw unreadable(place);
      marks_.add(place, missing_value);
      return missing_value;
    }
    const auto [value, kind] = *quantity;
    if (is_missing_code(value, *shaping_) && kind != Kind::truth) return missing_value;
    if (replaced) replaced_.add(place, value);
    if (kind != Kind::number || value != 0) of(kind).add(place, value);  // Zero is the same in any unit.
    if (kind == Kind::number && value != 0 && value != 1) beyond_truths_.add(place, value);
    if (!outside_.first && shaping_->range && (value < shaping_->range->low || value > shaping_->range->high)) {
      outside_.add(place, value);
    }
    return value;
  }

  /// Refuses cells that are of different kinds, or out of range.
  void conclude(std::vector<std::string>& notes) {
    if (of(Kind::truth).first) of(Kind::number) = beyond_truths_;
    require_one_kind();
    if (outside_.first) throw outside_.first->refusal(fmt::format("is outside --range. {}", correct_it));
    const auto note = [&](const Tally& tally, const std::string& meaning) {
      notes.push_back(fmt::format("line {}: Read {} as {}. Cells read so: {}.", tally.first->line(),
                                  tally.first->quoted(), meaning, tally.count));
    };
    if (marks_.first) note(marks_, "missing");
    if (replaced_.first) note(replaced_, fmt::format("{}, and other labels as their numbers", replaced_.value));
    if (const Tally& shares = of(Kind::percentage); shares.first) {
      note(shares, fmt::format("{}, so results are in percent", shares.value));
    }
    if (const Tally& times = of(Kind::duration); times.first) {
      const auto colons = std::ranges::count(times.first->text(), ':');
      const std::string_view form = colons == 0 ? "" : colons == 1 ? "m:ss, " : "h:mm:ss, ";
      note(times, fmt::format("{}{} s, so results are in seconds", form, times.value));
    }
    if (const Tally& truths = of(Kind::truth); truths.first) {
      note(truths, fmt::format("{}, so a mean is the share that is true", truths.value));
    }
    if (const Tally& dates = of(Kind::date); dates.first) {
      note(dates, fmt::format("a date, day {} of a spreadsheet's calendar, so results are in days", dates.value));
    }
  }

 private:
  using Kind = Quantity::Kind;

  struct Tally {
    std::optional<Place> first;
    double value = 0;  ///< Of the first.
    std::size_t count = 0;

    void add(const Place& place, double number) {
      if (count++ > 0) return;
      first = place;
      value = number;
    }
  };

  static constexpr std::string_view correct_it =
      "Correct it or, if it stands for a missing value, give it in --missing.";

  Tally& of(Kind kind) { return kinds_.at(static_cast<std::size_t>(kind)); }

  Refusal unreadable(const Place& place) const {
    if (to_quantity(place.text(), other_than(mark_))) {
      return place.refusal("does not fit the decimal mark of the other numbers, or of --decimal.");
    }
    return place.refusal(fmt::format("is not a number. {} {}", correct_it,
                                     has_digit(place.text())
                                         ? "If a spreadsheet made a date of it, --recode gives it its number back."
                                         : "If it is a scale's label, list them all in order with --answers."));
  }

  void require_one_kind() const {
    static constexpr std::array names{"a plain number", "a percentage", "a duration", "true or false", "a date"};
    const auto usual = static_cast<std::size_t>(std::ranges::max_element(kinds_, {}, &Tally::count) - kinds_.begin());
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
      if (kind == usual || !kinds_.at(kind).first) continue;
      const Place& other = *kinds_.at(usual).first;
      throw kinds_.at(kind).first->refusal(fmt::format(
          R"(is {}, but "{:.200}" on line {} is {}. A spreadsheet may have changed what was typed. Correct that row, )"
          "replace the value with --recode COL=OLD:NEW, or give it in --missing.",
          names.at(kind), other.saved(), other.line(), names.at(usual)));
    }
  }

  DecimalMark mark_;
  const Shaping* shaping_;
  std::array<Tally, 5> kinds_;
  Tally beyond_truths_;  ///< Plain numbers other than 0 and 1.
  Tally marks_;
  Tally replaced_;
  Tally outside_;
};

}  // namespace

NumberColumn::NumberColumn(const Table& table, std::string_view name, const Shaping& shaping)
    : table_{&table}, shaping_{&shaping}, position_{column_named(table, name)} {
  for (const Recode& recode : shaping.recodes) {
    if (column_named(table, recode.column) != position_) continue;
    recoded_[folded(fmt::to_string(fmt::join(recode.values, ",")))] = recode.name;  // One label can have commas.
    for (const std::string& value : recode.values) recoded_[folded(value)] = recode.name;
  }
  for (const Answer& answer : shaping.answers) answers_[folded(answer.label)] = fmt::to_string(answer.number);
}

std::string_view NumberColumn::text(std::size_t row) const {
  const std::string_view cell = table_->cell(row, position_);
  const std::string_view code = table_->code_of(position_, cell);
  if (recoded_.empty() && answers_.empty() && shaping_->missing.empty()) return code;
  auto recoded = recoded_.find(folded(cell));
  if (recoded == recoded_.end()) recoded = recoded_.find(folded(code));
  const std::string_view label = recoded == recoded_.end() ? cell : recoded->second;
  if (counts_as_missing(label, *shaping_)) return {};
  if (const auto answer = answers_.find(folded(label)); answer != answers_.end()) return answer->second;
  return recoded == recoded_.end() ? code : label;
}

double NumberColumn::guess(std::size_t row) const {
  const auto quantity = to_any_quantity(text(row), shaping_->decimal_mark.value_or(table_->usual_mark()));
  return quantity && !is_missing_code(quantity->value, *shaping_) ? quantity->value : missing_value;
}

std::vector<std::vector<double>> numbers_in(const std::vector<NumberColumn>& columns,
                                            const std::vector<std::size_t>& rows, const Shaping& shaping,
                                            std::vector<std::string>& notes) {
  NumberReader reader{mark_in(columns, rows, shaping), shaping};
  std::vector<std::vector<double>> numbers(columns.size());
  for (std::vector<double>& column : numbers) column.reserve(rows.size());
  for (const std::size_t row : rows) {
    for (std::size_t index = 0; index < columns.size(); ++index) {
      numbers[index].push_back(reader.read({.column = &columns[index], .row = row}));
    }
  }
  reader.conclude(notes);
  return numbers;
}

}  // namespace tandem::analysis
