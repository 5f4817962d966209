#pragma once

#include <filesystem>

#include "harness/results/dataset.hpp"

namespace tandem::results {

/// Runs the study's analysis plan, and writes `report.html`, `results.json` and `figures/` into a folder. Returns the
/// path of the first.
std::filesystem::path write_report(const Dataset& data, const std::filesystem::path& folder);

}  // namespace tandem::results
