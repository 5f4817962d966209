#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/study/measures/activity_columns.hpp"
#include "harness/study/measures/measure_type.hpp"
#include "harness/study/measures/plan_columns.hpp"
#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

struct TestKey {
  std::string_view key;
  Names tests;
};

std::vector<TestKey> test_keys() {
  return {{"model", {"model"}},
          {"numeric", {"model"}},
          {"family", {"model"}},
          {"compare", {"anova", "int", "art", "mixed", "model"}},
          {"against", {"t", "wilcoxon"}},
          {"equivalence", {"t"}},
          {"bayes", {"t"}},
          {"with", {"correlation"}},
          {"method", {"correlation"}}};
}

/// One text, or a list of them.
std::vector<Field> texts_in(const Field& field) { return field.is_text() ? std::vector{field} : field.list(); }

bool is_yes_or_no(const Study& study, const std::string& id) {
  const std::optional<ScoreColumn> column = column_called(study, id);
  if (!column)
    return std::ranges::any_of(
        MeasureType::all(), [&](const MeasureType& type) { return type.yes_or_no && column_for(study, type) == id; });
  if (column->item.empty()) return std::ranges::count(study.tool_measures, id, &ToolMeasure::id) > 0;
  const Item& item = *study.questionnaires.at(column->questionnaire).find(column->item);
  return item.min == 0 && item.max == 1 && item.step == 1;
}

/// Whether it can be known now that some value will be a fraction or negative.
bool is_no_count(const Study& study, const std::string& id) {
  for (const MeasureType& type : MeasureType::all()) {
    if (column_for(study, type) == id) return !type.whole && !type.count;
  }
  const ScoreColumn column = column_called(study, id).value_or(ScoreColumn{});
  if (column.questionnaire.empty()) return column.judged;
  const Questionnaire& questionnaire = study.questionnaires.at(column.questionnaire);
  if (const Item* item = questionnaire.find(column.item)) return item->min < 0 || item->step != std::floor(item->step);
  return std::ranges::any_of(questionnaire.scales, [&](const Scale& scale) {
    return scale.id == column.stem && scale.rule != ScaleRule::sum;
  });
}

/// What is known of one measure of the plan, once the study's columns are.
struct OptionsCheck {
  const Field& field;
  const Study& study;
  Measure& measure;
  std::optional<ScoreColumn> own = column_called(study, measure.id);
  std::vector<PlanColumn> beside = columns_beside(study, measure.id);

  std::size_t values_for_each_person() const {
    return (own && !own->per_trial ? 1 : trial_count(study)) *
           std::max<std::size_t>(1, own ? own->occasions.size() : 0);
  }

  /// Null, with a mistake, if the measure has no such column beside it.
  const PlanColumn* column(const Field& where, const std::string& name) const {
    const auto found = std::ranges::find(beside, name, &PlanColumn::name);
    if (found != beside.end()) return &*found;
    where.report(fmt::format(R"("{}" is not a column that "{}" can be analysed with{}.)", name, measure.id,
                             own && !own->per_trial ? ", as it is asked outside the trials" : ""),
                 suggestion(name, names_of(beside)));
    return nullptr;
  }

  void check_family() const {
    const ModelFamily family = measure.options.family;
    if ((family == ModelFamily::binomial || measure.test == "cochran") && !is_yes_or_no(study, measure.id)) {
      field[measure.test == "cochran" ? "test" : "family"].report(
          fmt::format(R"("{}" has other values than 0 and 1.)", measure.id),
          measure.test == "cochran" ? R"(Use "friedman".)" : R"(Use "ordinal", or no family.)");
    } else if (measure.test == "cochran" && study.repeats > 1) {
      field["test"].report("With repeats, a person has several values in a condition.",
                           R"(Use a "model" of the family "binomial".)");
    } else if (family == ModelFamily::poisson && is_no_count(study, measure.id)) {
      field["family"].report(fmt::format(R"("{}" is not a count.)", measure.id), R"(Use "ordinal", or no family.)");
    }
  }

  /// Whatever a team or a person has several values of needs a random term, and nothing else can have one.
  void check_random_terms(const Formula& formula) const {
    const auto has = [&](const char* unit) {
      return std::ranges::any_of(formula.random, [&](const RandomTerm& term) { return term.group == Term{unit}; });
    };
    const auto names = [&](const char* unit) {
      return std::ranges::any_of(formula.random, [&](const RandomTerm& term) { return term.group.back() == unit; });
    };
    const bool of_members = study.team_size > 1 && !is_model_of_teams(study, measure);
    const bool repeated = values_for_each_person() > 1;
    const bool has_team = has("team") || (study.team_size == 1 && has("participant"));
    const auto sloped = [](const RandomTerm& term) { return !term.slopes.empty(); };
    if ((of_members || repeated) && !has_team) {
      field["model"].report("A team has several values, which this model would count as independent.",
                            fmt::format("Add (1 | {}).", of_members && repeated ? "team/participant" : "team"));
    } else if (!of_members && !repeated && has_team) {
      field["model"].report("A team has only one value, so it has no random effect.", "Remove that term.");
    } else if (names("participant") && names("team") && (!repeated || study.team_size == 1 || is_shared())) {
      field["model"].report("Participants have no values of their own to tell them from their teams or their rows.",
                            "Keep only (1 | team).");
    } else if (measure.options.family != ModelFamily::gaussian && std::ranges::any_of(formula.random, sloped)) {
      field["model"].report("With a family, a model can have no random slope.",
                            "For a factor, write (1 | team) + (1 | team:condition).");
    }
  }

  bool is_shared() const {
    return std::ranges::any_of(MeasureType::all(), [&](const MeasureType& type) {
      return type.of_team && column_for(study, type) == measure.id;
    });
  }

  /// Returns its factors. A column of numbers is numeric without being named so.
  Term check_model() const {
    const Formula formula = *parse_formula(measure.options.model);
    std::vector<std::string>& numeric = measure.options.numeric;
    Term columns = formula.columns();
    for (const Field& name : field["numeric"].list()) {
      if (std::ranges::count(columns, name.text()) > 0 && (name.text() == "position" || name.text() == "repeat"))
        continue;
      if (const PlanColumn* found = column(name, name.text());
          found != nullptr && (!found->numeric || std::ranges::count(columns, found->name) == 0))
        name.report(fmt::format(R"("{}" is not a number in the model.)", found->name), "Remove it here.");
    }
    for (const std::string& name : columns) {
      const PlanColumn* found = column(field["model"], name);
      if (found == nullptr) return columns;
      if (found->numeric && std::ranges::count(numeric, name) == 0) numeric.push_back(name);
    }
    check_random_terms(formula);
    Term factors = formula.predictors();
    std::erase_if(factors, [&](const std::string& name) { return std::ranges::count(numeric, name) > 0; });
    return factors;
  }

  void check_correlation() const {
    const PlanColumn* other = column(field["with"], measure.options.with);
    if (other == nullptr) return;
    if (!other->numeric) {
      field["with"].report(fmt::format(R"("{}" is not a number.)", other->name),
                           R"(Name a measure, or use a "model".)");
    } else if (other->per_trial && trial_count(study) > 1 && measure.options.method != CorrelationMethod::pearson) {
      field["method"].report("A team has these in several trials, and only Pearson's correlation allows for that.",
                             "Remove this.");
    }
  }

  void check_counts() const {
    if (values_for_each_person() > 1) {
      field["test"].report(
          fmt::format(R"(The χ² test counts each person once, and they have several values of "{}".)", measure.id),
          R"(Ask it once. For numbers, use "cochran", "friedman" or a "model".)");
    } else if (own && !own->numeric && categories_of(study, measure.id).empty()) {
      field["id"].report(fmt::format(R"(The answer to "{}" is not one choice.)", measure.id),
                         "Remove it from the plan.");
    }
  }

  Term design_factors() const {
    Term factors;
    for (const PlanColumn& one : beside) {
      if (one.name == "occasion" || std::ranges::count(study.factors, one.name, &Factor::id) > 0)
        factors.push_back(one.name);
    }
    return factors;
  }

  void check_compared(const Term& factors) const {
    for (const Field& entry : texts_in(field["compare"])) {
      const Result<Compared> compared = parse_compared(entry.text());
      for (const std::string& name : compared ? compared->all() : Term{}) {
        if (std::ranges::count(factors, name) == 0)
          entry.report(fmt::format(R"("{}" is not a factor of this analysis.)", name),
                       suggestion(name, {factors.begin(), factors.end()}));
      }
    }
  }
};

}  // namespace

std::vector<SchemaKey> test_option_keys() {
  using namespace schema;
  return {
      {"model", text(), "A formula of columns of scores.csv, such as condition * position + (1 | team/participant)."},
      {"numeric", list(0, max_list, text()), "Columns to take as numbers in the model: position or repeat."},
      {"family", word_from(model_family_names), "Of the model."},
      {"compare", either({text(), list(1, max_list, text())}), "Marginal means and contrasts: a, a|b or a:b."},
      {"against", number(-max_magnitude, max_magnitude), "Test each condition against this value."},
      {"equivalence", number(0, max_magnitude), "Also test that each difference is smaller than this."},
      {"bayes", flag(), "Also give Bayes factors."},
      {"with", text(), "The other column of a correlation."},
      {"method", word_from(correlation_method_names), "Of the correlation."}};
}

TestOptions read_test_options(const Field& field, const Measure& measure) {
  for (const auto& [key, tests] : test_keys()) {
    if (!field[key] || std::ranges::count(tests, measure.test) > 0) continue;
    field[key].report(fmt::format(R"(The test "{}" does not take this.)", measure.test),
                      fmt::format(R"(Remove it, or use the test "{}".)", fmt::join(tests, R"(" or ")")));
    return {};
  }
  TestOptions options{.family = field["family"].choice("a family", ModelFamily::gaussian),
                      .against = field["against"].number(),
                      .equivalence = field["equivalence"].number(),
                      .bayes = field["bayes"].flag(),
                      .with = measure.test == "correlation" ? field.required("with").text() : "",
                      .method = field["method"].choice("a correlation", CorrelationMethod::pearson)};
  if (options.equivalence == 0)
    field["equivalence"].report("No difference is smaller than 0.", "Give the largest one that would not matter.");
  for (const Field& name : field["numeric"].list()) options.numeric.push_back(name.text());
  for (const Field& entry : texts_in(field["compare"])) {
    if (const Result<Compared> compared = parse_compared(entry.text()); !compared) {
      entry.report(compared.refusal().what(), "");
    } else if (std::ranges::count(options.compare, compared_text(*compared)) == 0) {
      options.compare.push_back(compared_text(*compared));
    }
  }
  if (measure.adjust == PlannedAdjustment::tukey && !field["compare"] && measure.test != "model")
    field["adjust"].report("Tukey's adjustment is for contrasts.", R"(Add "compare", or use "holm".)");
  if (const std::string text = measure.test == "model" ? field.required("model").text() : ""; !text.empty()) {
    if (Result<Formula> formula = parse_formula(text); !formula) {
      field["model"].report(formula.refusal().what(), "");
    } else if (!formula->response.empty() && formula->response != measure.id) {
      field["model"].report(
          fmt::format(R"(The formula is of "{}", and the measure is "{}".)", formula->response, measure.id),
          "Write only what follows the ~.");
    } else if (formula->fixed.empty()) {
      field["model"].report("The model has no fixed effect to test.", "Add one, such as condition.");
    } else {
      formula->response.clear();
      options.model = formula_text(*formula);
    }
  }
  return options;
}

void check_test_options(const Field& field, const Study& study, Measure& measure) {
  const OptionsCheck check{.field = field, .study = study, .measure = measure};
  check.check_family();
  if (!measure.options.with.empty()) check.check_correlation();
  if (measure.test == "chi2") check.check_counts();
  if (measure.test != "model") {
    check.check_compared(check.design_factors());
  } else if (!measure.options.model.empty()) {
    check.check_compared(check.check_model());
  }
}

}  // namespace tandem
