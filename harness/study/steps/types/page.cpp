#include "harness/study/steps/step_parts.hpp"

namespace tandem {

/// Read, then continue.
StepType page_step() {
  return {.name = "page",
          .keys = {page_key()},
          .read = read_page_name,
          .go_on = to_next_step,
          .in_console = [](const Flow& flow, const Participant& person) { return "Page " + flow.step_of(person).name; },
          .in_method = [](const Study&, const Step&) -> std::string { return "were shown instructions"; },
          .in_packet = [](const Study& study, const Step& step) { return page_entry("Page", study, step); }};
}

}  // namespace tandem
