#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/study/definition/shown_texts.hpp"
#include "harness/study/definition/study_files.hpp"
#include "support/mistake.hpp"
#include "tasks/craft.hpp"

namespace tandem {
namespace {

void grade_work_of(const Task& task, std::vector<Mistake>& mistakes) {
  const Craft& craft = craft_of(task.start);
  const auto file = [&](std::string_view name) { return fmt::format("tasks/{}/{}{}", task.id, name, craft.extension); };
  if (const Craft& solved = craft_of(task.solution); !task.start.living(solved.anchor())) {
    mistakes.push_back(
        {.file = file("start"),
         .cause = fmt::format("The solution is a {}, but this has none, so participants would get the {} editor.",
                              solved.noun, craft.noun),
         .fix = fmt::format("Add one, such as {}.", solved.example)});
  }
  for (const CheckResult& result : task.checks->run(task.solution)) {
    if (result.passed) continue;
    mistakes.push_back({.file = file("solution"),
                        .cause = fmt::format("It fails the check \"{}\": {}", result.id, result.reason),
                        .fix = "Correct the solution, or the check in task.json."});
  }
  if (task.checks->count() == 0 || !task.checks->all_pass(task.start)) return;
  mistakes.push_back({.file = file("start"),
                      .cause = "It passes every check, so there is nothing to build.",
                      .fix = "Start from less, or add a check to task.json."});
}

/// A right that the solution needs beyond the start, and that is not among these. Null if there is none.
const Right* right_lacking(const Task& task, Rights rights) {
  const Craft& craft = craft_of(task.start);
  for (const auto& [id, entity] : task.solution.entities()) {
    const Rights needed = rights_over(task.solution, id);
    if (!craft.given(task.start, task.solution, id) && !rights.overlap(needed)) return needed.first();
  }
  return nullptr;
}

void check_rights(const Study& study, const Condition& condition, const Task& task, std::vector<Mistake>& mistakes) {
  if (!condition.tool.empty() || &craft_of(task.start) != &craft_of(task.solution)) return;
  Rights of_roles = study.roles.empty() || condition.sharing.mode == Mode::none ? Rights::all() : Rights{};
  for (const TeamRole& role : study.roles) of_roles = of_roles | role.rights;
  if (const Right* unoffered = right_lacking(task, rights_offered(condition.sharing.features, task.start))) {
    const std::string_view feature = unoffered->feature.empty() ? unoffered->name : unoffered->feature;
    mistakes.push_back({.file = "study.json",
                        .place = "conditions",
                        .cause = fmt::format(R"(The solution of {} needs {}, which "{}" does not offer.)", task.id,
                                             feature, condition.id),
                        .fix = fmt::format(R"(Add "{}" to its features.)", feature)});
  } else if (const Right* right = right_lacking(task, of_roles)) {
    mistakes.push_back(
        {.file = "study.json",
         .place = "roles",
         .cause = fmt::format(R"(In "{}", no role may change what the solution of {} needs.)", condition.id, task.id),
         .fix = fmt::format(R"(Add "{}" to a role's "may_change".)", right->name)});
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

void check_practice(const Study& study, std::vector<Mistake>& mistakes) {
  const auto has_menus = [](const Condition& one) { return one.sharing.features.menus; };
  if (std::ranges::none_of(study.conditions, has_menus) || std::ranges::all_of(study.conditions, has_menus)) return;
  for (const Step& step : study.steps) {
    if (step.offer() != Offer::practice || step.position > 0 || !craft_of(study.tasks.at(step.name).start).has_menus)
      continue;
    mistakes.push_back(
        {.file = "study.json",
         .place = "steps",
         .cause = fmt::format(
             R"(The practice "{}" is done by dragging, which would favour the conditions without "menus".)", step.name),
         .fix = "Move it into the trials, where it is done in each condition's own way."});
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
  check_practice(*study, mistakes);
  check_media(*study, *files, mistakes);
  for (const auto& [id, task] : study->tasks) grade_work_of(task, mistakes);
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
