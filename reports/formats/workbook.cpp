#include "reports/formats/workbook.hpp"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <cctype>
#include <string_view>

#include "analysis/table/table.hpp"
#include "support/failure.hpp"

namespace tandem::reports {
namespace {

constexpr std::size_t most_cell_characters = 32'767;

lxw_workbook* open_workbook(const std::filesystem::path& file) {
  std::string scratch = file.parent_path().string();
  lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = scratch.data()};
  lxw_workbook* book = workbook_new_opt(file.c_str(), &options);
  if (book == nullptr) throw Failure{fmt::format("{}: cannot write it.", file.string())};
  return book;
}

/// A number only if it reads back as it was written, so that "007" stays text.
std::optional<double> exact_number(const std::string& cell) {
  const std::optional<double> number = analysis::to_number(cell);
  return number && (fmt::to_string(*number) == cell || fmt::format("{:.12g}", *number) == cell) ? number : std::nullopt;
}

std::string fitting_a_cell(const std::string& text) {
  std::size_t end = most_cell_characters - 1;
  while ((static_cast<unsigned char>(text[end]) >> 6U) == 2) --end;
  return text.substr(0, end) + "…";
}

bool starts_like_an_escape(std::string_view text) {
  return text.size() >= 7 && text.starts_with("_x") && text[6] == '_' &&
         std::ranges::all_of(text.substr(2, 4), [](unsigned char digit) { return std::isxdigit(digit) != 0; });
}

/// A workbook spells what XML forbids as _xHHHH_, and so must spell the start of a text that looks like that, too.
/// ECMA-376, part 1, 22.9.2.19.
std::string spelled_for_xml(std::string_view text) {
  std::string spelled;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text.front());
    const bool no_character = text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF");
    if (no_character) {
      spelled += text[2] == '\xBE' ? "_xFFFE_" : "_xFFFF_";
    } else if ((byte < ' ' && byte != '\t' && byte != '\n') || starts_like_an_escape(text)) {
      spelled += fmt::format("_x{:04X}_", byte);
    } else {
      spelled += text.front();
    }
    text.remove_prefix(no_character ? 3 : 1);
  }
  return spelled;
}

void write_text(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const std::string& cell, lxw_format* format) {
  const std::string text = spelled_for_xml(cell);
  if (worksheet_write_string(sheet, row, column, text.c_str(), format) == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
    worksheet_write_string(sheet, row, column, fitting_a_cell(text).c_str(), format);
}

void write_cell(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const std::string& cell) {
  if (const auto number = exact_number(cell)) {
    worksheet_write_number(sheet, row, column, *number, nullptr);
  } else if (!cell.empty()) {
    write_text(sheet, row, column, cell, nullptr);
  }
}

}  // namespace

struct Workbook::Book {
  std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> open;
  lxw_format* bold = workbook_add_format(open.get());
};

Workbook::Workbook(const std::filesystem::path& file)
    : file_{file}, book_{std::make_unique<Book>(Book{.open = {open_workbook(file), lxw_workbook_free}})} {
  format_set_bold(book_->bold);
  // Otherwise it is the present, and two exports of the same data would differ.
  lxw_doc_properties properties{.created = 1};
  workbook_set_properties(book_->open.get(), &properties);
}

Workbook::~Workbook() = default;

Workbook::AddRow Workbook::add_sheet(const std::string& name, std::span<const std::string> header) {
  lxw_worksheet* sheet = workbook_add_worksheet(book_->open.get(), name.c_str());
  if (sheet == nullptr) throw Failure{fmt::format("{}: cannot write it. Check for a full disk.", file_.string())};
  worksheet_freeze_panes(sheet, 1, 0);
  for (lxw_col_t column = 0; const std::string& title : header) write_text(sheet, 0, column++, title, book_->bold);
  return [sheet, row = lxw_row_t{0}](std::span<const std::string> cells) mutable {
    ++row;
    for (lxw_col_t column = 0; const std::string& cell : cells) write_cell(sheet, row, column++, cell);
  };
}

void Workbook::close() {
  if (const lxw_error error = workbook_close(book_->open.release()); error != LXW_NO_ERROR) {
    throw Failure{fmt::format("{}: {} Check for a full disk.", file_.string(), lxw_strerror(error))};
  }
}

}  // namespace tandem::reports
