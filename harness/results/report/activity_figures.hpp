#pragma once

// For a team whose trials have all ended.

#include <span>

#include "harness/results/dataset.hpp"
#include "reports/figures/drawing.hpp"

namespace tandem::results {

reports::Drawing draw_timeline(const Dataset& data, const Team& team);

/// "P1’s tree", or "The team’s tree" if its members shared it. `works` are by seat, or else that one.
std::string caption_of_work(const Team& team, std::span<const Document> works, std::size_t index);

/// Side by side, as outlines, with each part in the colour of who made it.
reports::Drawing draw_final_outlines(const Team& team, std::span<const Document> trees);

/// Side by side, for a trial whose craft has pictures.
reports::Drawing draw_final_pictures(const Team& team, std::span<const Document> works);

}  // namespace tandem::results
