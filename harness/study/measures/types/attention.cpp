#include "harness/study/measures/measure_parts.hpp"

namespace tandem {

std::vector<MeasureType> attention_measures() {
  return {
      {.id = "active_seconds",
       .label = "Active time",
       .meaning =
           "Time before their Done, with the clock running and the page in view, within 10 s after they did something.",
       .applies = in_the_editor,
       .value = [](const Performance& trial) { return seconds_of(trial.own().active.length()); }},
      {.id = "idle_seconds",
       .label = "Idle time",
       .meaning = "Time before their Done, with the clock running and the page in view, more than 10 s after they did "
                  "anything.",
       .applies = in_the_editor,
       .value = [](const Performance& trial) { return seconds_of(trial.own().idle.length()); }},
      {.id = "hidden_seconds",
       .label = "Hidden time",
       .meaning = "Time before their Done, with the clock running, for which their page was hidden.",
       .applies = in_the_editor,
       .value = [](const Performance& trial) { return seconds_of(trial.own().hidden.length()); }},
      {.id = "disconnected_seconds",
       .label = "Disconnected time",
       .meaning = "Time before their Done for which they were not connected to a running server, pauses included.",
       .applies = [](const Study&, const Condition&) { return true; },
       .value = [](const Performance& trial) { return seconds_of(trial.own().disconnected.length()); }}};
}

}  // namespace tandem
