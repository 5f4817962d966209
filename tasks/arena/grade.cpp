#include <algorithm>

#include "tasks/arena/arena.hpp"

namespace tandem::arena {

std::size_t Grade::passed() const {
  return static_cast<std::size_t>(std::ranges::count_if(verdicts, &Verdict::passed));
}

namespace {

Verdict verdict_on(const Check& check, const Arena& arena, const std::shared_ptr<const Program>& program) {
  Game game{program, arena.level, arena.character};
  Scenario scenario{check, game};
  while (!scenario.verdict()) scenario.advance(game);
  return *scenario.verdict();
}

}  // namespace

Grade grade(const Arena& arena, const Document& document) {
  const auto program = std::make_shared<const Program>(compile(document));
  Grade result;
  for (const Check& check : arena.checks) result.verdicts.push_back(verdict_on(check, arena, program));
  return result;
}

bool passes_every_check(const Arena& arena, const Document& document) {
  const auto program = std::make_shared<const Program>(compile(document));
  return std::ranges::all_of(arena.checks,
                             [&](const Check& check) { return verdict_on(check, arena, program).passed; });
}

}  // namespace tandem::arena
