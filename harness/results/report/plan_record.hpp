#pragma once

#include <string>
#include <vector>

#include "harness/study/definition.hpp"

namespace tandem::results {

/// `plan.json`: every choice, with the defaults filled in. Labels and the layout of study.json do not change it.
std::string plan_text(const Plan& plan);

/// The SHA-256 of that text, in hexadecimal.
std::string plan_hash(const Plan& plan);

/// What the later version changes about every measure's analysis, by its key in study.json.
std::vector<std::string> changed_settings(const Study& fixed, const Study& later);

/// The later version's measures that the fixed plan lacks, or analyses otherwise.
std::vector<Measure> exploratory_measures(const Study& fixed, const Study& later);

}  // namespace tandem::results
