#pragma once

#include <string>
#include <vector>

#include "harness/study/definition/definition.hpp"

namespace tandem::results {

/// `plan.json`: the analyses, the design, the scoring and the sample, with the defaults filled in. Labels and the
/// layout of the files do not change it. A plan of the first edition has only the analyses.
std::string plan_text(const Study& study);

/// The SHA-256 of that text, in hexadecimal.
std::string plan_hash(const Study& study);

/// Which of "analyses", "design", "scoring" and "sample" differ, whatever the edition.
std::vector<std::string> changed_parts(const Study& fixed, const Study& later);

/// What the later version changes about every measure's analysis, by its key in study.json.
std::vector<std::string> changed_settings(const Study& fixed, const Study& later);

/// The later version's measures that the fixed plan lacks, or analyses otherwise.
std::vector<Measure> exploratory_measures(const Study& fixed, const Study& later);

}  // namespace tandem::results
