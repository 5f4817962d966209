#pragma once

#include <cstdint>
#include <filesystem>

#include "harness/results/dataset.hpp"

namespace tandem::results {

enum class Disclosure : std::uint8_t {
  anonymous,  ///< No typed text and no calendar times.
  usual,
  outside_ids  ///< Also who is who on the recruiting platform.
};

/// Writes every table, the workbook and the final trees into a folder, which gets none of them until all are whole.
/// Throws a Refusal rather than replace a file that is no export, or put simulated data in the place of real data.
void export_tables(const Dataset& data, const std::filesystem::path& folder, Disclosure disclosure = Disclosure::usual,
                   const Progress& progress = {});

}  // namespace tandem::results
