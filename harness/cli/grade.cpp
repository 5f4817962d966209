#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "harness/cli/command.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "tasks/arena/arena.hpp"
#include "tasks/near_misses/near_miss.hpp"
#include "tasks/tree/xml/tree_formats.hpp"

namespace tandem::cli {
namespace {

void print_as_json(const arena::Grade& grade, bool traces) {
  Json checks = Json::array();
  for (const arena::Verdict& verdict : grade.verdicts) {
    checks.push_back({{"id", verdict.id}, {"passed", verdict.passed}, {"reason", verdict.reason}});
    if (traces) checks.back()["trace"] = fmt::format("{:016x}", verdict.trace);
  }
  fmt::print("{}\n", Json{{"passed", grade.passed()}, {"total", grade.verdicts.size()}, {"checks", checks}}.dump());
}

void print_for_reading(const arena::Grade& grade, const arena::Arena& task) {
  for (std::size_t index = 0; const arena::Verdict& verdict : grade.verdicts) {
    fmt::print("{}  {}\n", verdict.passed ? "pass" : "FAIL", task.checks.at(index++).title);
    if (!verdict.passed) fmt::print("      {}\n", verdict.reason);
  }
  fmt::print("{} of {} checks passed.\n", grade.passed(), grade.verdicts.size());
}

void print_near_misses(const arena::Arena& task, const Document& solution, bool json) {
  const std::vector<NearMiss> tried = near_misses(task, solution);
  const std::vector<NearMiss> passing = still_passing(task, solution, tried);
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
    return {
        .name = "grade",
        .summary = "Run a task's checks on a tree, or find the mistakes that they miss",
        .example = "tandem grade my-study/tasks/slime attempt.tree.json",
        .parameters = {{.name = "TASK_DIR", .value = &task_, .help = "The task's folder", .required = true},
                       {.name = "TREE",
                        .value = &tree_,
                        .help = "A .tree.json or .xml file. With --near-misses, the task's solution by default."},
                       {.name = "--near-misses",
                        .value = &near_misses_,
                        .help = "Change the solution one step at a time, and list the changes that still pass"},
                       {.name = "--json", .value = &json_, .help = "Print JSON"},
                       {.name = "--traces", .value = &traces_, .help = "With --json, add a hash of each check's run"}}};
  }

  void run() override {
    if (tree_.empty() && !near_misses_) throw WrongCall{"Name the TREE to grade, or add --near-misses."};
    if (traces_ && near_misses_) throw WrongCall{"--traces does not apply to --near-misses. Remove one."};
    if (tree_.empty()) tree_ = task_ / "solution.tree.json";
    const std::filesystem::path file = task_ / "task.json";
    std::vector<Mistake> mistakes;
    const arena::Arena task = arena::read_task_file(*read_file(file, max_file_mb), file, mistakes).arena;
    if (!mistakes.empty()) throw refusal_for(mistakes);
    xml::Losses harmless;
    const Document tree = load_tree(tree_, harmless);
    for (const std::string& note : reading_notes(tree_, tree, true)) fmt::print(stderr, "Note: {}\n", note);
    const arena::Grade result = grade(task, tree);
    if (near_misses_) {
      require_full_marks(result, file);
      print_near_misses(task, tree, json_);
    } else {
      json_ ? print_as_json(result, traces_) : print_for_reading(result, task);
    }
  }

 private:
  void require_full_marks(const arena::Grade& result, const std::filesystem::path& file) const {
    if (result.verdicts.empty())
      throw Refusal{fmt::format("{}: The task has no checks, so every change would pass. Add some.", file.string())};
    for (const arena::Verdict& verdict : result.verdicts) {
      if (verdict.passed) continue;
      throw Refusal{fmt::format(
          R"({}: It fails the check "{}": {} Near misses are made from work that passes, so correct it or the check.)",
          tree_.string(), verdict.id, verdict.reason)};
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
