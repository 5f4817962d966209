#pragma once

#include <string_view>

#include "analysis/reading/read_table.hpp"

namespace tandem::analysis {

/// Reads one sheet of an xlsx file. Throws a Refusal.
Table read_workbook(std::string_view bytes, const ReadOptions& options);

}  // namespace tandem::analysis
