#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "conditions/rights.hpp"
#include "conditions/sharing.hpp"
#include "harness/study/definition/partner.hpp"
#include "harness/study/definition/plan.hpp"
#include "harness/study/definition/recruitment.hpp"
#include "harness/study/questionnaires/questionnaire.hpp"
#include "harness/study/steps/step_type.hpp"
#include "support/clock.hpp"
#include "support/declared.hpp"
#include "support/translation.hpp"
#include "tasks/craft/checks.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

constexpr std::size_t max_team_size = 8;

// The names in study.json, in each enumeration's order.
constexpr std::array<std::string_view, 4> mode_names{"none", "async", "sync", "live"};

struct Level {
  std::string id;     ///< In exports: "async".
  std::string label;  ///< In reports: "Async".
};

struct Factor {
  std::string id;
  std::string label;
  bool between = false;  ///< A team meets only one of its levels.
  std::vector<Level> levels;
};

/// One combination of the factors' levels.
struct Condition {
  std::string id;
  std::string label;
  Levels levels;
  Sharing sharing;
  std::string tutorial;            ///< The page that a `tutorial` step shows.
  std::string tool;                ///< The address of a tool that takes the place of the built-in editor.
  std::size_t team_size = 0;       ///< 0 for the study's.
  std::string embed;               ///< A page that takes the place of the one that its tasks name.
  std::optional<Partner> partner;  ///< It has the seat after the members'.
};

/// A part that a member plays in a trial.
struct TeamRole {
  std::string id;
  std::string label;
  Rights rights;
};
/// The ids of a team's roles in one trial, by seat.
using Cast = std::vector<std::string>;

struct Task {
  std::string id;  ///< Its folder's name.
  std::string title;
  std::string brief;                               ///< Markdown.
  std::map<std::string, std::string> role_briefs;  ///< What only that role reads, after the brief.
  std::shared_ptr<const Checks> checks = std::make_shared<Checks>();
  std::string file;   ///< The text that the title and the checks were read from.
  Document start;     ///< Its craft is the task's.
  Document solution;  ///< Never leaves the server.
  std::string embed;  ///< The researcher's page that edits it: a file in tool/, or a web address.
};

/// What a team does at one position.
struct Trial {
  std::string condition;
  std::string task;
  bool operator==(const Trial&) const = default;
};

/// One sequence of trials that a team can be given. With between factors, each combination of their levels has its
/// own orders.
struct Order {
  std::string id;  ///< "A"
  std::vector<Trial> trials;

  /// Its conditions, or its tasks.
  std::vector<std::string> in_turn(std::string Trial::* part) const;
};

/// Which trials have a step, where a condition has several.
enum class Per : std::uint8_t {
  trial,
  condition,           ///< Before the task of its first trial, or after that of its last.
  change_of_condition  ///< Likewise, but only where another condition is on that side.
};

enum class ToolRule : std::uint8_t { count, sum, mean, max, last };
constexpr std::array<std::string_view, 5> tool_rule_names{"count", "sum", "mean", "max", "last"};

/// A column that is worked out from what an outside tool reports in a trial.
struct ToolMeasure {
  std::string id;
  std::string label;
  std::string event;
  ToolRule rule = ToolRule::count;
  std::string field;  ///< Of the event's details. A dot leads into an object.
};

/// Blind ratings of the finished works.
struct Judging {
  std::string questionnaire;  ///< Empty in a study that has none.
  std::size_t judges_per_work = 3;
  std::string instructions;  ///< A page, if Tandem's own few words will not do.
};

struct Step {
  Declared<StepType> type;
  std::string name;               ///< The page, the questionnaire or the practice task.
  std::size_t position = 0;       ///< The trial that it belongs to, from 1; 0 outside the trials.
  std::optional<Duration> limit;  ///< For a task, a break or a moderated step.
  std::string url;                ///< The call of a moderated step.
  std::optional<When> when;
  std::string occasion;   ///< Tells it from other steps that ask the same questionnaire.
  std::size_t tries = 0;  ///< At each page of a quiz; 0 for any other step.
  Per per = Per::trial;
  std::size_t first_position = 1;  ///< Of the earliest trial that has it.
  bool feedback = true;            ///< Whether a quiz tells people how they did.

  Offer offer() const { return type->offer; }
  /// Whether an earlier trial has it too.
  bool is_repetition() const { return position > first_position; }
};

/// A study folder, read and checked: every name in it refers to something that exists.
struct Study {
  std::string title;
  std::string contact;        ///< Markdown: how to reach the researcher.
  std::uint64_t seed = 1;     ///< For ties between orders, and for shuffles.
  std::size_t team_size = 2;  ///< The largest, where conditions have their own.
  std::vector<Factor> factors;
  std::vector<Condition> conditions;  ///< In the study's order, which exports and reports keep.
  std::vector<Order> orders;
  std::vector<TeamRole> roles;
  bool swap_roles = false;                   ///< Each member has the next role in the next trial together.
  std::vector<Step> steps;                   ///< Everyone's path, with the steps of a trial repeated for each position.
  std::map<std::string, std::string> pages;  ///< Markdown, by file name without ".md".
  std::map<std::string, Questionnaire> questionnaires;
  std::map<std::string, Task> tasks;
  Recruitment recruitment;
  Plan plan;
  Assumptions pilot;
  std::string language = "en";
  Catalogue words;                           ///< Tandem's own messages in that language.
  std::map<std::string, std::string> media;  ///< The SHA-256 of each file, by its path: "media/map.png".
  std::size_t repeats = 1;                   ///< Trials in each condition, which follow one another.
  std::vector<ToolMeasure> tool_measures;
  Judging judging;
  std::map<std::string, std::string> tool_files;  ///< As `media`: "tool/index.html".

  /// Null in a study with no judging.
  const Questionnaire* judges_questionnaire() const {
    return judging.questionnaire.empty() ? nullptr : &questionnaires.at(judging.questionnaire);
  }

  const Condition& condition(std::string_view id) const;
  const Order& order(std::string_view id) const;
  const TeamRole& role(std::string_view id) const;
  /// The levels of the between factors in one of the orders.
  Levels between_levels(const Order& of) const;
  std::size_t team_size_in(const Condition& of) const { return of.team_size == 0 ? team_size : of.team_size; }
  std::size_t team_size_in(const Order& of) const { return team_size_in(condition(of.trials.front().condition)); }
  /// With that of a partner who is no participant.
  std::size_t seats_in(const Condition& of) const { return team_size_in(of) + (of.partner ? 1 : 0); }
  /// Those of the conditions that have these levels.
  std::set<std::size_t> team_sizes(const Levels& levels = {}) const;
};

/// The casts of a team's trials; none in a study without roles. Successive teams of one order, counted from 0, begin
/// one role further on, so that no role goes to whoever arrives first. Nobody has a role while working alone, so such a
/// trial moves nobody on.
std::vector<Cast> casts_for(const Study& study, const Order& order, std::size_t earlier_teams);

/// What everyone has been through when they reach the lobby.
std::span<const Step> steps_before_pairing(const Study& study);

/// Whether a participant ever meets the built-in editor.
bool has_canvas(const Study& study);
/// Whether some task can be done only in a browser.
bool needs_browser(const Study& study);
/// The tasks that some order has in this condition, each once.
std::vector<const Task*> tasks_in(const Study& study, const Condition& condition);
/// "2", or "1, 2 or 3".
std::string team_sizes_in_words(const Study& study);
/// Whether any condition has a seat that no participant fills.
bool has_partners(const Study& study);
/// Unlike a script, those can fail.
inline bool has_model_or_wizard(const Condition& condition) {
  return condition.partner && condition.partner->kind != PartnerKind::script;
}
/// Whether a model changes the work only through the suggestions that people accept.
inline bool has_suggestions(const Condition& condition) {
  return condition.partner && condition.partner->kind == PartnerKind::model &&
         condition.partner->model.changes == ModelChanges::suggest;
}

/// Whether any task is graded.
bool has_checks(const Study& study);

/// Whether some task comes at some position more often than another task does, so that a difference between tasks
/// cannot be told from learning or fatigue.
bool task_confounded_with_position(const Study& study);

/// Whether some condition meets some task more often than another task.
bool task_confounded_with_condition(const Study& study);

struct AskedQuestionnaire {
  const Questionnaire* questionnaire = nullptr;
  bool per_trial = false;      ///< Otherwise it is asked once.
  const Step* step = nullptr;  ///< The first that asks it on this occasion.
};

/// The questionnaires that the steps ask, in their order, once for each occasion.
std::vector<AskedQuestionnaire> asked_on_occasions(const Study& study);
/// Likewise, with only the first occasion of each.
std::vector<AskedQuestionnaire> asked_questionnaires(const Study& study);
/// "efficacy_pre", or the name itself with no occasion.
std::string on_occasion(std::string_view name, std::string_view occasion);

/// The questionnaires that the steps ask and whose wording is not the published one.
std::vector<const Questionnaire*> stand_in_questionnaires(const Study& study);

/// What a researcher should put right before real people take part, a sentence or two each.
std::vector<std::string> warnings_about(const Study& study);

}  // namespace tandem
