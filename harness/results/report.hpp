#pragma once

#include <filesystem>

#include "harness/results/dataset.hpp"

namespace tandem::results {

/// Runs the study's analysis plan, and writes its report and `plan.json` into a folder. Returns the page's path.
std::filesystem::path write_report(const Dataset& data, const std::filesystem::path& folder);

}  // namespace tandem::results
