#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reports/findings.hpp"
#include "reports/means_chart.hpp"
#include "reports/report.hpp"

namespace tandem::reports {

/// Each cell of the design once, with its values if it has any, and brackets for the comparisons of pairs.
MeansChart::Panel panel_of(const Finding& finding, std::string title);

/// With a note that explains its marks. `points` says what a dot is: "teams". Empty if no two values differ.
std::optional<Figure> figure_of(MeansChart chart, std::string name, std::string title, const std::string& points);

/// "Completion time (s)"
std::string axis_of(const MeasureFindings& one);

/// "By team", or empty if the measure has only one unit of analysis.
std::string unit_title(const MeasureFindings& one, const Finding& finding);

/// Each cell, with a panel for each unit of analysis.
std::optional<Figure> means_figure(const MeasureFindings& one);

/// Each factor averaged over the others, by the first unit. Empty unless several factors were tested at once.
std::optional<Figure> margins_figure(const MeasureFindings& one);

}  // namespace tandem::reports
