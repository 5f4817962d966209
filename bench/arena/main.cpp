// The CPU time to replay a minute of play and to grade each bundled task. See docs/performance.md.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>

#include "harness/client/game/play.hpp"
#include "support/files.hpp"
#include "tasks/arena/match.hpp"
#include "tasks/tree/tree_file.hpp"

namespace tandem {
namespace {

double median_ms(const std::function<void()>& work) {
  std::vector<double> times_ms(51);
  for (double& time_ms : times_ms) {
    const auto start = std::chrono::steady_clock::now();
    work();
    time_ms = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times_ms);
  return times_ms[times_ms.size() / 2];
}

/// A player who runs about, turning every half second, and attacks all the while.
void play_a_minute(Run& run) {
  Random random{1};
  const auto way = [&] { return static_cast<std::int8_t>(static_cast<int>(random.below(3)) - 1); };
  arena::Input input;
  while (run.moment() < 60 * arena::steps_per_second) {
    if (run.moment() % 30 == 0) input = {.x = way(), .y = way(), .attack = true};
    run.step(input);
  }
}

void measure_task(const std::filesystem::path& folder) {
  std::vector<Mistake> mistakes;
  const arena::TaskFile task = arena::read_task_file(*read_file(folder / "task.json", max_file_mb), "task", mistakes);
  const Document tree = read_tree(*read_file(folder / "solution.tree.json", max_file_mb), "solution", mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  const arena::ArenaChecks checks{task.arena};
  Run run{checks, tree, std::nullopt};
  play_a_minute(run);
  const double replay_ms = median_ms([&] { run.replay_on(tree, true); });
  const double grade_ms = median_ms([&] { grade(task.arena, tree); });
  fmt::print("| {} | {:.2f} | {:.2f} | {:016x} |\n", task.title, replay_ms, grade_ms,
             run.as<arena::Match>().game().trace());
}

}  // namespace
}  // namespace tandem

int main() try {
  fmt::print("| Task | Replay 60 s, ms | Grade, ms | Trace |\n| --- | --- | --- | --- |\n");
  for (const char* task : {"slime", "turtleshell", "beholder"})
    tandem::measure_task(std::string{"studies/nccollab/tasks/"} + task);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
