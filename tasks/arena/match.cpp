#include "tasks/arena/match.hpp"

#include <utility>

namespace tandem::arena {
namespace {

bool is_scripted(const Check* check) { return check != nullptr && check->judge == nullptr; }

std::shared_ptr<const Level> level_to_play(const Document& work, const Check* check) {
  std::optional<Level> level = is_scripted(check) ? std::nullopt : own_level(work);
  return level ? std::make_shared<const Level>(*std::move(level)) : nullptr;
}

}  // namespace

Match::Match(const Arena& arena, const Document& work, const Check* check)
    : own_level_{level_to_play(work, check)},
      foreseen_{check != nullptr ? verdict_on(arena, *check, work) : Verdict{}},
      game_{std::make_shared<const Program>(compile(work)), own_level_ ? *own_level_ : arena.level, arena.character,
            foreseen_.seed},
      follows_way_{check != nullptr && !is_scripted(check)} {
  if (is_scripted(check)) scenario_.emplace(*check, game_);
}

void Match::step(Input input) {
  scenario_ ? scenario_->advance(game_)
            : game_.step(follows_way_ ? foreseen_.way.at(static_cast<std::size_t>(now())) : input);
}

bool Match::over() const {
  return (scenario_ && scenario_->verdict()) || (follows_way_ && now() >= std::ssize(foreseen_.way)) ||
         game_.world().fate() != Fate::undecided;
}

std::optional<std::string> Match::verdict() const {
  if (scenario_ && scenario_->verdict()) return scenario_->verdict()->reason;
  return follows_way_ && over() ? std::optional{foreseen_.reason} : std::nullopt;
}

}  // namespace tandem::arena
