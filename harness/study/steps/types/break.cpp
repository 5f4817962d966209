#include "harness/study/steps/step_parts.hpp"

namespace tandem {

/// A rest, which ends by itself.
StepType break_step() {
  return {.name = "break",
          .offer = Offer::rest,
          .keys = {{"minutes", minutes_schema(), "how long it lasts."}, page_key()},
          .read =
              [](const Field& field, const Study& study, Step& step) {
                step.limit = read_minutes(field.required("minutes")).value_or(Duration{});
                if (field["page"]) read_page_name(field, study, step);
              },
          .in_console = [](const Flow&, const Participant&) -> std::string { return "Break"; },
          .in_method = [](const Study&, const Step& step) { return "had a break of " + in_minutes(*step.limit); },
          .in_packet =
              [](const Study& study, const Step& step) {
                const std::string heading = "Break of " + in_minutes(*step.limit);
                return step.name.empty() ? heading + "\n\n" : page_entry(heading, study, step);
              }};
}

}  // namespace tandem
