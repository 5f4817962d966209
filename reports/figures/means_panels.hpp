#pragma once

#include <string>
#include <vector>

#include "reports/figures/means_chart.hpp"
#include "reports/findings/findings.hpp"

namespace tandem::reports {

/// Each cell of the design once. One factor, within if any is, gives the columns, a second the series, and the rest a
/// panel for each of their combinations. The finding must have the design's factors, and may lack some of their levels.
///
/// A cell has a within-unit interval if there is a within factor, and an ordinary one if there is a between factor.
/// Where some units lack some cells, nothing is paired and the intervals are ordinary.
///
/// Brackets join the cells that the report calls different. It compares no cells of factors that were tested together
/// and do not interact.
std::vector<MeansChart::Panel> panels_of(const Design& design, const Finding& finding, const std::string& title);

/// Likewise for one of the finding's margins.
MeansChart::Panel margin_panel(const Finding& finding, const SliceFinding& margin);

}  // namespace tandem::reports
