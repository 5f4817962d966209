#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "harness/study/flow/flow.hpp"

namespace tandem::results {

/// A trial whose limit was extended, or that did not end with everyone's Done.
struct IrregularTrial {
  const Team* team = nullptr;
  std::size_t position = 0;  ///< From 1.
  const TrialRun* run = nullptr;
  bool extended = false;
  std::string ending;  ///< Follows "they": "ran out of time". Empty if it was completed.
};

/// Of every team, whether or not it is analysed.
std::vector<IrregularTrial> irregular_trials(const Flow& flow);

/// The limit with which each of the study's trials begins.
std::optional<Duration> planned_limit(const Study& study);

/// "45 minutes"
std::string minutes_in_words(Duration time);

}  // namespace tandem::results
