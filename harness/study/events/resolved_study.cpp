#include "harness/study/events/resolved_study.hpp"

#include <fmt/format.h>

#include <mutex>
#include <nlohmann/json.hpp>

#include "harness/study/events/study_json.hpp"
#include "support/json_enum.hpp"
#include "support/json_members.hpp"
#include "tasks/craft/task_json.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

/// A replay needs only their number, since grades are logged. So the task's file is read when they are first run.
class LoggedChecks final : public Checks {
 public:
  LoggedChecks(std::size_t count, std::string file) : count_{count}, file_{std::move(file)} {}

  std::size_t count() const override { return count_; }
  std::vector<CheckResult> run(const Document& work) const override { return read().run(work); }
  bool all_pass(const Document& work) const override { return read().all_pass(work); }
  NearMisses near_misses(const Document& solution) const override { return read().near_misses(solution); }

 private:
  const Checks& read() const {
    const std::scoped_lock lock{reading_};  // The grader has a thread of its own.
    if (checks_) return *checks_;
    std::vector<Mistake> mistakes;
    const TaskJson task = read_task_json(file_, "task.json", mistakes);
    if (!mistakes.empty()) throw refusal_for(mistakes);
    return *(checks_ = task.checks);
  }

  std::size_t count_;
  std::string file_;
  mutable std::mutex reading_;
  mutable std::shared_ptr<const Checks> checks_;
};

/// What each field of each kind reads as until it is written.
Writes blank_cells() {
  Writes blanks;
  for (const EntityKind* kind : declared_kinds()) {
    for (const auto& [id, spec] : kind->fields) blanks.push_back({EntityId::named(kind->kind, ""), id, spec.blank});
  }
  return blanks;
}

/// Edits store only what they write, so another default would change the work of everyone who kept the old one.
void require_same_blanks(const Writes& logged) {
  for (const Write& blank : logged) {
    const FieldSpec* spec = find_field(blank.entity, blank.field);
    if (spec == nullptr || spec->blank == blank.value) continue;
    throw Refusal{
        fmt::format("In this study a {}'s {} was {} by default, and in this release it is {}. Use the release "
                    "of Tandem that ran it.",
                    find_kind(blank.entity)->noun, blank.field, in_words(blank.value), in_words(spec->blank))};
  }
}

}  // namespace

TANDEM_JSON_ENUM(Entrance, open, links, prolific, sona)
TANDEM_JSON_ENUM(PlannedAdjustment, none, bonferroni, holm, tukey)
TANDEM_JSON_ENUM(ModelFamily, gaussian, binomial, poisson, ordinal)
TANDEM_JSON_ENUM(CorrelationMethod, pearson, spearman, kendall)
TANDEM_JSON_ENUM(PartnerKind, script, wizard, model)
TANDEM_JSON_ENUM(PartnerGuise, program, researcher, ai, participant)
TANDEM_JSON_ENUM(ModelChanges, none, suggest, edit)
TANDEM_JSON_ENUM(Per, trial, condition, change_of_condition)
TANDEM_JSON_ENUM(ToolRule, count, sum, mean, max, last)
TANDEM_JSON_ENUM(ScaleRule, sum, mean, weighted)
TANDEM_JSON_ENUM(SphericityRule, greenhouse_geisser, huynh_feldt, none)

void to_json(Json& json, const Task& task) {
  json = {{"id", task.id},
          {"title", task.title},
          {"brief", task.brief},
          {"role_briefs", task.role_briefs},
          {"checks", task.checks->count()},
          {"file", task.file},
          {"start", contents(task.start)},
          {"solution", contents(task.solution)}};
  if (!task.embed.empty()) json["embed"] = task.embed;
}

void from_json(const Json& json, Task& task) {
  task = {.id = json.at("id"),
          .title = json.at("title"),
          .brief = json.at("brief"),
          .role_briefs = json.at("role_briefs"),
          .checks = std::make_shared<LoggedChecks>(json.at("checks"), json.at("file")),
          .file = json.at("file"),
          .embed = json.value("embed", "")};
  copy_into(task.start, json.at("start").get<Writes>());
  copy_into(task.solution, json.at("solution").get<Writes>());
}

// A new member is added here too, and its default is what earlier logs mean.
static_assert(is_stored_as<Study>(
    "title contact seed team_size factors conditions orders roles swap_roles steps pages "
    "questionnaires tasks recruitment plan pilot language words media repeats tool_measures judging tool_files"));
static_assert(is_stored_as<Factor>("id label between levels"));
static_assert(is_stored_as<Level>("id label"));
static_assert(is_stored_as<Condition>("id label levels sharing tutorial tool team_size embed partner"));
static_assert(is_stored_as<Partner>("kind told script model"));
static_assert(is_stored_as<PartnerScript>("pace lines"));
static_assert(is_stored_as<ScriptLine>("at text"));
static_assert(is_stored_as<PartnerModel>("url name key_env prompt changes initiative max_calls timeout temperature"));
static_assert(is_stored_as<Sharing>("mode features"));
static_assert(
    is_stored_as<Features>("chat preview conflicts differences history alternatives cursors locks game liveness checks "
                           "done_needs_checks stubs board notes pausing menus"));
static_assert(is_stored_as<Order>("id trials"));
static_assert(is_stored_as<Trial>("condition task"));
static_assert(is_stored_as<TeamRole>("id label rights"));
static_assert(is_stored_as<Step>("type name position limit url when occasion tries per first_position feedback"));
static_assert(is_stored_as<Questionnaire>("id title stand_in pages scales label"));
static_assert(is_stored_as<QuestionnairePage>("text matrix shuffle items when"));
static_assert(
    is_stored_as<Item>("id type text min max step labels options optional decline not_applicable reversed "
                       "shuffle_options conditions needs_collaboration accept feedback when media description ticks"));
static_assert(is_stored_as<Option>("id text media description write_in"));
static_assert(is_stored_as<When>("questionnaire item accept"));
static_assert(is_stored_as<ToolMeasure>("id label event rule field"));
static_assert(is_stored_as<Acceptance>("options min max"));
static_assert(is_stored_as<Scale>("id label rule multiplier offset items minimum dimensions comparisons"));
static_assert(is_stored_as<Dimension>("id label items also_without"));
static_assert(is_stored_as<Recruitment>(
    "entrance target_teams quotas matching_questionnaire matching_item lineups minimum_width minimum_height "
    "lobby_limit grace patience idle_limit carry_on_alone waiting_bonus_per_hour farewells"));
static_assert(is_stored_as<Lineup>("answers levels"));
static_assert(is_stored_as<Farewell>("text code url drawn_code"));
static_assert(
    is_stored_as<Plan>("edition measures alpha across_primary across_secondary sphericity order_as_factor exclude"));
static_assert(is_stored_as<Measure>("id label test primary adjust options"));
static_assert(is_stored_as<TestOptions>("model numeric family compare against equivalence bayes with method"));
static_assert(is_stored_as<ExclusionRules>("failed_checks timeout under_seconds"));
static_assert(is_stored_as<Assumptions>("likeness seconds items mistakes timeouts tool_measures judges_agreement"));
static_assert(is_stored_as<Judging>("questionnaire judges_per_work instructions"));
static_assert(is_stored_as<ItemAssumption>("spreads weights not_applicable wrong feature"));
static_assert(is_stored_as<Spread>("mean sd"));

std::string resolved_text(const Study& study) {
  Json json = study;
  json["blanks"] = blank_cells();
  return json.dump();
}

Study read_resolved(std::string_view text) try {
  const Json json = Json::parse(std::string{text});
  require_same_blanks(json.at("blanks").get<Writes>());
  return json.get<Study>();
} catch (const Json::exception& error) {
  throw DamagedLog{fmt::format("The log has a damaged study ({}). Use a backup.", error.what())};
}

event::StudyDefined resolved(event::StudyDefined defined) {
  if (defined.edition > Edition::latest) throw Refusal{"A later release of Tandem wrote this log. Upgrade Tandem."};
  if (defined.study.empty()) defined.study = resolved_text(*parse_study(defined.files, defined.edition));
  return defined;
}

}  // namespace tandem
