#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "harness/cli/command.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "tasks/arena/arena.hpp"
#include "tasks/xml/tree_formats.hpp"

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

class GradeTree final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "grade",
        .summary = "Run a task's checks on a tree",
        .example = "tandem grade my-study/tasks/slime attempt.tree.json",
        .parameters = {{.name = "TASK_DIR", .value = &task_, .help = "The task's folder", .required = true},
                       {.name = "TREE", .value = &tree_, .help = "A .tree.json or .xml file", .required = true},
                       {.name = "--json", .value = &json_, .help = "Print JSON"},
                       {.name = "--traces", .value = &traces_, .help = "With --json, add a hash of each check's run"}}};
  }

  void run() override {
    const std::filesystem::path file = task_ / "task.json";
    std::vector<Mistake> mistakes;
    const arena::Arena task = arena::read_task_file(*read_file(file, max_file_mb), file, mistakes).arena;
    if (!mistakes.empty()) throw refusal_for(mistakes);
    xml::Losses harmless;
    const Document tree = load_tree(tree_, harmless);
    const arena::Grade result = grade(task, tree);
    json_ ? print_as_json(result, traces_) : print_for_reading(result, task);
  }

 private:
  std::filesystem::path task_;
  std::filesystem::path tree_;
  bool json_ = false;
  bool traces_ = false;
};

const Registered<GradeTree> grade_tree;

}  // namespace
}  // namespace tandem::cli
