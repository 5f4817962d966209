#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tasks/arena/world.hpp"
#include "tasks/craft/checks.hpp"

namespace tandem::arena {

/// One work being played, a step at a time. It is a function of the work, the task and the inputs.
class Playthrough {
 public:
  virtual ~Playthrough() = default;

  /// It carries on from the same moment.
  virtual std::unique_ptr<Playthrough> copy() const = 0;

  /// Call it only while it is not over. The play-through of a check takes no notice of the input.
  virtual void step(Input input) = 0;
  virtual Steps now() const = 0;
  virtual bool over() const = 0;
  /// Why the check passed or failed, once that is known.
  virtual std::optional<std::string> verdict() const = 0;
  /// Where the one is whom the work is about.
  virtual Vec focus() const = 0;
  /// Whether this part started in this step, which is when a breakpoint on it stops the game.
  virtual bool just_started(const EntityId& /*part*/) const { return false; }
};

/// The checks of a task whose work can be played.
class PlayedChecks : public Checks {
 public:
  /// By a person, or else by one of the checks. It must not outlive them.
  virtual std::unique_ptr<Playthrough> play(const Document& work, std::optional<std::size_t> check) const = 0;
};

}  // namespace tandem::arena
