#pragma once

#include <filesystem>
#include <span>

#include "analysis/table.hpp"
#include "reports/findings.hpp"
#include "reports/report.hpp"

namespace tandem::reports {

/// Within a report's folder, the table that its tests ran on.
constexpr const char* scores_file = "tables/scores.csv";

/// Writes `report.html`, `report.tex`, `figures/`, `results.json`, `reproduce.R` and the scores. Returns the path of
/// the first. Throws a Refusal if it cannot.
std::filesystem::path write_folder(const Report& report, std::span<const MeasureFindings> measures,
                                   const analysis::Table& scores, const std::filesystem::path& folder);

}  // namespace tandem::reports
