#pragma once

#include <filesystem>
#include <string>

#include "reports/report.hpp"

namespace tandem::reports {

/// One page that needs no other file and runs no script.
std::string to_html(const Report& report);

/// Writes `report.html`, and each figure as `figures/NAME.svg`. Returns the page's path.
std::filesystem::path write_html(const Report& report, const std::filesystem::path& folder);

}  // namespace tandem::reports
