#include "analysis/read_table.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/utf.hpp>

#include "support/files.hpp"

namespace tandem::analysis {
namespace {

constexpr std::uintmax_t max_table_mb = 500;

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Cuts off the first line, with its LF, CR or CRLF.
std::string_view take_line(std::string_view& text) {
  const auto* const end = std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
  const auto length = static_cast<std::size_t>(end - text.begin());
  const std::string_view line = text.substr(0, length + (text.substr(length).starts_with("\r\n") ? 2 : 1));
  text.remove_prefix(line.size());
  return line;
}

bool is_utf8_text(std::string_view line) {
  namespace utf = boost::locale::utf;
  for (const char* next = line.begin(); next != line.end();) {
    const utf::code_point code = utf::utf_traits<char>::decode(next, line.end());
    if (code == 0 || code == utf::illegal || code == utf::incomplete) return false;
  }
  return true;
}

char delimiter_of(std::string_view text) {
  std::string unquoted_header;
  bool quoted = false;
  for (const char byte : text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()))) {
    if (byte == '"') quoted = !quoted;
    if (quoted) continue;
    if (byte == '\r' || byte == '\n') break;
    unquoted_header += byte;
  }
  return std::ranges::max(std::string_view{"\t;,"}, {},
                          [&](char delimiter) { return std::ranges::count(unquoted_header, delimiter); });
}

/// Gathers one record at a time from libcsv, which is fed by the line so that a fault has a line number.
class Records {
 public:
  explicit Records(char delimiter) {
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
  }
  Records(const Records&) = delete;
  Records& operator=(const Records&) = delete;
  ~Records() { csv_free(&parser_); }

  /// Each returns false for a misplaced quotation mark.
  bool feed(std::string_view line) {
    return csv_parse(&parser_, line.data(), line.size(), on_cell, on_end, this) == line.size();
  }
  bool finish() { return csv_fini(&parser_, on_cell, on_end, this) == 0; }

  /// The record that the last line ended, if it ended one.
  std::optional<std::vector<std::string>> take() {
    if (!std::exchange(ended_, false)) return std::nullopt;
    return std::exchange(cells_, {});
  }

 private:
  static void on_cell(void* text, std::size_t size, void* self) {
    static_cast<Records*>(self)->cells_.emplace_back(trimmed({static_cast<const char*>(text), size}));
  }
  static void on_end(int /*terminator*/, void* self) { static_cast<Records*>(self)->ended_ = true; }

  csv_parser parser_{};
  std::vector<std::string> cells_;
  bool ended_ = false;
};

/// The first record that holds anything is the header. Returns false if a later one does not fit under it.
bool add_record(Table& table, std::vector<std::string>& cells) {
  if (std::ranges::all_of(cells, &std::string::empty)) return true;
  const std::size_t width = table.columns().size();
  if (width == 0) {
    while (cells.back().empty()) cells.pop_back();
    table = Table{cells};
    return true;
  }
  while (cells.size() > width && cells.back().empty()) cells.pop_back();
  if (cells.size() != width) return false;
  table.add_row(cells);
  return true;
}

}  // namespace

Result<Table> parse_table(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());

  Table table;
  Records records{delimiter_of(text)};
  std::size_t record_start = 1;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (!is_utf8_text(line)) {
      return Refusal{fmt::format(R"(line {}: This is not UTF-8 text. Save the table as "CSV UTF-8".)", number)};
    }
    if (!records.feed(line) || (text.empty() && !records.finish())) {
      return Refusal{
          fmt::format(R"(line {}: A quotation mark is misplaced or never closed. Write a cell such as 5" as "5""".)",
                      record_start)};
    }
    auto cells = records.take();
    if (cells && !add_record(table, *cells)) {
      return Refusal{fmt::format(
          "line {}: This row has {} cells, but the header has {}. Start the file with the columns' names, give every "
          "row a cell for each, and put quotation marks around a cell that contains the separator.",
          record_start, cells->size(), table.columns().size())};
    }
    const bool blank = record_start == number && line.find_first_not_of(" \t\r\n") == std::string_view::npos;
    if (cells || blank) record_start = number + 1;
  }
  if (table.columns().empty()) return Refusal{"The table is empty. Its first row must name the columns."};
  return table;
}

Result<Table> read_table(const std::filesystem::path& path) {
  const auto text = read_file(path, max_table_mb);
  if (!text) return text.refusal();
  auto table = parse_table(*text);
  if (!table) return Refusal{fmt::format("{}: {}", path.string(), table.refusal().what())};
  return table;
}

}  // namespace tandem::analysis
