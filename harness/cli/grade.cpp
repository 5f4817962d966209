#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/cli/command.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "tasks/craft/task_json.hpp"
#include "tasks/craft/work_files.hpp"

namespace tandem::cli {
namespace {

using Results = std::vector<CheckResult>;

auto passed(const Results& results) { return std::ranges::count_if(results, &CheckResult::passed); }

void print_as_json(const Results& results, bool traces) {
  Json checks = Json::array();
  for (const CheckResult& result : results) {
    checks.push_back({{"id", result.id}, {"passed", result.passed}, {"reason", result.reason}});
    if (traces) checks.back()["trace"] = fmt::format("{:016x}", result.trace);
  }
  fmt::print("{}\n", Json{{"passed", passed(results)}, {"total", results.size()}, {"checks", checks}}.dump());
}

void print_for_reading(const Results& results) {
  for (const CheckResult& result : results) {
    fmt::print("{}  {}\n", result.passed ? "pass" : "FAIL", result.title);
    if (!result.passed) fmt::print("      {}\n", result.reason);
  }
  fmt::print("{} of {} checks passed.\n", passed(results), results.size());
}

void print_near_misses(const Checks& checks, const Document& solution, bool json) {
  const std::vector<NearMiss> tried = checks.near_misses(solution);
  const std::vector<NearMiss> passing = still_passing(checks, solution, tried);
  if (json) {
    Json changes = Json::array();
    for (const NearMiss& miss : passing) {
      const std::string change = miss.to.empty() ? miss.change : miss.change + " " + miss.to;
      changes.push_back({{"part", miss.part}, {"place", miss.place}, {"change", change}});
    }
    fmt::print("{}\n", Json{{"tried", tried.size()}, {"passing", changes}}.dump());
  } else if (passing.empty()) {
    fmt::print("None of the {} changes that were tried passes every check.\n", tried.size());
  } else {
    fmt::print("{}\nOf {} changes, the {} above passed every check. Add a check for any that the brief forbids.\n",
               listed(passing), tried.size(), passing.size());
  }
}

class GradeTree final : public Command {
 public:
  Usage usage() override {
    return {.name = "grade",
            .summary = "Run a task's checks on a tree, or find the mistakes that they miss",
            .example = "tandem grade my-study/tasks/slime attempt.tree.json",
            .parameters = {
                {.name = "TASK_DIR", .value = &task_, .help = "The task's folder", .required = true},
                {.name = "TREE",
                 .value = &tree_,
                 .help = "A .tree.json, .story.json or .xml file. With --near-misses, the task's solution by default."},
                {.name = "--near-misses",
                 .value = &near_misses_,
                 .help = "Change the solution one step at a time, and list the changes that still pass"},
                {.name = "--json", .value = &json_, .help = "Print JSON"},
                {.name = "--traces", .value = &traces_, .help = "With --json, add a hash of each check's run"}}};
  }

  void run() override {
    if (tree_.empty() && !near_misses_) throw WrongCall{"Name the TREE to grade, or add --near-misses."};
    if (traces_ && near_misses_) throw WrongCall{"--traces does not apply to --near-misses. Remove one."};
    const std::filesystem::path file = task_ / "task.json";
    std::vector<Mistake> mistakes;
    const TaskJson task = read_task_json(*read_file(file, max_file_mb), file, mistakes);
    if (!mistakes.empty()) throw refusal_for(mistakes);
    if (tree_.empty()) tree_ = task_ / ("solution" + task.reader().extension);
    Losses harmless;
    const Document tree = load_work(tree_, harmless);
    for (const std::string& note : reading_notes(tree_, tree, true)) fmt::print(stderr, "Note: {}\n", note);
    const Results results = task.checks->run(tree);
    if (near_misses_) {
      require_full_marks(results, file);
      print_near_misses(*task.checks, tree, json_);
    } else {
      json_ ? print_as_json(results, traces_) : print_for_reading(results);
    }
  }

 private:
  void require_full_marks(const Results& results, const std::filesystem::path& file) const {
    if (results.empty())
      throw Refusal{fmt::format("{}: The task has no checks, so every change would pass. Add some.", file.string())};
    for (const CheckResult& result : results) {
      if (result.passed) continue;
      throw Refusal{fmt::format(
          R"({}: It fails the check "{}": {} Near misses are made from work that passes, so correct it or the check.)",
          tree_.string(), result.id, result.reason)};
    }
  }

  std::filesystem::path task_;
  std::filesystem::path tree_;
  bool near_misses_ = false;
  bool json_ = false;
  bool traces_ = false;
};

const Registered<GradeTree> grade_tree;

}  // namespace
}  // namespace tandem::cli
