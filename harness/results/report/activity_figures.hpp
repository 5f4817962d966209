#pragma once

// For a team whose trials have all ended.

#include <span>

#include "harness/results/dataset.hpp"
#include "reports/figures/drawing.hpp"

namespace tandem::results {

reports::Drawing draw_timeline(const Dataset& data, const Team& team);

/// Side by side, as outlines, with each part in the colour of who made it. `trees` are by seat.
reports::Drawing draw_final_outlines(const Team& team, std::span<const Document> trees);

/// Side by side, for a trial whose craft has pictures.
reports::Drawing draw_final_pictures(const Team& team, std::span<const Document> works);

}  // namespace tandem::results
