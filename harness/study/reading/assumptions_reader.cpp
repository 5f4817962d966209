#include <fmt/format.h>

#include <algorithm>

#include "harness/study/questionnaires/scoring.hpp"
#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

constexpr Spread usual_seconds{.mean = 600, .sd = 120};
constexpr Spread usual_tool_measure{.mean = 5, .sd = 2};
constexpr Spread usually_wrong{.mean = 0.25};
constexpr double longest_seconds = 24 * 60 * 60;

Spreads everywhere(Spread spread, const Study& study) {
  Spreads spreads{{"", spread}};
  for (const Condition& condition : study.conditions) spreads[condition.id] = spread;
  return spreads;
}

/// One number for every condition, or an object with a number for some.
void read_part(const Field& field, double Spread::* part, double low, double high, const Study& study,
               Spreads& spreads) {
  if (!field.is_object()) {
    const auto value = field.number(low, high);
    for (auto& [condition, spread] : spreads) spread.*part = value.value_or(spread.*part);
  } else if (!study.conditions.empty()) {
    const Field by_condition = field.object(ids_of(study.conditions));
    for (const Condition& condition : study.conditions) {
      if (const auto value = by_condition[condition.id].number(low, high)) spreads[condition.id].*part = *value;
    }
  }
}

void read_spreads(const Field& field, double low, double high, const Study& study, Spreads& spreads) {
  read_part(field["mean"], &Spread::mean, low, high, study, spreads);
  read_part(field["sd"], &Spread::sd, 0, high - low, study, spreads);
}

/// The items that an entry is about: those that it names, or all.
std::vector<const Item*> items_named(const Field& list, const Questionnaire& questionnaire) {
  const Names ids = item_ids(questionnaire);
  std::vector<const Item*> items;
  if (!list) {
    for (const std::string_view id : ids) items.push_back(questionnaire.find(id));
  }
  for (const Field& name : list.list()) {
    const auto index = name.one_of(ids, "an item of " + questionnaire.id);
    if (index) items.push_back(questionnaire.find(ids[*index]));
  }
  return items;
}

/// Those on which a questionnaire is asked. One that no step asks has the empty one.
std::vector<std::string> occasions_of(const Questionnaire& questionnaire, const Study& study) {
  std::vector<std::string> occasions;
  for (const AskedQuestionnaire& asked : asked_on_occasions(study)) {
    if (asked.questionnaire == &questionnaire) occasions.push_back(asked.step->occasion);
  }
  occasions.resize(std::max<std::size_t>(occasions.size(), 1));
  return occasions;
}

/// An item that rates a feature is known by the feature's name and a way to say that it was not used.
ItemAssumption usual_assumption(const Item& item, bool in_quiz, const Study& study) {
  const Spread whole_range{.mean = (item.min + item.max) / 2, .sd = (item.max - item.min) / 6};
  const bool rates = !item.not_applicable.empty() && std::ranges::count(rated_features, item.id) > 0;
  return {.spreads = everywhere(whole_range, study),
          .wrong = item.accept ? everywhere(in_quiz ? usually_wrong : Spread{}, study) : Spreads{},
          .feature = rates ? item.id : ""};
}

void read_answers(const Field& field, const Questionnaire& questionnaire, const std::string& occasion, Study& study) {
  const std::vector<const Item*> items = items_named(field["items"], questionnaire);
  std::set<std::string_view> options;
  for (const Item* item : items) {
    for (const Option& option : item->options) options.insert(option.id);
  }
  if (items.empty()) return;
  const Field weights = field["weights"].object({options.begin(), options.end()});
  for (const Item* item : items) {
    ItemAssumption& assumed = study.pilot.items[sheet_name(questionnaire.id, occasion)][item->id];
    if (item->min < item->max) read_spreads(field, item->min, item->max, study, assumed.spreads);
    assumed.not_applicable = field["not_applicable"].number().value_or(assumed.not_applicable);
    read_part(field["wrong"], &Spread::mean, 0, 1, study, assumed.wrong);
    if (const auto index = field["feature"].one_of("a feature that pilots use"))
      assumed.feature = rated_features.at(*index);
    for (const Option& option : item->options) {
      if (const auto weight = weights[option.id].number()) assumed.weights[option.id] = *weight;
    }
  }
}

Spreads read_rates(const Field& field, const Study& study) {
  Spreads rates = everywhere({}, study);
  read_part(field, &Spread::mean, 0, 1, study, rates);
  return rates;
}

void read_trial_assumptions(const Field& field, Study& study) {
  Assumptions& pilot = study.pilot;
  pilot.seconds = everywhere(usual_seconds, study);
  read_spreads(field["seconds"].object(), 0, longest_seconds, study, pilot.seconds);
  if (field["mistakes"]) pilot.mistakes = read_rates(field["mistakes"], study);
  if (field["timeouts"]) pilot.timeouts = read_rates(field["timeouts"], study);
  const auto task = std::ranges::find(study.steps, Offer::trial, &Step::offer);
  if (field["timeouts"] && task != study.steps.end() && !task->limit)
    field["timeouts"].report("The task has no time limit to run out of.",
                             R"(Give the "task" step "limit_minutes", or remove this.)");
  if (field["mistakes"] && !study.tasks.empty() && !has_checks(study))
    field["mistakes"].report("No task has a check to fail.", "Remove this.");
  const Field tool = field["tool_measures"].object(ids_of(study.tool_measures));
  for (const ToolMeasure& measure : study.tool_measures) {
    Spreads& spreads = pilot.tool_measures[measure.id] = everywhere(usual_tool_measure, study);
    read_spreads(tool[measure.id].object({"mean", "sd"}), -max_magnitude, max_magnitude, study, spreads);
  }
}

Schema number_by_condition() {
  using namespace schema;
  const Schema value = number(-2 * max_magnitude, 2 * max_magnitude);  // The widest spread of the widest item.
  return explained("One number, or one for each condition.", either({value, map(value)}));
}

}  // namespace

SchemaKey pilot_key() {
  using namespace schema;
  const Schema by_condition = named<number_by_condition>("by_condition");
  const Schema answers = object(
      {required("questionnaire", text()),
       {"items", list(1, max_list, id()), "By default, all."},
       {"occasion", id(), "By default, all."},
       {"mean", by_condition},
       {"sd", by_condition},
       {"weights", map(number(0, max_magnitude)), "The relative appeal of options, by id."},
       {"not_applicable", number(0, 1), "The chance of that choice."},
       {"wrong", by_condition, "The chance of a wrong answer in a quiz, or of a failed attention check."},
       {"feature", word_from(rated_features), "The feature that these items rate. Only those who used it do so."}});
  return {"pilot", object({{"likeness", number(0, 1), "The correlation between partners' answers."},
                           {"judges_agreement", number(0, 1), "The correlation between two judges' ratings.",
                            Assumptions{}.judges_agreement},
                           {"seconds", object({{"mean", by_condition}, {"sd", by_condition}})},
                           {"mistakes", by_condition, "The share of trials whose work is handed in with a mistake."},
                           {"timeouts", by_condition, "The share of trials that run out of time."},
                           {"tool_measures", map(object({{"mean", by_condition}, {"sd", by_condition}})), "By id."},
                           {"answers", list(0, max_list, answers), "Later entries override earlier ones."}})};
}

void read_assumptions(const Field& top, const QuestionnaireFiles& files, Study& study) {
  const Field field = top["pilot"].object();
  Assumptions& pilot = study.pilot;
  pilot.likeness = field["likeness"].number().value_or(pilot.likeness);
  pilot.judges_agreement = field["judges_agreement"].number().value_or(pilot.judges_agreement);
  read_trial_assumptions(field, study);
  for (const auto& [id, questionnaire] : study.questionnaires) {
    const Step* step = asking_step(study, id);
    for (const std::string& occasion : occasions_of(questionnaire, study)) {
      for (const Item& item : questionnaire.items())
        pilot.items[sheet_name(id, occasion)][item.id] =
            usual_assumption(item, step != nullptr && step->tries > 0, study);
    }
  }
  for (const Field& entry : field["answers"].list()) {
    const Field answers = entry.object();
    const std::string id = read_file_name(answers.required("questionnaire"), keys_of(files), "questionnaires/{}.json");
    if (id.empty() || !files.at(id).whole) continue;
    const Questionnaire& questionnaire = study.questionnaires.at(id);
    std::vector<std::string> occasions = occasions_of(questionnaire, study);
    if (answers["occasion"] && !study.steps.empty()) {
      const auto index = answers["occasion"].one_of({occasions.begin(), occasions.end()}, "an occasion of " + id);
      occasions = {occasions.at(index.value_or(0))};
    }
    for (const std::string& occasion : occasions) read_answers(answers, questionnaire, occasion, study);
  }
}

}  // namespace tandem
