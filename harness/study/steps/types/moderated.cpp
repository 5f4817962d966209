#include "harness/study/steps/step_parts.hpp"

namespace tandem {
namespace {

constexpr Duration usual_moderated_limit = std::chrono::hours{1};

}  // namespace

/// Talk to the researcher, who then releases it.
StepType moderated_step() {
  return {
      .name = "moderated",
      .offer = Offer::call,
      .keys = {page_key(), {"url", url_schema(), "the call to join."}, limit_key()},
      .read =
          [](const Field& field, const Study& study, Step& step) {
            read_page_name(field, study, step);
            step.url = read_url(field["url"]);
            step.limit = read_minutes(field["limit_minutes"]).value_or(usual_moderated_limit);
          },
      .in_console = [](const Flow&, const Participant&) -> std::string { return "With the researcher"; },
      .in_method = [](const Study&, const Step&) -> std::string { return "were invited to talk with the researcher"; },
      .in_packet =
          [](const Study& study, const Step& step) {
            return page_entry("With the researcher", study, step) +
                   (step.url.empty() ? "" : "The call is at " + verbatim(step.url) + ".\n\n");
          }};
}

}  // namespace tandem
