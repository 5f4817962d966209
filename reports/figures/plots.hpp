#pragma once

#include <string>

#include "analysis/words/plot.hpp"
#include "reports/report.hpp"

namespace tandem::reports {

/// `stem` begins the name of its file.
Figure figure_of(const analysis::Plot& plot, const std::string& stem);

}  // namespace tandem::reports
