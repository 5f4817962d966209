#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "analysis/shaping/prepare.hpp"

namespace tandem::reports {

/// Where a prepared table came from, and what was done to it.
struct TableSource {
  std::filesystem::path file;
  std::vector<analysis::Filter> where;
  analysis::Shaping shaping;
  std::string unit;  ///< What its ids name: "participant" or "row".
};

/// The report of one analysis of anyone's table. Writes what `write_folder` does, and returns the page's path. Throws
/// a Refusal for more conditions than a report can show, or if a file of the report would replace the source.
std::filesystem::path write_table_report(const TableSource& source, const analysis::Prepared& prepared,
                                         const std::filesystem::path& folder);

}  // namespace tandem::reports
