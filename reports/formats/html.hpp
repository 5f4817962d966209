#pragma once

#include <string>

#include "reports/report.hpp"

namespace tandem::reports {

/// Whether each figure links to its own files, which only a page in a report's folder has beside it.
enum class FigureLinks : bool { no, yes };

/// One page that needs no other file and runs no script. The appendix follows its <main>, folded.
std::string to_html(const Report& report, FigureLinks links = FigureLinks::no);

}  // namespace tandem::reports
