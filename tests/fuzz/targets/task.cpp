#include "tasks/craft/task_json.hpp"
#include "tasks/story/story_file.hpp"
#include "tasks/tree/tree_file.hpp"
#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {
namespace {

Seeds task_seeds() { return bundled("/task.json"); }

const Document& slime_solution() {
  std::vector<Mistake> mistakes;
  static const Document tree = read_tree(bundled("nccollab/tasks/slime/solution.tree.json").at(0), "", mistakes);
  return tree;
}

bool use_task(std::string_view text) {
  std::vector<Mistake> mistakes;
  const TaskJson task = read_task_json(text, "task.json", mistakes);
  if (!mistakes.empty()) return false;
  read_task_json(without_checks(text), "task.json", mistakes);
  require(mistakes.empty(), "A task can be read without its checks.");
  static const Document quest = story::read_story(bundled("tasks/pirate/solution.story.json").at(0), "", mistakes);
  task.checks->run(task.reader().id == "story" ? quest : slime_solution());
  return true;
}

const Registered task_target{"task", {.seeds = task_seeds, .read = use_task}};

}  // namespace
}  // namespace tandem::fuzz
