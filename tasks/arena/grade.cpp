#include <algorithm>

#include "tasks/arena/arena.hpp"

namespace tandem::arena {

std::size_t Grade::passed() const {
  return static_cast<std::size_t>(std::ranges::count_if(verdicts, &Verdict::passed));
}

Grade grade(const Arena& arena, const Document& document) {
  const auto program = std::make_shared<const Program>(compile(document));
  Grade result;
  for (const Check& check : arena.checks) {
    Game game{program, arena.level, arena.character};
    Scenario scenario{check, game};
    while (!scenario.verdict()) scenario.advance(game);
    result.verdicts.push_back(*scenario.verdict());
  }
  return result;
}

}  // namespace tandem::arena
