#pragma once

#include <span>
#include <string>

#include "reports/findings/findings.hpp"

namespace tandem::reports {

/// The functions of `reproduce.R` in this folder with those of every test, then a call for each analysis, in the order
/// of `results.json`.
std::string r_script(std::span<const Analysis* const> analyses, std::span<const Analysis> of_items, bool simulated);

}  // namespace tandem::reports
