#include <algorithm>

#include "tasks/arena/arena.hpp"
#include "tasks/scene/scene_judge.hpp"

namespace tandem::arena {

std::size_t Grade::passed() const {
  return static_cast<std::size_t>(std::ranges::count_if(verdicts, &Verdict::passed));
}

namespace {

/// Judges one document by any number of checks.
class Judge {
 public:
  Judge(const Arena& arena, const Document& document)
      : arena_{arena}, program_{std::make_shared<const Program>(compile(document))}, scene_{document} {}

  Verdict verdict_on(const Check& check) {
    if (check.rule) return scene_.verdict_on(check.id, *check.rule);
    Game game{program_, arena_.level, arena_.character};
    Scenario scenario{check, game};
    while (!scenario.verdict()) scenario.advance(game);
    return *scenario.verdict();
  }

 private:
  const Arena& arena_;
  std::shared_ptr<const Program> program_;
  SceneJudge scene_;
};

}  // namespace

Grade grade(const Arena& arena, const Document& document) {
  Judge judge{arena, document};
  Grade result;
  for (const Check& check : arena.checks) result.verdicts.push_back(judge.verdict_on(check));
  return result;
}

bool passes_every_check(const Arena& arena, const Document& document) {
  Judge judge{arena, document};
  return std::ranges::all_of(arena.checks, [&](const Check& check) { return judge.verdict_on(check).passed; });
}

}  // namespace tandem::arena
