#pragma once

#include <string>

#include "reports/report.hpp"

namespace tandem::reports {

/// With a space for each control character, so that a cell cannot break a row or command the terminal.
std::string printable(std::string text);

/// The title, the rows in aligned columns and the note, as plain text.
std::string to_string(const Grid& grid);

}  // namespace tandem::reports
