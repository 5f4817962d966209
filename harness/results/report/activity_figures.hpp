#pragma once

// For a team whose trials have all ended.

#include <span>

#include "harness/results/dataset.hpp"
#include "reports/figures/drawing.hpp"

namespace tandem::results {

reports::Drawing draw_timeline(const Dataset& data, const Team& team);

/// Side by side, as outlines, with each node in the colour of who made it. `trees` are by seat.
reports::Drawing draw_final_trees(const Team& team, std::span<const Document> trees);

/// Side by side, seen from above, for a trial whose task is a scene.
reports::Drawing draw_final_maps(const Team& team, std::span<const Document> scenes);

}  // namespace tandem::results
