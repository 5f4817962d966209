#include "harness/study/steps/asking.hpp"

#include <algorithm>

#include "harness/study/definition/draws.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

void skip_items(Course& course, const Participant& person, std::vector<std::string> items) {
  if (!items.empty()) course.record(person, event::ItemsSkipped{std::move(items)});
}

void arrange_questions(Course& course, const Participant& person) {
  const Flow& flow = course.flow();
  const Study& study = flow.study_of(person);
  const std::string& name = flow.step_of(person).name;
  const Random random = draw_for(study, Draw::shuffle).branch(person.id).branch(person.step);
  course.record(person, event::QuestionnaireShown{
                            .questionnaire = name,
                            .arrangement = arrange(study.questionnaires.at(name), flow.condition_of(person), random)});
}

/// The items of a page that earlier pages and steps have ruled out. The client follows those on the page itself.
std::vector<std::string> ruled_out(const Flow& flow, const Participant& person, const QuestionnairePage& page) {
  const bool page_shown = !page.when || flow.holds(*page.when, person);
  std::set<std::string> shown;
  std::vector<std::string> out;
  for (const Item& item : page.items) {
    if (page_shown && (!item.when || shown.contains(item.when->item) || flow.holds(*item.when, person))) {
      shown.insert(item.id);
    } else {
      out.push_back(item.id);
    }
  }
  return out;
}

void open_page(Course& course, const Participant& person, std::size_t first) {
  const Sitting& sitting = person.sittings.back();
  const Questionnaire& questionnaire = course.flow().study_of(person).questionnaires.at(sitting.questionnaire);
  for (std::size_t page = first; page < sitting.arrangement.pages.size(); ++page) {
    skip_items(course, person,
               ruled_out(course.flow(), person, page_as_shown(questionnaire, sitting.arrangement, page)));
    if (sitting.arrangement.pages[page].items.empty()) continue;
    if (page != person.page) course.record(person, event::PageTurned{page});
    return;
  }
  course.advance(person);
}

void show_questions(Course& course, const Participant& person) {
  arrange_questions(course, person);
  open_page(course, person, 0);
}

void skip_questions(Course& course, const Participant& person) {
  arrange_questions(course, person);
  std::vector<std::string> all;
  for (const Arrangement::Page& page : person.sittings.back().arrangement.pages)
    all.insert(all.end(), page.items.begin(), page.items.end());
  skip_items(course, person, std::move(all));
}

}  // namespace

StepType asking_family(std::string_view name) {
  return {
      .name = name,
      .offer = Offer::questions,
      .keys = {{"questionnaire", schema::text(), "a file in questionnaires/, without .json."},
               {"occasion", schema::id(), "lets several steps ask one questionnaire. Its columns end in _OCCASION."}},
      .read =
          [](const Field& field, const Study& study, Step& step) {
            step.name = read_file_name(field.required("questionnaire"), keys_of(study.questionnaires),
                                       "questionnaires/{}.json");
            step.occasion = field["occasion"].id();
          },
      .enter = show_questions,
      .skip = skip_questions,
      .in_console =
          [](const Flow& flow, const Participant& person) {
            return flow.study_of(person).questionnaires.at(flow.step_of(person).name).title;
          }};
}

Result<QuestionnairePage> finished_page(const Course& course, const Participant& person) {
  const Answers& answers = person.sittings.back().answers;
  QuestionnairePage page = as_answered(course.flow().page_of(person), answers);
  if (!missing_items(page, answers).empty()) return Refusal{tr("Some questions on this page still need an answer.")};
  return page;
}

void turn_page(Course& course, const Participant& person) {
  const QuestionnairePage whole = course.flow().page_of(person);
  const QuestionnairePage seen = as_answered(whole, person.sittings.back().answers);
  std::vector<std::string> unseen;
  for (const Item& item : whole.items) {
    if (std::ranges::count(seen.items, item.id, &Item::id) == 0) unseen.push_back(item.id);
  }
  skip_items(course, person, std::move(unseen));
  open_page(course, person, person.page + 1);
}

}  // namespace tandem
