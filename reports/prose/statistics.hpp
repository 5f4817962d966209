#pragma once

#include <optional>

#include "analysis/results.hpp"
#include "reports/prose/words.hpp"

namespace tandem::reports {

/// What the correction multiplies an effect's degrees of freedom by: 1 wherever it is undefined.
double epsilon_of(const analysis::Effect& effect, Correction correction);

/// An effect's p, corrected for sphericity wherever the correction is defined.
std::optional<double> reported_p(const analysis::Effect& effect, Correction correction);

/// The p by which a result is called significant or not: the larger of its own and its check's. A pair's is adjusted.
std::optional<double> deciding_p(const analysis::Effect& effect, Correction correction);
std::optional<double> deciding_p(const analysis::Comparison& comparison);
std::optional<double> deciding_p(const analysis::Overall& overall);

/// The effect's check, unless the choice of correction has set it aside.
std::optional<analysis::Check> check_of(const analysis::Effect& effect, Correction correction);

/// Names a pair's test of equivalence among those that were corrected across measures.
std::string equivalence_of(const std::string& pair);
/// The p by which a pair is called equivalent or not.
std::optional<double> equivalence_p(const analysis::Comparison& pair, const Wording& wording);
/// "moderate evidence of a difference", in Lee and Wagenmakers' (2013) grades.
std::string evidence_in(double bf10);
/// "BF10 = 4.21", or for a factor under 1, "BF01 = 3.10".
Text bayes_clause(double bf10);

/// Empty if the results have no overall test.
analysis::OverallWords overall_words(const analysis::Results& results, const Wording& wording);

/// Each gives the statistic, p and an effect size with its interval: "χ²(2) = 9.00, p = .011, W = .38, 95% CI […]".
Text statistics(const analysis::Effect& effect, Correction correction);
Text statistics(const analysis::Overall& overall, const analysis::OverallWords& words);
Text statistics(const analysis::Comparison& comparison);

}  // namespace tandem::reports
