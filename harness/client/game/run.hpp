#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tasks/arena/arena.hpp"

namespace tandem {

/// Replaying this much after an edit still takes only a moment.
constexpr arena::Steps longest_run = 300 * arena::steps_per_second;

/// A game with the record of how it came to be, from which it can be made again on another tree.
class Run {
 public:
  /// The arena must outlive the run.
  Run(const arena::Arena& arena, const Document& tree, std::optional<std::size_t> check);

  const arena::Game& game() const { return *game_; }
  arena::Steps moment() const { return game_->world().now(); }
  arena::Steps recorded() const { return static_cast<arena::Steps>(inputs_.size()); }
  std::optional<std::size_t> check() const { return check_; }
  /// Of the check, once it has one.
  std::optional<arena::Verdict> verdict() const;
  bool over() const;
  /// Whom to keep in view: the tree's character, or in a scene the player.
  arena::Role subject() const { return own_level_ ? arena::Role::player : arena_->character; }
  /// Where the character has been, and where it had been by the same moment before the latest edit.
  const std::vector<arena::Vec>& path() const { return path_; }
  const std::vector<arena::Vec>& path_before() const { return path_before_; }

  /// Within the record it follows that, until the player does something: the rest is then recorded anew.
  void step(arena::Input input);
  void go_to(arena::Steps moment);
  /// The same inputs up to the same moment, on another tree. `fresh` if it is not the sequel of the latest change.
  void replay_on(const Document& tree, bool fresh);

 private:
  void load(const Document& tree);

  const arena::Arena* arena_;
  std::shared_ptr<const arena::Program> program_;
  std::shared_ptr<const arena::Level> own_level_;  ///< Takes the place of the arena's level.
  std::optional<arena::Verdict> judged_;           ///< Of a scene's check, whose way is then the record.
  std::optional<std::size_t> check_;
  std::uint64_t seed_ = 1;  ///< A check is watched in the run that its verdict is about.
  std::optional<arena::Game> game_;
  std::optional<arena::Scenario> scenario_;
  std::vector<arena::Input> inputs_;
  std::vector<arena::Vec> path_;
  std::vector<arena::Vec> path_before_;
};

}  // namespace tandem
