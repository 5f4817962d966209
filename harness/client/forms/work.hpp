#pragma once

#include <optional>
#include <string>

#include "harness/client/forms/composition.hpp"

namespace tandem::form {

struct TrialClock {
  std::string time;  ///< "4:07": what is left, if there is a limit, and otherwise what has passed.
  std::string words;
  bool running_out = false;
};
/// It stands still while the trial does.
TrialClock clock_of(const Model& model, const screen::Work& work, Time now);

/// The forms around the editor or, for an outside tool, the main one.
void compose_work(const Composing& to, const screen::Work& work);

}  // namespace tandem::form
