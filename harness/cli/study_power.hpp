#pragma once

#include <filesystem>

#include "harness/pilot/power_curve.hpp"

namespace tandem::cli {

/// `tandem power DIR`: prints the table or JSON, and writes it with its figure into a folder.
void print_study_power(const std::filesystem::path& study, const pilot::PowerOptions& options, bool as_json,
                       std::filesystem::path folder);

}  // namespace tandem::cli
