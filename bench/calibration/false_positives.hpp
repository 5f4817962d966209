#pragma once

#include <optional>
#include <string>

#include "analysis/request.hpp"
#include "bench/calibration/scenario.hpp"
#include "bench/calibration/tally.hpp"

namespace tandem::calibration {

/// No test may call an effect that is not there significant more often than this.
constexpr double most_false_positives = 0.07;

/// How often each effect that is not there is significant at .05, by its name. Pairs count as one, "pairs", which is
/// significant if any of them is. A study that the test refuses finds nothing.
struct FalsePositives {
  Tallies reported;   ///< As a report judges, with its defaults.
  Tallies unchecked;  ///< By the test's own p, without its check.

  void judge(const std::string& name, std::optional<double> deciding, std::optional<double> own);
  void judge(const analysis::Results& results);
  /// Includes those that the test refused.
  void count_as(int studies);
};

/// Only a design with several factors may have a real effect.
FalsePositives false_positives(const Scenario& scenario, const analysis::Test* test, int studies);

}  // namespace tandem::calibration
