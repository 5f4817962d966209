#include "analysis/reading/cell_formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <map>
#include <utility>

#include "analysis/reading/spelling.hpp"
#include "analysis/table/table.hpp"

namespace tandem::analysis {
namespace {

/// The formats that have a number and no code. Those from 27 to 36 and from 50 are East Asian.
CellFormat built_in_format(double id) {
  using enum CellFormat;
  const auto among = [id](int first, int last) { return id >= first && id <= last; };
  if (among(9, 10)) return percentage;
  if (id == 16 || id == 56) return day_of_month;
  if (id == 17) return month;
  if (among(18, 21) || among(32, 33) || among(45, 47)) return duration;
  return among(14, 22) || among(27, 36) || among(50, 58) ? date : number;
}

struct Styles final : XmlListener {
  void open(const Tag& tag) override {
    const std::string id{tag.attribute("numFmtId")};
    if (tag.name == "numFmt") coded.emplace(id, format_coded(tag.attribute("formatCode")));
    if (tag.name == "cellXfs") of_cells = true;
    if (tag.name == "xf" && of_cells) {
      formats.push_back(coded.contains(id) ? coded[id] : built_in_format(to_number(id).value_or(0)));
    }
  }
  void close(std::string_view name, std::string_view /*text*/) override { of_cells = of_cells && name != "cellXfs"; }

  std::map<std::string, CellFormat> coded;
  std::vector<CellFormat> formats;
  bool of_cells = false;
};

/// Of a code's first section, what is not literal text, padding, a colour or a locale.
std::string placeholders_in(std::string_view code) {
  std::string kept;
  for (std::size_t next = 0; next < code.size() && code[next] != ';'; ++next) {
    const char symbol = code[next];
    if (symbol == '"' || symbol == '[') {
      const std::size_t end = std::min(code.find(symbol == '[' ? ']' : '"', next + 1), code.size());
      const std::string_view inside = code.substr(next + 1, end - next - 1);
      if (symbol == '[' && inside.find_first_not_of("hmsHMS") == std::string_view::npos) kept += 'h';  // Elapsed time.
      next = end;
    } else if (symbol == '\\' || symbol == '_' || symbol == '*') {
      ++next;
    } else {
      kept += symbol;
    }
  }
  return folded(kept);
}

constexpr std::int64_t microseconds_a_day = 86'400'000'000;

std::string clock_text(std::int64_t microseconds, int hour_digits) {
  const std::int64_t seconds = microseconds / 1'000'000;
  std::string text = fmt::format("{:0{}}:{:02}:{:02}.{:06}", seconds / 3600, hour_digits, seconds / 60 % 60,
                                 seconds % 60, microseconds % 1'000'000);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string date_text(double serial, CellFormat format) {
  namespace chrono = std::chrono;
  static constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                     "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  const std::int64_t microseconds = 1000 * std::llround(serial * 86'400'000);  // A double holds no finer a date.
  const chrono::year_month_day date{chrono::sys_days{chrono::year{1899} / 12 / 30} +
                                    chrono::days{microseconds / microseconds_a_day}};
  const int year{date.year()};
  const unsigned month{date.month()};
  const unsigned day{date.day()};
  if (format == CellFormat::day_of_month) return fmt::format("{} {}", day, months.at(month - 1));
  if (format == CellFormat::month) return fmt::format("{} {}", months.at(month - 1), year);
  const std::int64_t time = microseconds % microseconds_a_day;
  return fmt::format("{}-{:02}-{:02}{}", year, month, day, time == 0 ? "" : " " + clock_text(time, 2));
}

}  // namespace

CellFormat format_coded(std::string_view code) {
  using enum CellFormat;
  const std::string symbols = placeholders_in(code);
  const auto has = [&](std::string_view any) { return symbols.find_first_of(any) != std::string::npos; };
  if (has("%")) return percentage;
  if (symbols.starts_with("general") || symbols.starts_with("standard") || !has("ydmhs")) return number;
  if (has("y")) return has("d") ? date : month;
  return has("hs") && symbols.find("mmm") == std::string::npos && !(has("d") && has("/-")) ? duration : day_of_month;
}

std::string CellFormats::shown(double value, std::size_t style) const {
  constexpr double last_day = 2'958'465;  // Of the year 9999, after which a spreadsheet shows no date.
  if (is_plain(style)) return fmt::to_string(value);
  const CellFormat format = by_style[style];
  if (format == CellFormat::percentage) return fmt::format("{:.15g}%", 100 * value);
  if (std::abs(value) > last_day) return fmt::to_string(value);
  if (format == CellFormat::duration) {
    return (value < 0 ? "-" : "") + clock_text(std::llround(std::abs(value) * microseconds_a_day), 1);
  }
  return value < 0 ? fmt::to_string(value) : date_text(value + (from_1904 ? 1462 : 0), format);
}

std::vector<CellFormat> read_styles(const Package& package, const std::string& part) {
  Styles styles;
  package.read(part, styles);
  return std::move(styles.formats);
}

}  // namespace tandem::analysis
