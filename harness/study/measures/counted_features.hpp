#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/study/measures/measure_type.hpp"

namespace tandem {

/// A feature whose use is counted in ID_uses and timed in ID_seconds.
struct CountedFeature {
  std::string_view id;
  std::string_view label;
  bool Features::* on = nullptr;
  std::string_view used;  ///< What a use is, in words.
  Counter count;          ///< Without one, the craft counts its uses.
  std::string timed;      ///< When it is timed, in words.
  Timer time;
};

std::vector<CountedFeature> counted_features();

}  // namespace tandem
