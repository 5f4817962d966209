#include "harness/study/steps/step_parts.hpp"

namespace tandem {

/// Nobody is in the log until they have agreed, so nobody waits here.
StepType consent_step() {
  return {.name = "consent",
          .keys = {page_key()},
          .read = read_page_name,
          .place = StepPlace::first,
          .if_missing = R"(Begin with {"type": "consent", "page": "consent"}.)",
          .in_console = [](const Flow&, const Participant&) -> std::string { return "Consent"; },
          .in_method = [](const Study&, const Step&) -> std::string { return "gave consent"; },
          .in_packet = [](const Study& study, const Step& step) { return page_entry("Consent", study, step); }};
}

}  // namespace tandem
