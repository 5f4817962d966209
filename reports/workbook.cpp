#include "reports/workbook.hpp"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include "analysis/table.hpp"
#include "support/result.hpp"

namespace tandem::reports {
namespace {

constexpr std::size_t most_cell_characters = 32'767;

lxw_workbook* open_workbook(const std::filesystem::path& file) {
  std::string scratch = file.parent_path().string();
  lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = scratch.data()};
  lxw_workbook* book = workbook_new_opt(file.c_str(), &options);
  if (book == nullptr) throw Refusal{fmt::format("{}: cannot write it.", file.string())};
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

}  // namespace

void Workbook::Sheet::add_row(std::span<const std::string> cells) {
  for (lxw_col_t column = 0; const std::string& cell : cells) {
    if (const auto number = exact_number(cell)) {
      worksheet_write_number(sheet_, row_, column, *number, nullptr);
    } else if (!cell.empty() && worksheet_write_string(sheet_, row_, column, cell.c_str(), nullptr) ==
                                    LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
      worksheet_write_string(sheet_, row_, column, fitting_a_cell(cell).c_str(), nullptr);
    }
    ++column;
  }
  ++row_;
}

Workbook::Workbook(const std::filesystem::path& file)
    : file_{file}, book_{open_workbook(file), lxw_workbook_free}, bold_{workbook_add_format(book_.get())} {
  format_set_bold(bold_);
  // Otherwise it is the present, and two exports of the same data would differ.
  lxw_doc_properties properties{.created = 1};
  workbook_set_properties(book_.get(), &properties);
}

Workbook::Sheet Workbook::add_sheet(const std::string& name, std::span<const std::string> header) {
  Sheet sheet;
  sheet.sheet_ = workbook_add_worksheet(book_.get(), name.c_str());
  if (sheet.sheet_ == nullptr)
    throw Refusal{fmt::format("{}: cannot write it. Check for a full disk.", file_.string())};
  worksheet_freeze_panes(sheet.sheet_, 1, 0);
  for (lxw_col_t column = 0; const std::string& title : header)
    worksheet_write_string(sheet.sheet_, 0, column++, title.c_str(), bold_);
  return sheet;
}

void Workbook::close() {
  if (const lxw_error error = workbook_close(book_.release()); error != LXW_NO_ERROR) {
    throw Refusal{fmt::format("{}: {} Check for a full disk.", file_.string(), lxw_strerror(error))};
  }
}

}  // namespace tandem::reports
