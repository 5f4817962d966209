#pragma once

#include <span>
#include <string>

#include "analysis/table/table.hpp"

namespace tandem::reports {

/// One RFC 4180 record, with its CRLF. Text that a spreadsheet would run as a formula gains a leading apostrophe;
/// numbers, negative ones too, stay as they are.
std::string csv_line(std::span<const std::string> cells);

/// The header and every row, each as by csv_line.
std::string to_csv(const analysis::Table& table);

}  // namespace tandem::reports
