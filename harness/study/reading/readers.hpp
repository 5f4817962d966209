#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/study/definition/definition.hpp"
#include "harness/study/definition/study_files.hpp"
#include "harness/study/items/item_fields.hpp"
#include "support/fields.hpp"

// The parts of parse_study. Each reads what it can and reports the rest. What a part could not read it leaves empty,
// and later parts then keep quiet about references to it, so that one mistake is listed once.

namespace tandem {

constexpr std::size_t max_conditions = 64;
constexpr std::size_t max_list = 1000;  ///< Steps, measures, and a questionnaire's items.

/// What study.json and a questionnaire's file may hold. The files in schemas/ are made from these.
const Schema& study_schema();
const Schema& questionnaire_schema();

// Their parts, each beside the function that reads it.
SchemaKey roles_key();
SchemaKey factors_key();
SchemaKey conditions_key();
SchemaKey orders_key();
SchemaKey tasks_key();
SchemaKey steps_key();
SchemaKey recruitment_key();
SchemaKey waiting_key();
SchemaKey endings_key();
SchemaKey plan_key();
SchemaKey pilot_key();
SchemaKey scales_key();
SchemaKey when_key();
SchemaKey tool_measures_key();
SchemaKey language_key();
SchemaKey judging_key();
SchemaKey partner_key();
Schema acceptance_schema();
Schema minutes_schema();
Schema url_schema();

/// The name of a file or folder that exists, or empty. `path` has {} for the name: "pages/{}.md".
std::string read_file_name(const Field& field, const Names& existing, std::string_view path);

std::optional<Duration> read_minutes(const Field& field);
/// A web address, or empty.
std::string read_url(const Field& field);

/// A "when" in a questionnaire's file, which can be read only once the steps are known.
struct WrittenWhen {
  Field field;
  std::size_t page = 0;
  std::vector<std::string> items;  ///< Empty if it is the page's own.
};

/// A questionnaire's file, kept open for the checks that need the rest of the study.
struct QuestionnaireFile {
  Field top;
  Questionnaire questionnaire;
  std::vector<Field> condition_names;  ///< Wherever an item names a condition.
  std::vector<Field> conditionals;     ///< Wherever an item depends on the condition.
  std::vector<Field> scales;           ///< One for each of the questionnaire's.
  std::vector<WrittenWhen> whens;
  bool whole = true;  ///< Every item and scale is there, with its id.
};
using QuestionnaireFiles = std::map<std::string, QuestionnaireFile>;

QuestionnaireFile read_questionnaire(const std::string& id, std::string_view text, std::vector<Mistake>& mistakes);
void read_scales(QuestionnaireFile& file);
/// That each weighted scale's comparisons exist, suit it, and are asked.
void check_comparisons(const QuestionnaireFile& file, const QuestionnaireFiles& files, const Study& study);
Names item_ids(const Questionnaire& questionnaire);
/// The first step that asks a questionnaire, or null.
const Step* asking_step(const Study& study, std::string_view questionnaire);

/// Factors and conditions. Leaves both empty unless they are a whole design, from which orders can be made.
void read_conditions(const Field& top, Study& study);
/// Once the orders say which tasks each condition has: reports the modes and features that their crafts lack.
void fit_conditions_to_crafts(const Field& top, Study& study);
/// `condition` has been read but for this.
std::optional<Partner> read_partner(const Field& entry, const Condition& condition, const Study& study);
/// How many conditions a team meets.
std::size_t conditions_met(const Study& study);
inline std::size_t trial_count(const Study& study) { return conditions_met(study) * study.repeats; }

/// For a step that comes after these, inside the trials or outside them.
std::optional<When> read_when(const Field& when, std::span<const Step> earlier, bool in_trials, const Study& study);
void read_questionnaire_whens(const QuestionnaireFile& file, Study& study);
void read_language(const Field& top, const StudyFiles& files, Study& study, std::vector<Mistake>& mistakes);
void read_tool_measures(const Field& top, Study& study);
/// Leaves the steps empty if one of them could not be read.
void read_steps(const Field& top, Study& study);
void read_judging(const Field& top, const QuestionnaireFiles& files, Study& study);
void read_orders(const Field& top, Study& study);
void read_roles(const Field& top, Study& study, std::vector<Mistake>& mistakes);
void read_recruitment(const Field& top, Study& study);
void read_endings(const Field& top, Study& study);
/// The keys of a plan's measure that only some tests take. They are checked once the study's columns are known.
std::vector<SchemaKey> test_option_keys();
TestOptions read_test_options(const Field& field, const Measure& measure);
void check_test_options(const Field& field, const Study& study, Measure& measure);
void read_plan(const Field& top, const QuestionnaireFiles& files, Edition edition, Study& study);
void read_assumptions(const Field& top, const QuestionnaireFiles& files, Study& study);

}  // namespace tandem
