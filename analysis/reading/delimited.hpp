#pragma once

#include <span>
#include <string>
#include <string_view>

#include "analysis/table.hpp"

namespace tandem::analysis {

/// Reads UTF-8 text with whichever separator gives the header that has these names. Throws a Refusal.
Table read_delimited(std::string_view text, std::span<const std::string> names);

}  // namespace tandem::analysis
