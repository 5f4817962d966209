#pragma once

#include <filesystem>
#include <functional>

#include "harness/results/dataset.hpp"

namespace tandem::results {

constexpr auto wide_file = "scores_wide.csv";
constexpr auto spss_file = "scores_wide.sav";
constexpr auto workbook_file = "tables.xlsx";
constexpr auto trees_folder = "trees";

/// Has `write` fill a draft, and then puts that in the place of any earlier export. Other files are left as they are.
void replace_export(const Dataset& data, const std::filesystem::path& folder,
                    const std::function<void(const std::filesystem::path&)>& write);

}  // namespace tandem::results
