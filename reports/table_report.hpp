#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "analysis/shaping/prepare.hpp"
#include "reports/findings/findings.hpp"

namespace tandem::reports {

/// Where a prepared table came from, and what was done to it.
struct TableSource {
  std::filesystem::path file;
  std::vector<analysis::Filter> where;
  analysis::Shaping shaping;
  std::string unit;  ///< What its ids name: "participant", "item" or "row".
  analysis::Adjustment across = analysis::Adjustment::holm;
};

/// The findings of one analysis of each of some measures of anyone's table.
struct TableFindings {
  std::vector<MeasureFindings> measures;
  std::vector<analysis::Table> tables;  ///< What each ran on.
};

/// With several measures, their tests are corrected together. Throws a Refusal for more conditions than a report can
/// show.
TableFindings table_findings(std::span<const analysis::Prepared> measures, const std::string& unit,
                             analysis::Adjustment across);

/// Writes what `write_folder` does, and returns the page's path. Throws a Refusal if a file of the report would replace
/// the source.
std::filesystem::path write_table_report(const TableSource& source, std::span<const analysis::Prepared> measures,
                                         const std::filesystem::path& folder);

}  // namespace tandem::reports
