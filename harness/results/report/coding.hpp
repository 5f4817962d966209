#pragma once

#include "harness/results/report/evidence.hpp"
#include "reports/report_folder.hpp"

namespace tandem::results {

/// Adds the coders' agreement on each code, with the table that it takes.
void add_coders_agreement(reports::Reliabilities& all, const Evidence& evidence);

/// For the Method. Empty if nothing is coded.
std::string coding_in_words(const Evidence& evidence);

/// For replays, chat messages and typed answers of the analysed teams: each code's count by condition, and how far
/// coders agree on it. Empty if nothing is coded.
reports::Section coding_section(const Evidence& evidence);

}  // namespace tandem::results
