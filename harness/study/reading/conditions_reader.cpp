#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/study/definition/embeds.hpp"
#include "harness/study/reading/readers.hpp"
#include "tasks/craft.hpp"

namespace tandem {
namespace {

constexpr std::size_t max_factors = 6;  ///< With two levels each, they make the most conditions allowed.

constexpr std::array need_a_partner{&Features::chat,        &Features::preview, &Features::conflicts,
                                    &Features::differences, &Features::cursors, &Features::locks,
                                    &Features::pausing};

Sharing read_sharing(const Field& field) {
  Sharing sharing{.mode = field.required("mode").choice("a sharing mode", Mode::sync)};
  for (const Field& name : field["features"].list()) {
    const auto index = name.one_of("a feature");
    if (!index) continue;
    const auto member = feature_switches.at(*index).second;
    sharing.features.*member = true;
    if (sharing.mode == Mode::none && std::ranges::count(need_a_partner, member) > 0) {
      name.report(fmt::format(R"("{}" needs a partner, and in the mode "none" people work alone.)", name.text()),
                  "Remove it, or change the mode.");
    }
  }
  // Each of these is of no use without the one before it.
  sharing.features.stubs = sharing.features.stubs || sharing.features.board;
  sharing.features.checks = sharing.features.checks || sharing.features.done_needs_checks;
  sharing.features.game = sharing.features.game || sharing.features.checks || sharing.features.liveness;
  return sharing;
}

/// Empty unless every factor and level has an id of its own.
std::vector<Factor> read_factors(const Field& list) {
  std::vector<Factor> factors;
  std::set<std::string> ids;
  bool whole = true;
  for (const Field& entry : list.list()) {
    const Field field = entry.object();
    Factor& factor = factors.emplace_back(Factor{.id = field.required("id").new_id(ids)});
    factor.label = field["label"].text(factor.id);
    factor.between = field["between"].flag();
    std::set<std::string> level_ids;
    for (const Field& level_entry : field.required("levels").list()) {
      const Field level = level_entry.object();
      const std::string id = level.required("id").new_id(level_ids);
      factor.levels.push_back({.id = id, .label = level["label"].text(id)});
    }
    whole = whole && !level_ids.empty() && level_ids.size() == factor.levels.size();
  }
  return whole && ids.size() == factors.size() ? factors : std::vector<Factor>{};
}

/// Also gives the condition the label that its levels make: "Sync, Large".
void read_levels(const Field& field, const std::vector<Factor>& factors, Condition& condition) {
  const Field levels = field.required("levels").object(ids_of(factors));
  for (const Factor& factor : factors) {
    const auto index = levels.required(factor.id).one_of(ids_of(factor.levels), "a level of " + factor.id);
    if (!index) continue;
    condition.levels[factor.id] = factor.levels[*index].id;
    condition.label += (condition.label.empty() ? "" : ", ") + factor.levels[*index].label;
  }
}

Condition read_condition(const Field& field, bool has_factors, std::set<std::string>& ids, const Study& study) {
  Condition condition{.id = field.required("id").new_id(ids),
                      .sharing = read_sharing(field),
                      .tutorial = read_file_name(field["tutorial"], keys_of(study.pages), "pages/{}.md"),
                      .tool = read_url(field["tool"]),
                      .team_size = static_cast<std::size_t>(field["team_size"].number().value_or(0)),
                      .embed = field["embed"].text()};
  if (const auto [cause, fix] = fault_in_embed(condition.embed, study); !cause.empty())
    field["embed"].report(cause, fix);
  if (field["embed"] && field["tool"])
    field["embed"].report(R"(A "tool" opens in another tab, so nothing is embedded.)", "Remove one of the two.");
  if (!has_factors) {
    if (field["levels"]) field["levels"].report("The study has no \"factors\".", "Declare them, or remove this.");
    condition.levels["condition"] = condition.id;
    condition.label = condition.id;
  } else if (!study.factors.empty()) {
    read_levels(field, study.factors, condition);
  }
  condition.label = field["label"].text(condition.label);
  condition.partner = read_partner(field["partner"], condition, study);
  return condition;
}

/// Whether the conditions are every combination of the levels, once each.
bool check_crossing(const Field& top, const Study& study) {
  std::vector<Levels> combinations{{}};
  for (const Factor& factor : study.factors) {
    if (combinations.size() * factor.levels.size() > max_conditions) {
      top["factors"].report(fmt::format("These factors make more than the limit of {} conditions.", max_conditions),
                            "Remove a factor or some levels.");
      return false;
    }
    std::vector<Levels> longer;
    for (const Levels& start : combinations) {
      for (const Level& level : factor.levels) longer.emplace_back(start)[factor.id] = level.id;
    }
    combinations = std::move(longer);
  }
  const auto is_read = [&](const Condition& condition) { return condition.levels.size() == study.factors.size(); };
  if (!std::ranges::all_of(study.conditions, is_read)) return false;
  bool crossed = true;
  for (const Levels& levels : combinations) {
    const auto count = std::ranges::count(study.conditions, levels, &Condition::levels);
    if (count == 1) continue;
    std::vector<std::string> named;
    for (const auto& [factor, level] : levels) named.push_back(fmt::format("{} = {}", factor, level));
    top["conditions"].report(fmt::format("{} conditions have {}.", count, fmt::join(named, " and ")),
                             "List one condition for each combination of levels.");
    crossed = false;
  }
  return crossed;
}

/// Gives every condition its size if any has its own, and the study the largest.
void settle_team_sizes(const Field& top, Study& study) {
  if (std::ranges::count(study.conditions, 0U, &Condition::team_size) == std::ssize(study.conditions)) return;
  std::map<Levels, const Condition*> first_of_group;
  for (Condition& condition : study.conditions) {
    condition.team_size = study.team_size_in(condition);
    const Condition& first =
        *first_of_group.emplace(study.between_levels({.trials = {{condition.id}}}), &condition).first->second;
    if (first.team_size == condition.team_size) continue;
    top["conditions"].report(fmt::format(R"(The same team meets "{}" and "{}", which have teams of {} and of {}.)",
                                         first.id, condition.id, first.team_size, condition.team_size),
                             R"(Give them one "team_size", or make them levels of a factor that is "between".)");
    break;
  }
  study.team_size = *study.team_sizes().rbegin();
}

/// `field` names a mode or a feature.
void report_if_lacked(const Field& field, const std::vector<const Task*>& tasks, const std::string& fix) {
  const std::string name = field.text();
  const auto lacks = [&](const Task* task) {
    const Craft& craft = craft_of(task->start);
    return craft.lacks(name) && std::ranges::count(craft.built_in, name) == 0;
  };
  const auto task = std::ranges::find_if(tasks, lacks);
  if (task == tasks.end()) return;
  field.report(fmt::format(R"(The task {} is of the craft "{}", which does not offer "{}".)", (*task)->id,
                           craft_of((*task)->start).id, name),
               fix);
}

void fit_to_crafts(const Field& field, const std::vector<const Task*>& tasks, Condition& condition) {
  const auto lacked_in = [](std::string_view name) {
    return [name](const Task* task) { return craft_of(task->start).lacks(name); };
  };
  Names modes;
  for (const std::string_view mode : mode_names) {
    if (std::ranges::none_of(tasks, lacked_in(mode))) modes.push_back(mode);
  }
  report_if_lacked(field["mode"], tasks, fmt::format("Use one of {}.", fmt::join(modes, ", ")));
  for (const Field& feature : field["features"].list()) report_if_lacked(feature, tasks, "Remove it.");
  if (field["embed"] && std::ranges::all_of(tasks, [](const Task* task) { return task->embed.empty(); })) {
    field["embed"].report("None of this condition's tasks is done in an embedded tool.",
                          R"(Add "craft": "tool" and an "embed" to their task.json, or remove this.)");
  }
  // One feature may have brought another with it.
  for (const auto& [name, on] : feature_switches) {
    if (std::ranges::all_of(tasks, lacked_in(name))) condition.sharing.features.*on = false;
  }
}

}  // namespace

SchemaKey factors_key() {
  using namespace schema;
  const Schema level = object({required("id", id()), {"label", text()}});
  const Schema factor = object({required("id", id()),
                                {"label", text()},
                                {"between", flag(), "A team meets only one of its levels."},
                                required("levels", list(2, max_conditions, level))});
  return {"factors", list(1, max_factors, factor), "By default there is one within factor, named condition."};
}

SchemaKey conditions_key() {
  using namespace schema;
  const Schema condition = object(
      {required("id", id()),
       {"label", text()},
       {"levels", map(id()), "With factors: a level of each."},
       required("mode", word_from(mode_names), "How partners' work is shared."),
       {"features", list(0, max_list, word(keys_of(feature_switches)))},
       {"tutorial", text(), "The page that the tutorial step shows."},
       {"tool", url_schema(), "The address of a tool that takes the place of the built-in editor."},
       {"embed", text(), "A file in tool/ or a web address, in place of the page that its tasks embed."},
       {"team_size", whole_number(1, max_team_size), "For the conditions of a between level. By default, the study's."},
       partner_key()});
  return required("conditions", list(1, max_conditions, condition), "In the order that exports and reports keep.");
}

void read_conditions(const Field& top, Study& study) {
  const bool has_factors = static_cast<bool>(top["factors"]);
  study.factors = read_factors(top["factors"]);
  std::set<std::string> ids;
  for (const Field& entry : top.required("conditions").list()) {
    const Field field = entry.object();
    study.conditions.push_back(read_condition(field, has_factors, ids, study));
  }
  if (!has_factors) {
    Factor& factor = study.factors.emplace_back(Factor{.id = "condition", .label = "Condition"});
    for (const Condition& condition : study.conditions) factor.levels.push_back({condition.id, condition.label});
  }
  if (ids.empty() || ids.size() != study.conditions.size() || study.factors.empty() || !check_crossing(top, study)) {
    study.factors.clear();
    study.conditions.clear();
  }
  settle_team_sizes(top, study);
}

void fit_conditions_to_crafts(const Field& top, Study& study) {
  if (study.conditions.empty()) return;
  const std::vector<Field> entries = top["conditions"].list();
  for (std::size_t index = 0; Condition& condition : study.conditions) {
    const Field& entry = entries.at(index++);
    const std::vector<const Task*> tasks = tasks_in(study, condition);
    if (condition.tool.empty() && !tasks.empty()) fit_to_crafts(entry.object(), tasks, condition);
  }
}

std::size_t conditions_met(const Study& study) {
  std::size_t count = 1;
  for (const Factor& factor : study.factors) count *= factor.between ? 1 : factor.levels.size();
  return count;
}

}  // namespace tandem
