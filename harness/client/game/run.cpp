#include "harness/client/game/run.hpp"

#include <algorithm>

namespace tandem {

Run::Run(const arena::Arena& arena, const Document& tree, std::optional<std::size_t> check)
    : arena_{&arena}, check_{check} {
  load(tree);
  go_to(0);
}

void Run::load(const Document& tree) {
  const arena::Check* check = check_ ? &arena_->checks.at(*check_) : nullptr;
  const bool scripted = check != nullptr && check->judge == nullptr;
  program_ = std::make_shared<const arena::Program>(arena::compile(tree));
  std::optional<arena::Level> level = scripted ? std::nullopt : arena::own_level(tree);
  own_level_ = level ? std::make_shared<const arena::Level>(*std::move(level)) : nullptr;
  if (check == nullptr) return;
  arena::Verdict verdict = arena::verdict_on(*arena_, *check, tree);
  seed_ = verdict.seed;
  if (scripted) return;
  judged_ = std::move(verdict);
  inputs_ = judged_->way;
}

std::optional<arena::Verdict> Run::verdict() const {
  if (scenario_) return scenario_->verdict();
  return over() ? judged_ : std::nullopt;
}

bool Run::over() const {
  if (scenario_ && scenario_->verdict()) return true;
  return moment() >= (judged_ ? recorded() : longest_run) || game_->world().fate() != arena::Fate::undecided;
}

void Run::step(arena::Input input) {
  if (over()) return;
  const auto now = static_cast<std::size_t>(moment());
  if (now == inputs_.size() || (input != arena::Input{} && !check_)) {
    inputs_.resize(now);
    inputs_.push_back(input);
  }
  scenario_ ? scenario_->advance(*game_) : game_->step(inputs_[now]);
  path_.push_back(game_->world()[subject()].at);
}

void Run::go_to(arena::Steps moment) {
  game_.emplace(program_, own_level_ ? *own_level_ : arena_->level, arena_->character, seed_);
  if (check_ && !judged_) scenario_.emplace(arena_->checks.at(*check_), *game_);
  path_.assign(1, game_->world()[subject()].at);
  while (this->moment() < std::min(moment, recorded()) && !over()) step({});
}

void Run::replay_on(const Document& tree, bool fresh) {
  if (fresh) path_before_ = path_;
  load(tree);
  go_to(moment());
}

}  // namespace tandem
