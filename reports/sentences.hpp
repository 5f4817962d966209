#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "analysis/request.hpp"
#include "analysis/results.hpp"
#include "reports/text.hpp"

namespace tandem::reports {

enum class Correction : std::uint8_t { greenhouse_geisser, huynh_feldt, none };

/// What results need to be put into words.
struct Wording {
  std::string measure;
  std::string unit = "participant";
  std::map<std::string, std::string> factors;  ///< Labels by column; one that is not here is its own label.
  std::map<std::string, std::string> levels;   ///< Likewise, for the levels that are described or compared.
  double alpha = 0.05;
  Correction correction = Correction::greenhouse_geisser;
  analysis::Adjustment adjust = analysis::Adjustment::none;

  std::string factor(const std::string& name) const;
  std::string level(const std::string& name) const;
  /// "Order × Mode"
  std::string effect(const analysis::Effect& effect) const;
};

/// "Bonferroni" or "Holm"; empty for none.
std::string adjustment_name(analysis::Adjustment adjustment);

/// An effect's p, corrected for sphericity wherever the correction is defined.
std::optional<double> reported_p(const analysis::Effect& effect, Correction correction);

/// Each gives the statistic, p and an effect size with its interval: "χ²(2) = 9.00, p = .011, W = .38, 95% CI […]".
Text statistics(const analysis::Effect& effect, Correction correction);
Text statistics(const analysis::Friedman& friedman);
Text statistics(const analysis::Kruskal& kruskal);
Text statistics(const analysis::MixedModel& model);
Text statistics(const analysis::Reliability& reliability);
Text statistics(const analysis::Comparison& comparison);

/// Names the test of these comparisons, its formula and the adjustment. There must be a comparison.
Text comparison_method(const std::vector<analysis::Comparison>& comparisons, const Wording& wording);

/// A paragraph of APA sentences on the tests in the results. Levels gain their means or medians if it has them.
Text sentences(const analysis::Results& results, const Wording& wording);

}  // namespace tandem::reports
