#include "harness/study/steps/asking.hpp"

namespace tandem {
namespace {

constexpr double usual_tries = 2;
constexpr double most_tries = 100;

void read_quiz(const Field& field, const Study& study, Step& step) {
  asking_family("quiz").read(field, study, step);
  step.feedback = !field["feedback"] || field["feedback"].flag();
  step.tries = static_cast<std::size_t>(field["tries"].number().value_or(step.feedback ? usual_tries : 1));
  if (!step.feedback && step.tries > 1)
    field["tries"].report("With no feedback, nobody would know to try again.", "Remove this.");
  if (step.name.empty()) return;
  const auto items = study.questionnaires.at(step.name).items();
  if (!items.empty() && std::ranges::none_of(items, [](const Item& item) { return item.accept.has_value(); })) {
    field["questionnaire"].report(fmt::format(R"(No item of "{}" has a right answer.)", step.name),
                                  R"(Mark the right answers with "accept", or make this a "questionnaire" step.)");
  }
}

/// The page stays, with its feedback, after each try that has a wrong answer. After the last, Continue only leaves it.
std::optional<Refusal> mark_page(Course& course, const Participant& person) {
  const Result<QuestionnairePage> page = finished_page(course, person);
  if (!page) return page.refusal();
  if (!course.flow().out_of_tries(person)) {
    const std::vector<std::string> wrong = wrong_items(*page, person.sittings.back().answers);
    course.record(person, event::QuizMarked{wrong});
    if (!wrong.empty() && course.flow().step_of(person).feedback) return std::nullopt;
  }
  turn_page(course, person);
  return std::nullopt;
}

std::string tries_in_words(const Step& step) {
  return fmt::format("{}, with {}feedback", step.tries == 1 ? "one try" : fmt::format("up to {} tries", step.tries),
                     step.feedback ? "" : "no ");
}

}  // namespace

/// Questions with right answers. Nobody is turned away for a wrong one.
StepType quiz_step() {
  StepType type = asking_family("quiz");
  type.keys.push_back(
      {"tries", schema::whole_number(1, most_tries), "how often each page can be answered.", usual_tries});
  type.keys.push_back({"feedback", schema::flag(), "false makes it a test, which says nothing of the answers."});
  type.read = read_quiz;
  type.go_on = mark_page;
  type.in_method = [](const Study&, const Step& step) { return fmt::format("had {}, at ", tries_in_words(step)); };
  type.in_packet = [](const Study& study, const Step& step) {
    return fmt::format("Quiz ({}): ", tries_in_words(step)) +
           questionnaire_entry(study, step, "is marked as wrong. The session goes on");
  };
  return type;
}

}  // namespace tandem
