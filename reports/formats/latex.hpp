#pragma once

#include <string>

#include "reports/report.hpp"

namespace tandem::reports {

/// A whole document with booktabs tables. It includes each figure from `figures/NAME.pdf`.
std::string to_latex(const Report& report);

}  // namespace tandem::reports
