#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reports/figures/means_chart.hpp"
#include "reports/findings/findings.hpp"
#include "reports/report.hpp"

namespace tandem::reports {

/// With a note that explains its marks. `unit` says what a dot is: "team". Empty if no two values differ.
std::optional<Figure> figure_of(MeansChart chart, std::string name, std::string title, const std::string& unit);

/// "Completion time (s)"
std::string axis_of(const MeasureFindings& one);

/// Each cell, by the unit of analysis that decides. A share has no figure: its values are only 0 and 1.
std::optional<Figure> means_figure(const MeasureFindings& one);

/// Each factor averaged over the others. Empty unless the findings are about that: the factors were tested together,
/// one has an effect, and they do not interact.
std::optional<Figure> margins_figure(const MeasureFindings& one);

/// See test_plots.hpp.
std::vector<Figure> test_figures(const MeasureFindings& one);

}  // namespace tandem::reports
