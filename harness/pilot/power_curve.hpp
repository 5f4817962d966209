#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/study/definition/definition.hpp"

namespace tandem::pilot {

struct PowerOptions {
  std::size_t most_teams = 0;  ///< 0 leaves it to the study.
  std::size_t runs = 1000;     ///< For each number of teams.
  std::uint64_t seed = 1;
};

/// How often the plan would call each effect on each primary measure significant.
struct PowerCurves {
  struct Curve {
    std::string measure;  ///< Its id.
    std::string label;
    std::string effect;
    std::vector<double> power;  ///< For each number of teams.
  };

  std::vector<std::size_t> teams;
  std::vector<Curve> curves;
  std::vector<std::string> notes;  ///< Sentences on what could not be simulated or tested.
};

/// Simulates studies from the pilot's assumptions, and judges each as the report would, with its second tests and its
/// correction across measures. Throws a Refusal if the plan has no primary test that can be simulated.
PowerCurves power_curves(Study study, const PowerOptions& options);

}  // namespace tandem::pilot
