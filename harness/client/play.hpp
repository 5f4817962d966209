#pragma once

#include <memory>
#include <optional>
#include <set>
#include <variant>
#include <vector>

#include "harness/client/editor.hpp"
#include "tasks/arena/arena.hpp"

namespace tandem {

namespace intent {

struct SetRunning {
  bool running = true;
};
struct StepOnce {};
/// Goes back to the start, and carries on if it was running.
struct RestartGame {};
struct StopGame {};
struct SetSpeed {
  double speed = 1;
};
/// What the player is doing now. Sent with every frame, it also moves a running game on to the present.
struct Steer {
  arena::Input input;
};
struct Scrub {
  arena::Steps moment = 0;
};
struct ToggleBreakpoint {
  EntityId node;
};
/// Plays a check's scenario in place of the person's own steering.
struct WatchCheck {
  std::size_t check = 0;
};

}  // namespace intent

using PlayIntent =
    std::variant<intent::SetRunning, intent::StepOnce, intent::RestartGame, intent::StopGame, intent::SetSpeed,
                 intent::Steer, intent::Scrub, intent::ToggleBreakpoint, intent::WatchCheck>;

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
  arena::Role subject() const { return scene_ ? arena::Role::player : arena_->character; }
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
  std::shared_ptr<const arena::Level> scene_;  ///< Takes the place of the arena's level.
  std::optional<arena::Verdict> judged_;       ///< Of a scene's check, whose way is then the record.
  std::optional<std::size_t> check_;
  std::optional<arena::Game> game_;
  std::optional<arena::Scenario> scenario_;
  std::vector<arena::Input> inputs_;
  std::vector<arena::Vec> path_;
  std::vector<arena::Vec> path_before_;
};

/// The game beside the editor. It runs in the client alone, and changes no tree.
class Play {
 public:
  explicit Play(arena::Arena arena) : arena_{std::make_shared<const arena::Arena>(std::move(arena))} {}

  const arena::Arena& arena() const { return *arena_; }
  /// Empty while the game is stopped.
  const std::optional<Run>& run() const { return run_; }
  bool running() const { return running_; }
  double speed() const { return speed_; }
  const std::set<EntityId>& breakpoints() const { return breakpoints_; }
  /// The breakpoint that paused the game, if one did.
  const EntityId& paused_at() const { return paused_at_; }
  /// Of the tree that is handed in, against the checks that this client was given.
  const arena::Grade& grade() const { return grade_; }

  void act(const PlayIntent& intent, Editor& editor, Time now);
  /// Call after anything has changed in the editor.
  void follow(Editor& editor);

 private:
  void start(Editor& editor, std::optional<std::size_t> check);
  void stop(Editor& editor);
  void step(arena::Input input);
  void catch_up(arena::Input input, Time now);

  std::shared_ptr<const arena::Arena> arena_;
  std::optional<Run> run_;
  bool running_ = false;
  double speed_ = 1;
  double steps_owed_ = 0;
  Time stepped_;
  std::set<EntityId> breakpoints_;
  EntityId paused_at_;
  arena::Grade grade_;
  std::pair<std::uint64_t, std::uint64_t> graded_;    ///< The desk and edition of the tree that was graded,
  std::pair<std::uint64_t, std::uint64_t> replayed_;  ///< and the generation and edition of the one that runs.
  std::optional<Write> rehearsed_;
};

}  // namespace tandem
