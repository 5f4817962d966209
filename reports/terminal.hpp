#pragma once

#include <string>

#include "reports/report.hpp"

namespace tandem::reports {

/// The title, the rows in aligned columns and the note, as plain text.
std::string to_string(const Grid& grid);

}  // namespace tandem::reports
