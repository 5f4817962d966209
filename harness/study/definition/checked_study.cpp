#include <fmt/format.h>

#include <bit>
#include <set>

#include "harness/study/definition/study_files.hpp"
#include "support/mistake.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/scene/objects.hpp"

namespace tandem {
namespace {

void grade_trees_of(const Task& task, std::vector<Mistake>& mistakes) {
  const std::vector<arena::Check>& checks = task.arena.checks;
  if (has_scene(task.solution) && !has_scene(task.start)) {
    mistakes.push_back(
        {.file = fmt::format("tasks/{}/start.tree.json", task.id),
         .cause = "The solution is a scene, but this has none, so participants would get the tree editor.",
         .fix = R"(Add one, such as "scene": {"size": [20, 14]}.)"});
  }
  for (const arena::Verdict& verdict : grade(task.arena, task.solution).verdicts) {
    if (verdict.passed) continue;
    mistakes.push_back({.file = fmt::format("tasks/{}/solution.tree.json", task.id),
                        .cause = fmt::format("It fails the check \"{}\": {}", verdict.id, verdict.reason),
                        .fix = "Correct the solution, or the check in task.json."});
  }
  if (checks.empty() || grade(task.arena, task.start).passed() < checks.size()) return;
  mistakes.push_back({.file = fmt::format("tasks/{}/start.tree.json", task.id),
                      .cause = "It passes every check, so there is nothing to build.",
                      .fix = "Start from less, or add a check to task.json."});
}

/// What the solution has beyond the start and these rights do not cover, as study.json names it; otherwise empty.
std::string_view right_lacking(const Task& task, Rights rights) {
  for (const auto& [id, entity] : task.solution.entities()) {
    const EntityId tree = tree_of(task.solution, id);
    const bool given =
        find_kind(id)->named ? task.start.living(id) : tree != main_tree() && task.start.child_count(tree) > 0;
    const Rights needed = rights_over(task.solution, id);
    if (!given && !id.is(Kind::note) && !rights.overlap(needed)) return right_names.at(std::countr_zero(needed.bits));
  }
  return {};
}

void check_rights(const Study& study, const Condition& condition, const Task& task, std::vector<Mistake>& mistakes) {
  if (!condition.tool.empty() || has_scene(task.start) != has_scene(task.solution)) return;
  Rights of_roles = study.roles.empty() || condition.sharing.mode == Mode::none ? Rights::all() : Rights{};
  for (const TeamRole& role : study.roles) of_roles = of_roles | role.rights;
  if (!right_lacking(task, rights_offered(condition.sharing.features, task.start)).empty()) {
    mistakes.push_back(
        {.file = "study.json",
         .place = "conditions",
         .cause = fmt::format(R"(The solution of {} needs stubs, which "{}" does not offer.)", task.id, condition.id),
         .fix = R"(Add "stubs" to its features.)"});
  } else if (const std::string_view right = right_lacking(task, of_roles); !right.empty()) {
    mistakes.push_back(
        {.file = "study.json",
         .place = "roles",
         .cause = fmt::format(R"(In "{}", no role may change what the solution of {} needs.)", condition.id, task.id),
         .fix = fmt::format(R"(Add "{}" to a role's "may_change".)", right)});
  }
}

/// In the mode `live` a team has one tree, unless it can fork others.
void check_live_features(const Study& study, std::vector<Mistake>& mistakes) {
  for (std::size_t index = 0; index < study.conditions.size(); ++index) {
    const auto& [mode, features] = study.conditions[index].sharing;
    if (mode != Mode::live || features.alternatives) continue;
    for (const auto& [name, on] : {std::pair{"preview", features.preview}, std::pair{"conflicts", features.conflicts},
                                   std::pair{"differences", features.differences}}) {
      if (!on) continue;
      mistakes.push_back(
          {.file = "study.json",
           .place = fmt::format("conditions[{}].features", index),
           .cause = fmt::format(R"("{}" needs a second tree, and in the mode "live" a team shares one.)", name),
           .fix = R"(Remove it, add "alternatives", or change the mode.)"});
    }
  }
}

}  // namespace

Result<StudyFiles> read_checked_study(const std::filesystem::path& folder) {
  Result<StudyFiles> files = read_study_files(folder);
  if (!files) return files;
  const Result<Study> study = parse_study(*files);
  if (!study) return study.refusal();
  std::vector<Mistake> mistakes;
  check_live_features(*study, mistakes);
  for (const auto& [id, task] : study->tasks) grade_trees_of(task, mistakes);
  std::set<std::pair<std::string, std::string>> met;
  for (const Order& order : study->orders) {
    for (const Trial& trial : order.trials) {
      if (met.emplace(trial.condition, trial.task).second)
        check_rights(*study, study->condition(trial.condition), study->tasks.at(trial.task), mistakes);
    }
  }
  if (!mistakes.empty()) return refusal_for(mistakes);
  return files;
}

}  // namespace tandem
