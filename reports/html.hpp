#pragma once

#include <string>

#include "reports/report.hpp"

namespace tandem::reports {

/// One page that needs no other file and runs no script.
std::string to_html(const Report& report);

}  // namespace tandem::reports
