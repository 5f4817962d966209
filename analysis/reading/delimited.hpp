#pragma once

#include <string_view>

#include "analysis/reading/read_table.hpp"

namespace tandem::analysis {

/// Reads UTF-8 text with whichever separator gives the header that has the wanted names. Throws a Refusal.
Table read_delimited(std::string_view text, const ReadOptions& options);

}  // namespace tandem::analysis
