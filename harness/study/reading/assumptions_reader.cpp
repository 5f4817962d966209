#include <fmt/format.h>

#include <algorithm>

#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

constexpr Spread usual_seconds{.mean = 600, .sd = 120};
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

void read_answers(const Field& field, const Questionnaire& questionnaire, Study& study) {
  const std::vector<const Item*> items = items_named(field["items"], questionnaire);
  std::set<std::string_view> options;
  for (const Item* item : items) {
    for (const Option& option : item->options) options.insert(option.id);
  }
  if (items.empty()) return;
  const Field weights = field["weights"].object({options.begin(), options.end()});
  for (const Item* item : items) {
    ItemAssumption& assumed = study.pilot.items[questionnaire.id][item->id];
    if (item->min < item->max) read_spreads(field, item->min, item->max, study, assumed.spreads);
    assumed.not_applicable = field["not_applicable"].number().value_or(assumed.not_applicable);
    for (const Option& option : item->options) {
      if (const auto weight = weights[option.id].number()) assumed.weights[option.id] = *weight;
    }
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
  const Schema answers = object({required("questionnaire", text()),
                                 {"items", list(1, max_list, id()), "By default, all."},
                                 {"mean", by_condition},
                                 {"sd", by_condition},
                                 {"weights", map(number(0, max_magnitude)), "The relative appeal of options, by id."},
                                 {"not_applicable", number(0, 1), "The chance of that choice."}});
  return {"pilot", object({{"likeness", number(0, 1), "The correlation between partners' answers."},
                           {"seconds", object({{"mean", by_condition}, {"sd", by_condition}})},
                           {"answers", list(0, max_list, answers), "Later entries override earlier ones."}})};
}

void read_assumptions(const Field& top, const QuestionnaireFiles& files, Study& study) {
  const Field field = top["pilot"].object();
  Assumptions& pilot = study.pilot;
  pilot.likeness = field["likeness"].number().value_or(pilot.likeness);
  pilot.seconds = everywhere(usual_seconds, study);
  read_spreads(field["seconds"].object(), 0, longest_seconds, study, pilot.seconds);
  for (const auto& [id, questionnaire] : study.questionnaires) {
    for (const Item& item : questionnaire.items()) {
      const Spread whole_range{.mean = (item.min + item.max) / 2, .sd = (item.max - item.min) / 6};
      pilot.items[id][item.id].spreads = everywhere(whole_range, study);
    }
  }
  for (const Field& entry : field["answers"].list()) {
    const Field answers = entry.object();
    const std::string id = read_file_name(answers.required("questionnaire"), keys_of(files), "questionnaires/{}.json");
    if (!id.empty() && files.at(id).whole) read_answers(answers, study.questionnaires.at(id), study);
  }
}

}  // namespace tandem
