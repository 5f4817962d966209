#include "analysis/reading/sheet.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>
#include <string_view>
#include <utility>

#include "support/result.hpp"
#include "support/text.hpp"

namespace tandem::analysis {
namespace {

constexpr std::size_t max_sheet_columns = 16384;  // Excel's own limit.

std::optional<std::size_t> to_index(std::string_view text) {
  std::size_t index = 0;
  if (std::from_chars(text.begin(), text.end(), index).ec != std::errc{}) return std::nullopt;
  return index;
}

/// 28 for "AB7", and 0 if there is no reference.
std::size_t column_number(std::string_view reference) {
  std::size_t number = 0;
  for (const char letter : reference) {
    if (letter < 'A' || letter > 'Z') break;
    number = (number * 26) + static_cast<std::size_t>(letter - 'A' + 1);
  }
  return number;
}

/// Joins the runs of a formatted string, without the pronunciation that Japanese Excel adds.
class RichText {
 public:
  void open(const Tag& tag) { phonetic_ = phonetic_ || tag.name == "rPh"; }
  void close(std::string_view name, std::string_view text) {
    if (name == "rPh") phonetic_ = false;
    if (name == "t" && !phonetic_) text_ += text;
  }
  std::string take() { return std::string{trimmed(std::exchange(text_, {}))}; }

 private:
  std::string text_;
  bool phonetic_ = false;
};

struct SharedStrings final : XmlListener {
  void open(const Tag& tag) override { current.open(tag); }
  void close(std::string_view name, std::string_view text) override {
    current.close(name, text);
    if (name == "si") strings.push_back(current.take());
  }

  RichText current;
  std::vector<std::string> strings;
};

class SheetRows final : public XmlListener {
 public:
  SheetRows(const std::vector<std::string>& shared_strings, std::function<void(const Record&)> take)
      : shared_strings_{&shared_strings}, take_{std::move(take)} {}

  void open(const Tag& tag) override {
    inline_text_.open(tag);
    if (tag.name == "c") {
      const std::size_t number = column_number(tag.attribute("r"));
      column_ = number == 0 ? column_ + 1 : number;
      type_ = tag.attribute("t");
    } else if (tag.name == "row") {
      record_.line = to_index(tag.attribute("r")).value_or(record_.line + 1);
      record_.cells.clear();
      column_ = 0;
    }
  }

  void close(std::string_view name, std::string_view text) override {
    inline_text_.close(name, text);
    if (name == "v" && (!text.empty() || type_ == "str")) {
      put(value_of(trimmed(text)));
    } else if (name == "f") {
      put(fmt::format("={}", text));  // It stays if no value follows, so that the cell is not taken for empty.
    } else if (name == "is") {
      put(inline_text_.take());
    } else if (name == "row" && record_.width() > 0) {
      take_(record_);
    }
  }

 private:
  std::string value_of(std::string_view text) const {
    if (type_ == "s") {
      const std::optional<std::size_t> index = to_index(text);
      if (!index || *index >= shared_strings_->size()) throw damaged_row();
      return (*shared_strings_)[*index];
    }
    if (type_ == "b") return text == "0" ? "FALSE" : "TRUE";
    // Excel writes 1.1 as 1.1000000000000001, and others write 2 as 2.0. As levels, they must read as they are shown.
    const bool fraction = (type_.empty() || type_ == "n") && text.find('.') != std::string_view::npos;
    const std::optional<double> number = fraction ? to_number(text) : std::nullopt;
    return number ? fmt::to_string(*number) : std::string{text};
  }

  void put(std::string cell) {
    if (column_ == 0 || column_ > max_sheet_columns) throw damaged_row();
    if (record_.cells.size() < column_) record_.cells.resize(column_);
    text_bytes_ += cell.size();
    if (text_bytes_ > max_table_mb * 1'000'000) {
      throw Refusal{fmt::format("Unpacked, the sheet's text is larger than the limit of {} MB.", max_table_mb)};
    }
    record_.cells[column_ - 1] = std::move(cell);
  }

  Refusal damaged_row() const {
    return Refusal{fmt::format("line {}: This row is damaged. Save the workbook again as xlsx or CSV.", record_.line)};
  }

  const std::vector<std::string>* shared_strings_;
  std::function<void(const Record&)> take_;
  RichText inline_text_;
  Record record_;
  std::size_t column_ = 0;  ///< From 1.
  std::string type_;
  std::size_t text_bytes_ = 0;  ///< A shared string counts each time that it is used.
};

}  // namespace

std::vector<std::string> read_shared_strings(const Package& package, const std::string& part) {
  SharedStrings shared;
  package.read(part, shared);
  return std::move(shared.strings);
}

void read_sheet(const Package& package, const std::string& part, const std::vector<std::string>& shared_strings,
                const std::function<void(const Record&)>& take) {
  SheetRows rows{shared_strings, take};
  package.read(part, rows);
}

}  // namespace tandem::analysis
