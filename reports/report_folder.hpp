#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "analysis/table/table.hpp"
#include "reports/findings/findings.hpp"
#include "reports/report.hpp"

namespace tandem::reports {

/// Within a report's folder, the table that its tests ran on.
constexpr const char* scores_file = "tables/scores.csv";
/// Beside that, for what a study does not measure once in each trial.
constexpr const char* occasions_file = "occasions.csv";

/// Analyses of how far the measures can be relied on. They need other tables than the scores: Cronbach's alpha needs a
/// scale's items, and agreement needs each judge's ratings.
struct Reliabilities {
  std::map<std::string, analysis::Table> tables;  ///< By the name of its file in `tables/`, which each analysis has.
  std::vector<Analysis> analyses;
};

/// The names that those tables can have.
constexpr const char* items_file = "items.csv";
constexpr const char* ratings_file = "ratings.csv";
constexpr const char* codes_file = "codes.csv";

/// Writes `report.html`, `report.tex`, `figures/`, `results.json`, `reproduce.R` and the tables. Returns the path of
/// the first. It replaces an earlier report, but not a real one with a simulated one. Throws a Refusal if it cannot,
/// and leaves the folder as it was. `more_files` has the text of any others, by name.
std::filesystem::path write_folder(const Report& report, std::span<const MeasureFindings> measures,
                                   const analysis::Table& scores, const std::filesystem::path& folder,
                                   const Reliabilities& items = {},
                                   const std::map<std::string, std::string>& more_files = {});

}  // namespace tandem::reports
