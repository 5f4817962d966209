#include "harness/study/definition/draws.hpp"
#include "harness/study/steps/step_parts.hpp"

namespace tandem {
namespace {

void show_questions(Course& course, const Participant& person) {
  const Flow& flow = course.flow();
  const Study& study = flow.study_of(person);
  const std::string& name = flow.step_of(person).name;
  const Random random = draw_for(study, Draw::shuffle).branch(person.id).branch(person.step);
  const Arrangement arrangement = arrange(study.questionnaires.at(name), flow.condition_of(person), random);
  course.record(person, event::QuestionnaireShown{.questionnaire = name, .arrangement = arrangement});
  if (arrangement.pages.empty()) course.advance(person);
}

std::optional<Refusal> turn_page(Course& course, const Participant& person) {
  const Sitting& sitting = person.sittings.back();
  const QuestionnairePage page = course.flow().page_of(person);
  if (!missing_items(page, sitting.answers).empty())
    return Refusal{"Some questions on this page still need an answer."};
  const std::vector<std::string> failed = failed_items(page, sitting.answers);
  for (const std::string& item : failed) course.record(person, event::CheckFailed{item});
  if (!failed.empty() && person.team == 0) {
    course.end_session(person, Ending::screened_out);
  } else if (person.page + 1 < sitting.arrangement.pages.size()) {
    course.record(person, event::PageTurned{person.page + 1});
  } else {
    course.advance(person);
  }
  return std::nullopt;
}

}  // namespace

/// Answer, page by page. Before pairing, an answer that is not accepted screens someone out.
StepType questionnaire_step() {
  return {.name = "questionnaire",
          .offer = Offer::questions,
          .keys = {{"questionnaire", schema::text(), "a file in questionnaires/, without .json."}},
          .read =
              [](const Field& field, const Study& study, Step& step) {
                step.name = read_file_name(field.required("questionnaire"), keys_of(study.questionnaires),
                                           "questionnaires/{}.json");
              },
          .enter = show_questions,
          .go_on = turn_page,
          .in_console =
              [](const Flow& flow, const Participant& person) {
                return flow.study_of(person).questionnaires.at(flow.step_of(person).name).title;
              },
          .in_method = [](const Study&) -> std::string { return "answered "; },
          .in_packet =
              [](const Study& study, const Step& step) {
                const bool screens = &step <= &steps_before_pairing(study).back();
                return questionnaire_entry(study.questionnaires.at(step.name), screens);
              }};
}

}  // namespace tandem
