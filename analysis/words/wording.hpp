#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

#include "analysis/request.hpp"
#include "analysis/results.hpp"

namespace tandem::analysis {

enum class Correction : std::uint8_t { greenhouse_geisser, huynh_feldt, none };

/// What results need to be put into words.
struct Wording {
  std::string measure;
  std::string unit = "participant";
  std::map<std::string, std::string> factors;  ///< Labels by column; one that is not here is its own label.
  std::map<std::string, std::string> levels;   ///< Likewise, for the levels that are described or compared.
  std::map<std::string, std::map<std::string, std::string>> levels_by_factor;  ///< For contrasts, which mix factors.
  double alpha = 0.05;
  Correction correction = Correction::greenhouse_geisser;
  Adjustment adjust = Adjustment::none;
  /// Each p that was corrected across measures, by the name of its effect or pair. A test of all levels has no name.
  std::map<std::string, double> across;

  std::string factor(const std::string& name) const;
  std::string level(const std::string& name) const;
  /// "Order × Mode"
  std::string effect(const Effect& effect) const;
  /// " where Age is 0", which may be far from any data; or nothing.
  std::string where(const Effect& effect) const;
  /// With labels for the family's cells.
  Wording of(const ContrastFamily& family) const;
  /// The labels of its `by` levels: "Novices"
  std::string held(const ContrastFamily& family) const;
  /// "Mode", "Mode × Skill" or "Mode in Novices"
  std::string title(const ContrastFamily& family) const;
  /// "Async − Sync", or "Async − 68"
  std::string pair(const Comparison& comparison) const;
  /// "Friedman’s test of Time (n = 12 teams)", given the name of the test.
  Text subject(const std::string& test, std::size_t n) const;
  /// ".05"
  std::string alpha_text() const;
};

/// "Bonferroni", "Holm" or "Tukey"; empty for none.
std::string adjustment_name(Adjustment adjustment);

}  // namespace tandem::analysis
