#pragma once

#include <memory>
#include <optional>
#include <set>
#include <variant>
#include <vector>

#include "harness/client/editor/editor.hpp"
#include "harness/client/game/run.hpp"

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

/// The game beside the editor. It runs in the client alone, and changes no work.
class Play {
 public:
  explicit Play(std::shared_ptr<const Checks> checks) : checks_{std::move(checks)} {}

  /// Null for a craft that has checks but no game.
  const arena::PlayedChecks* game() const { return dynamic_cast<const arena::PlayedChecks*>(checks_.get()); }
  /// Empty while the game is stopped.
  const std::optional<Run>& run() const { return run_; }
  bool running() const { return running_; }
  double speed() const { return speed_; }
  const std::set<EntityId>& breakpoints() const { return breakpoints_; }
  /// The breakpoint that paused the game, if one did.
  const EntityId& paused_at() const { return paused_at_; }
  /// Of the work that is handed in, against the checks that this client was given.
  const std::vector<CheckResult>& results() const { return results_; }
  std::size_t passed() const;
  bool all_pass() const { return passed() == results_.size(); }

  void act(const PlayIntent& intent, Editor& editor, Time now);
  /// Call after anything has changed in the editor.
  void follow(Editor& editor);

 private:
  void start(Editor& editor, std::optional<std::size_t> check);
  void stop(Editor& editor);
  void step(arena::Input input);
  void catch_up(arena::Input input, Time now);

  std::shared_ptr<const Checks> checks_;
  std::optional<Run> run_;
  bool running_ = false;
  double speed_ = 1;
  double steps_owed_ = 0;
  std::uint8_t action_owed_ = 0;  ///< A frame may take no step, or several.
  Time stepped_;
  std::set<EntityId> breakpoints_;
  EntityId paused_at_;
  std::vector<CheckResult> results_;
  std::pair<std::uint64_t, std::uint64_t> graded_;    ///< The desk and edition of the tree that was graded,
  std::pair<std::uint64_t, std::uint64_t> replayed_;  ///< and the generation and edition of the one that runs.
  std::optional<Write> rehearsed_;
};

}  // namespace tandem
