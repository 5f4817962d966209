#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "tasks/arena/game.hpp"

namespace tandem::arena {

/// Keeps a step short whatever the tree: about a hundred times what a task's solution needs.
constexpr std::size_t max_work_per_step = 1'000;

/// What a node's or a clause's function sees of the game. Children are counted from 0.
class Tick {
 public:
  static void run_root(Game& game) { Tick{game, 0, fresh}.run(); }

  /// A variable's number is brought into the port's range, with a note on the node.
  double number(std::string_view port);
  bool flag(std::string_view port) const { return raw(port) != 0; }
  std::string_view text(std::string_view port) const;
  /// Any kind of value, to compare with or store in a variable of its kind.
  double raw(std::string_view port) const { return value_of(argument(port)); }
  void set_variable(std::string_view port, double value);
  /// Whether the node's condition holds.
  bool holds();

  /// Where the port "target" is. Empty, with a note on the node, if there is no such thing.
  std::optional<Vec> target();
  bool sees_target();

  World& world() { return game_.world_; }
  Role role() const { return game_.character_; }
  Body& self() { return world()[role()]; }
  Random& random() {
    game_.drew_ = true;
    return game_.random_;
  }

  /// Whether this is the first tick since the node started.
  bool starting() const { return starting_; }
  Steps elapsed() const { return game_.world_.now() - state_.started; }
  NodeMemory& memory() { return state_.memory; }

  /// What a stub gives while it has no implementation. If it has one, that is child 0.
  std::optional<Status> stand_in() const { return node_.stand_in; }

  std::size_t child_count() const { return node_.children.size(); }
  double weight(std::size_t child) const { return game_.program_->nodes[node_.children[child]].weight; }
  Status run(std::size_t child) { return Tick{game_, node_.children[child], since_}.run(); }
  /// Resets a running child and its descendants. A node that ends does this to its children by itself.
  void cut_off(std::size_t child);
  /// Whether the child has ended since this node started.
  bool ended(std::size_t child) const { return game_.states_[node_.children[child]].end_serial > state_.start_serial; }

  /// What the child would give if its conditions were tested again and nothing else were done: `running` if it would
  /// have to do something new.
  Status retest(std::size_t child) { return Tick{game_, node_.children[child], since_}.retest(); }
  /// For a retest: this node's own result, or `running` if it has none yet.
  Status outcome() const { return state_.end_serial > since_ ? state_.status : Status::running; }
  /// From now on, an action under this node that has finished since it started keeps its result and is not run again.
  void keep_finished_actions() { since_ = std::min(since_, state_.start_serial); }
  /// Undoes that for the children of a node whose job is to run them again.
  void allow_repeats() { since_ = fresh; }

 private:
  /// No result is old enough to keep.
  static constexpr std::uint64_t fresh = std::numeric_limits<std::uint64_t>::max();

  Tick(Game& game, std::size_t index, std::uint64_t since)
      : game_{game},
        index_{index},
        node_{game.program_->nodes[index]},
        state_{game.states_[index]},
        arguments_{&node_.arguments},
        since_{since} {}

  Status run();
  Status retest();
  bool may_work();
  const Body* targeted_body() const;
  std::size_t port_index(std::string_view port) const;
  const Argument& argument(std::string_view port) const { return arguments_->values[port_index(port)]; }
  double value_of(const Argument& argument) const {
    return argument.variable ? game_.variables_[*argument.variable] : argument.constant;
  }
  bool noted() const { return game_.notes_.contains(index_); }
  void note(std::string summary, std::string fix);

  Game& game_;
  std::size_t index_;
  const CompiledNode& node_;
  NodeState& state_;
  const Arguments* arguments_;  ///< The node's, or those of the clause being tested.
  std::uint64_t since_;
  bool starting_ = false;
};

inline Status succeed_if(bool success) { return success ? Status::success : Status::failure; }

}  // namespace tandem::arena
