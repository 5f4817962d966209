#include "harness/study/steps/asking.hpp"

namespace tandem {
namespace {

std::optional<Refusal> check_and_turn_page(Course& course, const Participant& person) {
  const Result<QuestionnairePage> page = finished_page(course, person);
  if (!page) return page.refusal();
  const std::vector<std::string> failed = failed_items(*page, person.sittings.back().answers);
  for (const std::string& item : failed) course.record(person, event::CheckFailed{item});
  !failed.empty() && person.team == 0 ? course.end_session(person, Ending::screened_out) : turn_page(course, person);
  return std::nullopt;
}

}  // namespace

/// Answer, page by page. Before pairing, an answer that is not accepted screens someone out.
StepType questionnaire_step() {
  StepType type = asking_family("questionnaire");
  type.go_on = check_and_turn_page;
  type.in_method = [](const Study&, const Step&) -> std::string { return "answered "; };
  type.in_packet = [](const Study& study, const Step& step) {
    const bool screens = &step <= &steps_before_pairing(study).back();
    return "Questionnaire: " +
           questionnaire_entry(
               study, step,
               screens ? "ends the session"
                       : "is flagged, and the analysis plan may then leave the team out. The session goes on");
  };
  return type;
}

}  // namespace tandem
