#pragma once

#include <filesystem>

#include "harness/results/dataset.hpp"

namespace tandem::results {

/// Writes every table into a folder, replacing an earlier export only once all are whole. Throws a Refusal rather than
/// replace a file that is no export, or put simulated data in the place of real data.
void export_tables(const Dataset& data, const std::filesystem::path& folder);

}  // namespace tandem::results
