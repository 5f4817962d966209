#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "harness/study/measures/activity_columns.hpp"
#include "harness/study/measures/judged_columns.hpp"
#include "harness/study/questionnaires/scoring.hpp"
#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

constexpr double lowest_alpha = 0.0001;
constexpr double highest_alpha = 0.5;
constexpr double most_failed_checks = 100;
constexpr double longest_short_trial_s = 86'400;

PlannedAdjustment read_adjustment(const Field& field, PlannedAdjustment otherwise) {
  return field.choice("an adjustment", otherwise);
}

std::string read_test(const Field& field) {
  return std::string{planned_test_names.at(field.one_of("a test").value_or(0))};
}

/// Whether each person has several values of the measure, from conditions or from occasions.
bool varies_within(const Study& study, const std::optional<ScoreColumn>& column) {
  return (column && !column->occasions.empty()) || ((!column || column->per_trial) && conditions_met(study) > 1);
}

bool has_what_it_needs(const Study& study, const ListedTest& test, bool has_within) {
  using enum ListedTest::Needs;
  if (test.needs == between) return std::ranges::any_of(study.factors, &Factor::between);
  if (test.needs == members) return has_within && study.team_size != 1;
  return test.needs != within || has_within;
}

Measure read_measure(const Field& field, const std::vector<Measure>& earlier) {
  Measure measure{.id = field.required("id").id(),
                  .label = field["label"].text(),
                  .test = field["model"] && !field["test"] ? "model" : read_test(field.required("test")),
                  .primary = field["primary"].flag(),
                  .adjust = read_adjustment(field["adjust"], PlannedAdjustment::bonferroni)};
  measure.options = read_test_options(field, measure);
  // A second test of the same question would be a second chance at it.
  const auto asks_the_same = [&](const Measure& other) { return asks_alike(measure, other); };
  if (!measure.id.empty() && std::ranges::any_of(earlier, asks_the_same))
    field["id"].report(fmt::format(R"("{}" is in the plan twice.)", measure.id),
                       R"(Keep one. It can come again only with another "with" or "against".)");
  return measure;
}

void check_test(const Field& field, const Measure& measure, const std::optional<ScoreColumn>& column,
                const Study& study) {
  if (!measure.compares_conditions() || study.conditions.empty()) return;
  const bool within = varies_within(study, column);
  const bool varies = within || std::ranges::any_of(study.factors, &Factor::between);
  if (!varies && study.conditions.size() > 1) {
    field["test"].report(
        fmt::format(R"("{}" is asked once and every team meets every condition, so there is nothing to compare.)",
                    measure.id),
        R"(Use "describe", or ask it inside the trials or on several occasions.)");
  } else if (!varies) {
    field["test"].report("A test needs two or more conditions.", "Use \"describe\".");
  } else if (const ListedTest& test = measure.listed_test(); !has_what_it_needs(study, test, within)) {
    field["test"].report(std::string{test.cause}, std::string{test.fix});
  }
}

/// The plan is fixed once people take part, so a test that could never be run is refused now.
void check_conduct_test(const Field& field, const Measure& measure, const ScoreColumn& column, const Study& study) {
  if (measure.only_describes()) return;
  if (measure.compares_conditions() && column.asked_in.size() == 1 && study.conditions.size() > 1) {
    field["test"].report(fmt::format(R"(Only the condition "{}" has "{}".)", column.asked_in.front(), measure.id),
                         R"(Use "describe".)");
  } else if (column.judged && measure.tests_members()) {
    field["test"].report("Partners who hand in the same work have the same rating, which the mixed model cannot fit.",
                         R"(Use "anova".)");
  } else if (const MeasureType* type = MeasureType::find(measure.id); type != nullptr && type->check_plan != nullptr) {
    type->check_plan(field, measure, study);
  }
}

/// How many times an item with "accept" is asked after pairing. Before that, it screens.
std::size_t attention_checks(const Study& study) {
  std::size_t count = 0;
  for (const Step& step : std::span{study.steps}.subspan(steps_before_pairing(study).size())) {
    const auto asked = study.questionnaires.find(step.name);
    if (step.offer() != Offer::questions || step.tries > 0 || asked == study.questionnaires.end()) continue;
    for (const Item& item : asked->second.items()) count += static_cast<std::size_t>(item.accept.has_value());
  }
  return count;
}

void check_failed_checks(const Field& field, const Study& study) {
  const std::size_t asked = attention_checks(study);
  if (study.plan.exclude.failed_checks.value_or(0) <= asked) return;
  if (asked == 0) {
    field.report("The study has no attention check to fail.",
                 R"(Give "accept" to an item that is asked after pairing, or remove this rule.)");
  } else {
    field.report(fmt::format("Nobody can fail more attention checks than the {} that the study asks.", asked),
                 "Lower this, or ask more.");
  }
}

ExclusionRules read_exclusion_rules(const Field& field) {
  ExclusionRules rules{.timeout = field["timeout"].flag(), .under_seconds = field["under_seconds"].number()};
  if (const auto count = field["failed_checks"].number()) {
    rules.failed_checks = static_cast<std::size_t>(*count);
  }
  return rules;
}

/// `names` are those of the trial's own measures.
void report_unknown_measure(const Field& field, const Study& study, Names names) {
  const std::vector<ScoreColumn> columns = measure_columns(study);
  for (const ScoreColumn& one : columns) {
    if (!one.numeric) continue;
    if (!one.occasion.empty() && std::ranges::count(names, one.stem) == 0) names.emplace_back(one.stem);
    names.emplace_back(one.name);
  }
  const std::string typed = field["id"].text();
  std::ranges::stable_partition(names,
                                [&](std::string_view name) { return name.find(typed) != std::string_view::npos; });
  field["id"].one_of(names, "a measure that the study collects");
}

bool asked_alike(const Study& study, const ScoreColumn& column) {
  return std::ranges::all_of(column.occasions, [&](const std::string& occasion) {
    return column_called(study, on_occasion(column.name, occasion)).value().per_trial == column.per_trial;
  });
}

/// Finds the measure's column, and takes its label unless the plan gives one. Returns whether it has one.
bool resolve(const Field& field, const Study& study, Measure& measure) {
  if (measure.id.empty()) return false;
  Names names;
  for (const MeasureType& type : MeasureType::all()) {
    if (type.rank == MeasureRank::conduct || type.label.empty() || !type.is_in(study)) continue;
    names.push_back(type.id);
    if (measure.id != column_for(study, type)) continue;
    if (type.check_plan != nullptr) type.check_plan(field, measure, study);
    if (measure.label.empty()) measure.label = type.label;
    return true;
  }
  const std::optional<ScoreColumn> column = column_called(study, measure.id);
  if (!column) {
    report_unknown_measure(field, study, std::move(names));
  } else if (!column->numeric && measure.test != "chi2") {
    field["id"].report(fmt::format("The answer to \"{}\" is not a number.", measure.id),
                       R"(Remove it from the plan, or for a choice that is asked once, use "chi2".)");
  } else if (!column->occasions.empty() && !asked_alike(study, *column)) {
    field["id"].report(
        fmt::format(R"("{}" is asked both inside and outside the trials, so its occasions cannot be compared.)",
                    measure.id),
        fmt::format(R"(Name one occasion, such as "{}".)", on_occasion(measure.id, column->occasions.front())));
  } else {
    if (column->questionnaire.empty()) check_conduct_test(field, measure, *column, study);
    if (measure.label.empty()) measure.label = column->label;
    return true;
  }
  return false;
}

/// Those of scores.csv that Tandem fills itself, each with "Tandem" as its owner.
std::map<std::string, std::string, std::less<>> own_columns(const Study& study) {
  std::map<std::string, std::string, std::less<>> owners{{"simulated", "Tandem"}};
  for (const MeasureType& type : MeasureType::all()) {
    if (type.rank == MeasureRank::outcome) owners.emplace(type.id, "Tandem");
  }
  for (const std::string_view name : trial_columns) owners.emplace(name, "Tandem");
  if (!study.roles.empty()) owners.emplace("role", "Tandem");
  if (study.repeats > 1) owners.emplace("repeat", "Tandem");
  for (const Measure& measure : study.plan.measures) {
    if (const auto column = column_called(study, measure.id);
        column && (!column->per_trial || !column->occasions.empty()))
      owners.insert({{"asked", "Tandem"}, {"occasion", "Tandem"}});
  }
  for (const ScoreColumn& column : conduct_columns(study)) owners.emplace(column.name, "Tandem");
  return owners;
}

void check_column_names(const Field& top, const std::vector<ScoreColumn>& columns, const QuestionnaireFiles& files,
                        const Study& study) {
  auto owners = own_columns(study);
  const auto claim = [&](const Field& field, const std::string& name, const std::string& owner) {
    const auto [earlier, is_new] = owners.emplace(name, owner);
    if (is_new) return;
    field.report(fmt::format("scores.csv already has a column \"{}\", from {}.", name, earlier->second),
                 "Give this one another id.");
  };
  for (const Factor& factor : study.factors) {
    if (top["factors"]) claim(top["factors"], factor.id, "the study's factors");
  }
  for (const ToolMeasure& measure : study.tool_measures) {
    if (MeasureType::find(measure.id) != nullptr) owners.emplace(measure.id, "Tandem");
    claim(top["tool_measures"], measure.id, "the tool's measures");
  }
  for (const ScoreColumn& column : judged_columns(study)) {
    if (MeasureType::find(column.name) != nullptr) owners.emplace(column.name, "Tandem");
    claim(top["judging"], column.name, fmt::format("questionnaires/{}.json", study.judging.questionnaire));
  }
  for (const ScoreColumn& column : columns) {
    claim(files.at(column.questionnaire).top[column.item.empty() ? "scales" : "pages"], column.name,
          fmt::format("questionnaires/{}.json", column.questionnaire));
  }
}

}  // namespace

SchemaKey plan_key() {
  using namespace schema;
  const Plan usual;
  const Schema adjustment = word_from(planned_adjustment_names);
  const auto across = [&](std::string_view name, const char* help, PlannedAdjustment otherwise) {
    return SchemaKey{name, word_from(Names{planned_adjustment_names.begin(), planned_adjustment_names.end() - 1}), help,
                     planned_adjustment_names.at(static_cast<std::size_t>(otherwise))};
  };
  Names of_trial;
  for (const MeasureType& type : MeasureType::all()) {
    if (type.rank != MeasureRank::conduct && !type.label.empty()) of_trial.push_back(type.id);
  }
  std::vector<SchemaKey> keys{
      required("id", text(),
               fmt::format("{}, a measure of the log or of a tool, a scale or a numeric item. Without its "
                           "occasion, a column is tested across its occasions.",
                           fmt::join(of_trial, ", "))),
      {"label", text()},
      {"test", word_from(planned_test_names), "A measure needs this, or a model."},
      {"primary", flag()},
      {"adjust", adjustment, "Across the comparisons of pairs."}};
  std::ranges::move(test_option_keys(), std::back_inserter(keys));
  const Schema measure = object(std::move(keys));
  const Schema rules =
      object({{"failed_checks", whole_number(1, most_failed_checks), "Failed at least this many attention checks."},
              {"timeout", flag(), "Ran out of time in a trial."},
              {"under_seconds", number(1, longest_short_trial_s), "Ended a trial in less than this."}});
  return {"plan",
          object({required("measures", list(0, max_list, measure)),
                  {"alpha", number(lowest_alpha, highest_alpha), "", usual.alpha},
                  across("across_primary", "The correction across primary measures.", usual.across_primary),
                  across("across_secondary", "The correction across secondary measures.", usual.across_secondary),
                  {"sphericity", word_from(sphericity_rule_names)},
                  {"order_as_factor", flag(), "Order is a between factor of each ANOVA."},
                  {"exclude", rules, "A team is left out if any member meets any of these."}})};
}

void read_plan(const Field& top, const QuestionnaireFiles& files, Edition edition, Study& study) {
  const Field field = top["plan"].object();
  Plan& plan = study.plan;
  plan.edition = edition;
  if (edition == Edition::first) plan.across_primary = plan.across_secondary = PlannedAdjustment::none;
  plan.alpha = field["alpha"].number().value_or(plan.alpha);
  plan.across_primary = read_adjustment(field["across_primary"], plan.across_primary);
  plan.across_secondary = read_adjustment(field["across_secondary"], plan.across_secondary);
  plan.sphericity = field["sphericity"].choice("a correction", plan.sphericity);
  plan.order_as_factor = field["order_as_factor"].flag(plan.order_as_factor);
  const Field exclude = field["exclude"].object();
  plan.exclude = read_exclusion_rules(exclude);
  std::vector<Field> measures;
  for (const Field& entry : field.required("measures").list()) {
    const Field& measure = measures.emplace_back(entry.object());
    plan.measures.push_back(read_measure(measure, plan.measures));
  }

  const auto is_whole = [&](const AskedQuestionnaire& asked) { return files.at(asked.questionnaire->id).whole; };
  const std::string& judges = study.judging.questionnaire;
  const bool columns_known = !study.steps.empty() && std::ranges::all_of(asked_questionnaires(study), is_whole) &&
                             (judges.empty() || files.at(judges).whole);
  for (std::size_t index = 0; index < measures.size(); ++index) {
    Measure& measure = plan.measures[index];
    check_test(measures[index], measure, columns_known ? column_called(study, measure.id) : std::nullopt, study);
    if (columns_known && resolve(measures[index], study, measure) && !study.conditions.empty())
      check_test_options(measures[index], study, measure);
  }
  if (!columns_known) return;
  check_failed_checks(exclude["failed_checks"], study);
  check_column_names(top, score_columns(study), files, study);
}

}  // namespace tandem
