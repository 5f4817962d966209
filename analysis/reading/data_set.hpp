#pragma once

#include <optional>
#include <string_view>

#include "analysis/reading/read_table.hpp"

namespace tandem::analysis {

/// Reads a file of SPSS, Stata or SAS, if that is what the bytes are. A labelled value is given as its label, a
/// declared missing one is empty, and a line is a case's number. Throws a Refusal.
std::optional<Table> read_data_set(std::string_view bytes, const ReadOptions& options);

}  // namespace tandem::analysis
