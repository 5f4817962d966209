#pragma once

#include <optional>
#include <string>

#include "harness/results/report/evidence.hpp"
#include "reports/report_folder.hpp"

namespace tandem::results {

// What the report says of the judges. Each is empty in a study that has none.

/// For the Method.
std::string judging_in_words(const Evidence& evidence);

/// If some analysed work lacks judges.
std::optional<reports::Text> judging_caution(const Evidence& evidence);

/// Adds the agreement on each judged measure, with the ratings that it takes.
void add_judges_agreement(reports::Reliabilities& all, const Evidence& evidence);

reports::Section judges_section(const Evidence& evidence);

}  // namespace tandem::results
