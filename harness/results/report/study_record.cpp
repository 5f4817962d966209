#include "harness/results/report/study_record.hpp"

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "support/markdown.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {
namespace {

/// Where its lines break is layout.
std::string unwrapped(const std::string& text) {
  std::string words;
  std::istringstream stream{text};
  for (std::string word; stream >> word;) words += (words.empty() ? "" : " ") + word;
  return words;
}

std::set<std::string> in_any_order(const std::vector<std::string>& ids) { return {ids.begin(), ids.end()}; }

/// An object of the keys that say something, which leaves out false, null and whatever is empty.
Json without_blanks(const Json& object) {
  Json kept = Json::object();
  for (const auto& entry : object.items()) {
    const Json& value = entry.value();
    if (!value.empty() && value != Json(false) && value != Json("")) kept[entry.key()] = value;
  }
  return kept;
}

/// A key that came after a plan's hash was defined is left out where it has its default, so that the hash stays.
Json unless(std::size_t number, std::size_t usual) { return number == usual ? Json{} : Json(number); }

/// A model's address and key can change without changing the study.
Json partner_record(const std::optional<Partner>& partner) {
  if (!partner) return {};
  Json record{{"kind", partner_kind_names.at(static_cast<std::size_t>(partner->kind))},
              {"told", partner_guise_names.at(static_cast<std::size_t>(partner->told))}};
  if (partner->kind == PartnerKind::script) {
    record["pace"] = partner->script.pace;
    for (const ScriptLine& line : partner->script.lines) record["lines"].push_back(Json::array({line.at, line.text}));
  }
  if (const PartnerModel& model = partner->model; partner->kind == PartnerKind::model) {
    record.update(without_blanks({{"model", model.name},
                                  {"prompt", unwrapped(model.prompt)},
                                  {"changes", model_changes_names.at(static_cast<std::size_t>(model.changes))},
                                  {"initiative", model.initiative},
                                  {"max_calls", model.max_calls},
                                  {"temperature", model.temperature}}));
  }
  return record;
}

Json when_record(const std::optional<When>& when) {
  if (!when) return {};
  const Acceptance& accept = when->accept;
  return {{"item", when->item},
          {"accept", accept.options.empty() ? Json{{"min", accept.min}, {"max", accept.max}}
                                            : Json(in_any_order(accept.options))}};
}

Json seconds_record(std::optional<Duration> time) { return time ? Json(in_seconds(*time)) : Json{}; }

std::set<std::string> tasks_in_use(const Study& study) {
  std::set<std::string> ids;
  for (const Order& order : study.orders) {
    for (const Trial& trial : order.trials) ids.insert(trial.task);
  }
  for (const Step& step : study.steps) {
    if (step.offer() == Offer::practice) ids.insert(step.name);
  }
  return ids;
}

Json task_record(const Task& task) {
  Json briefs;
  for (const auto& [role, brief] : task.role_briefs) briefs[role] = unwrapped(brief);
  Json arena = *parse_json(task.file);
  for (const char* key : {"$schema", "format", "title", "craft", "checks"}) arena.erase(key);
  return without_blanks({{"brief", unwrapped(task.brief)},
                         {"role_briefs", briefs},
                         {"arena", arena},
                         {"start", without_blanks(craft_of(task.start).essence(task.start))}});
}

Json checks_record(const Task& task) {
  Json file = *parse_json(task.file);
  Json checks = Json::object();
  for (Json& check : file["checks"]) {
    const auto id = check.at("id").get<std::string>();
    check.erase("id");
    check.erase("title");
    checks[id] = check;
  }
  return checks;
}

Json condition_record(const Study& study, const Condition& condition) {
  Json features;
  for (const auto& [name, on] : feature_switches) {
    if (condition.sharing.features.*on) features.push_back(name);
  }
  return without_blanks({{"id", condition.id},
                         {"levels", condition.levels},
                         {"mode", mode_names.at(static_cast<std::size_t>(condition.sharing.mode))},
                         {"features", features},
                         {"tutorial", condition.tutorial.empty() ? "" : unwrapped(study.pages.at(condition.tutorial))},
                         {"tool", condition.tool},
                         {"embed", condition.embed},
                         {"team_size", unless(condition.team_size, 0)},
                         {"partner", partner_record(condition.partner)}});
}

Json role_record(const TeamRole& role) {
  Json rights = Json::array();
  for (const Right& right : declared_rights()) {
    if (role.rights.has(right)) rights.push_back(right.name);
  }
  return {{"id", role.id}, {"may_change", rights}};
}

Json step_record(const Study& study, const Step& step) {
  const bool in_every_trial = step.per == Per::trial || (step.per == Per::condition && study.repeats == 1);
  return without_blanks({{"type", step.type->name},
                         {"name", step.name},
                         {"in_trials", step.position > 0},
                         {"limit_seconds", seconds_record(step.limit)},
                         {"when", when_record(step.when)},
                         {"occasion", step.occasion},
                         {"tries", unless(step.tries, 0)},
                         {"no_feedback", !step.feedback},
                         {"per", in_every_trial               ? ""
                                 : step.per == Per::condition ? "condition"
                                                              : "change_of_condition"}});
}

Json item_record(const Item& item) {
  Json record{{"id", item.id},
              {"type", item.type->name},
              {"text", unwrapped(item.text)},
              {"labels", item.labels},
              {"optional", item.optional},
              {"decline", !item.decline.empty()},
              {"not_applicable", !item.not_applicable.empty()},
              {"reversed", item.reversed},
              {"shuffle_options", item.shuffle_options},
              {"conditions", in_any_order(item.conditions)},
              {"needs_collaboration", item.needs_collaboration},
              {"when", when_record(item.when)},
              {"feedback", unwrapped(item.feedback)},
              {"media", unwrapped(item.media)},
              {"description", unwrapped(item.description)},
              {"ticks", item.ticks}};
  for (const Option& option : item.options) {
    record["options"].push_back(without_blanks({{"id", option.id},
                                                {"text", option.text},
                                                {"media", unwrapped(option.media)},
                                                {"description", option.description},
                                                {"write_in", option.write_in}}));
  }
  if (item.is_numeric()) record["range"] = {{"min", item.min}, {"max", item.max}, {"step", item.step}};
  if (item.accept) {
    record["accept"] = item.is_numeric() ? Json{{"min", item.accept->min}, {"max", item.accept->max}}
                                         : Json(in_any_order(item.accept->options));
  }
  return without_blanks(record);
}

Json scale_record(const Scale& scale) {
  constexpr std::array rules{"sum", "mean", "weighted"};
  Json record{{"rule", rules.at(static_cast<std::size_t>(scale.rule))},
              {"multiplier", scale.multiplier},
              {"offset", scale.offset},
              {"items", in_any_order(scale.items)},
              {"minimum", scale.minimum},
              {"comparisons", scale.comparisons}};
  for (const Dimension& dimension : scale.dimensions) {
    record["dimensions"][dimension.id] =
        without_blanks({{"items", in_any_order(dimension.items)}, {"also_without", dimension.also_without}});
  }
  return without_blanks(record);
}

Json questionnaire_record(const Questionnaire& questionnaire) {
  Json record = Json::object();
  for (const QuestionnairePage& page : questionnaire.pages) {
    Json items;
    for (const Item& item : page.items) items.push_back(item_record(item));
    record["pages"].push_back(without_blanks({{"text", unwrapped(page.text)},
                                              {"shuffle", page.shuffle},
                                              {"when", when_record(page.when)},
                                              {"items", items}}));
  }
  for (const Scale& scale : questionnaire.scales) record["scales"][scale.id] = scale_record(scale);
  return record;
}

/// The files that are shown in those texts which are on record.
Json media_record(const Study& study) {
  Json record;
  const auto add = [&](const std::string& markdown) {
    for (const MediaUse& use : media_in(markdown)) {
      if (study.media.contains(use.path)) record[use.path] = study.media.at(use.path);
    }
  };
  for (const Condition& condition : study.conditions)
    add(condition.tutorial.empty() ? "" : study.pages.at(condition.tutorial));
  for (const std::string& id : tasks_in_use(study)) {
    add(study.tasks.at(id).brief);
    for (const auto& [role, brief] : study.tasks.at(id).role_briefs) add(brief);
  }
  for (const AskedQuestionnaire& asked : asked_questionnaires(study)) {
    for (const QuestionnairePage& page : asked.questionnaire->pages) add(page.text);
    for (const Item& item : asked.questionnaire->items()) {
      add(item.media + item.feedback);
      for (const Option& option : item.options) add(option.media);
    }
  }
  return record;
}

}  // namespace

Json design_record(const Study& study) {
  Json record{{"team_size", study.team_size},
              {"seed", study.seed},
              {"swap_roles", study.swap_roles},
              {"repeats", unless(study.repeats, 1)},
              {"language", study.language == "en" ? "" : study.language},
              {"media", media_record(study)},
              {"tool_files", study.tool_files}};
  for (const Factor& factor : study.factors) {
    Json levels;
    for (const Level& level : factor.levels) levels.push_back(level.id);
    record["factors"].push_back(without_blanks({{"id", factor.id}, {"between", factor.between}, {"levels", levels}}));
  }
  for (const Condition& condition : study.conditions)
    record["conditions"].push_back(condition_record(study, condition));
  for (const Order& order : study.orders) {
    Json& trials = record["orders"][order.id];
    for (const Trial& trial : order.trials) trials.push_back(trial.condition + " (" + trial.task + ")");
  }
  for (const TeamRole& role : study.roles) record["roles"].push_back(role_record(role));
  for (const Step& step : study.steps) {
    if (!step.is_repetition()) record["steps"].push_back(step_record(study, step));
  }
  for (const std::string& id : tasks_in_use(study)) record["tasks"][id] = task_record(study.tasks.at(id));
  return without_blanks(record);
}

Json scoring_record(const Study& study) {
  Json record = Json::object();
  for (const AskedQuestionnaire& asked : asked_questionnaires(study))
    record["questionnaires"][asked.questionnaire->id] = questionnaire_record(*asked.questionnaire);
  if (const Questionnaire* of_judges = study.judges_questionnaire()) {
    record["judging"] = {{"questionnaire", questionnaire_record(*of_judges)},
                         {"judges_per_work", study.judging.judges_per_work}};
    if (!study.judging.instructions.empty())
      record["judging"]["instructions"] = unwrapped(study.pages.at(study.judging.instructions));
  }
  for (const std::string& id : tasks_in_use(study)) record["checks"][id] = checks_record(study.tasks.at(id));
  for (const ToolMeasure& measure : study.tool_measures) {
    record["tool_measures"][measure.id] =
        without_blanks({{"event", measure.event},
                        {"rule", tool_rule_names.at(static_cast<std::size_t>(measure.rule))},
                        {"field", measure.field}});
  }
  return record;
}

Json sample_record(const Study& study) {
  const Recruitment& rules = study.recruitment;
  Json lineups;
  for (const Lineup& lineup : rules.lineups) {
    if (!lineup.answers.empty())
      lineups.push_back(without_blanks({{"answers", lineup.answers}, {"levels", lineup.levels}}));
  }
  return without_blanks({{"target_teams", rules.target_teams == 0 ? Json{} : Json(rules.target_teams)},
                         {"quotas", rules.quotas},
                         {"matching_questionnaire", rules.matching_questionnaire},
                         {"matching_item", rules.matching_item},
                         {"lineups", lineups},
                         {"minimum_screen", Json::array({rules.minimum_width, rules.minimum_height})},
                         {"lobby_seconds", in_seconds(rules.lobby_limit)},
                         {"grace_seconds", in_seconds(rules.grace)},
                         {"patience_seconds", in_seconds(rules.patience)},
                         {"idle_seconds", in_seconds(rules.idle_limit)},
                         {"carry_on_alone", rules.carry_on_alone}});
}

}  // namespace tandem::results
