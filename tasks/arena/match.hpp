#pragma once

#include <memory>
#include <optional>

#include "tasks/arena/arena.hpp"

namespace tandem::arena {

/// The play-through of a tree or a scene.
class Match final : public Playthrough {
 public:
  /// The arena must outlive it. The check may be null.
  Match(const Arena& arena, const Document& work, const Check* check);

  const Game& game() const { return game_; }

  std::unique_ptr<Playthrough> copy() const override { return std::make_unique<Match>(*this); }
  void step(Input input) override;
  Steps now() const override { return game_.world().now(); }
  bool over() const override;
  std::optional<std::string> verdict() const override;
  /// The tree's character, or in a scene the player.
  Vec focus() const override { return game_.world()[own_level_ ? Role::player : game_.character()].at; }
  bool just_started(const EntityId& part) const override { return game_.just_started(part); }

 private:
  std::shared_ptr<const Level> own_level_;  ///< Takes the place of the arena's level.
  /// A script is watched in the run that this is about. For a check with rules, its way is played.
  Verdict foreseen_;
  Game game_;
  std::optional<Scenario> scenario_;
  bool follows_way_;
};

}  // namespace tandem::arena
