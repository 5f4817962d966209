#include <fmt/format.h>

#include "harness/study/study_files.hpp"
#include "support/mistake.hpp"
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

}  // namespace

Result<StudyFiles> read_checked_study(const std::filesystem::path& folder) {
  Result<StudyFiles> files = read_study_files(folder);
  if (!files) return files;
  const Result<Study> study = parse_study(*files);
  if (!study) return study.refusal();
  std::vector<Mistake> mistakes;
  for (const auto& [id, task] : study->tasks) grade_trees_of(task, mistakes);
  if (!mistakes.empty()) return refusal_for(mistakes);
  return files;
}

}  // namespace tandem
