#pragma once

#include <filesystem>
#include <string>

#include "harness/results/dataset.hpp"

namespace tandem::results {

/// Runs the study's analysis plan, and writes its report and `plan.json` into a folder. Returns the page's path.
std::filesystem::path write_report(const Dataset& data, const std::filesystem::path& folder);

/// The page alone.
std::string report_page(const Dataset& data);

}  // namespace tandem::results
