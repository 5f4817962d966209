#include "harness/study/steps/step_parts.hpp"

namespace tandem {

/// The debrief.
StepType end_step() {
  return {
      .name = "end",
      .offer = Offer::farewell,
      .keys = {page_key()},
      .read = read_page_name,
      .place = StepPlace::last,
      .if_missing = R"(Finish with {"type": "end", "page": "debrief"}.)",
      .enter = [](Course& course, const Participant& person) { course.record(person, event::Ended{Ending::finished}); },
      .in_console = [](const Flow&, const Participant&) -> std::string { return "Last page"; },
      .in_method = [](const Study&, const Step&) -> std::string { return ""; },
      .in_packet = [](const Study& study, const Step& step) { return page_entry("Last page", study, step); }};
}

}  // namespace tandem
