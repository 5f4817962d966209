#pragma once

#include <vector>

#include "harness/study/measures/measure_type.hpp"

namespace tandem {

// Every family of measures, in the order of their columns. Each is a function in its own file of types/.
// clang-format off
#define TANDEM_MEASURES(FAMILY) \
  FAMILY(trial_time_measures)   \
  FAMILY(correctness_measures)  \
  FAMILY(attention_measures)    \
  FAMILY(editing_measures)      \
  FAMILY(teamwork_measures)     \
  FAMILY(partner_measures)      \
  FAMILY(measures_of_crafts)    \
  FAMILY(feature_measures)
// clang-format on

#define TANDEM_DECLARE(function) std::vector<MeasureType> function();
TANDEM_MEASURES(TANDEM_DECLARE)
#undef TANDEM_DECLARE

}  // namespace tandem
