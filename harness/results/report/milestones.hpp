#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "harness/results/dataset.hpp"

namespace tandem::results {

/// When things happened to one person, in words such as "during trial 2". Each is empty if it has not happened.
struct Milestones {
  std::string ended;  ///< Their latest ending.
  std::string excluded;
  bool moved_past_a_step = false;  ///< By the researcher, at a step that a person leaves by themselves.
};

std::map<ParticipantId, Milestones> milestones_of(const Dataset& data);

}  // namespace tandem::results
