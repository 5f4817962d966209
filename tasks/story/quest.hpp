#pragma once

#include <memory>
#include <optional>
#include <set>

#include "tasks/arena/playthrough.hpp"
#include "tasks/story/scenario.hpp"

namespace tandem::story {

/// The actions of an `arena::Input`. Each reply that is on offer has the next number after `first_reply`.
enum class Action : std::uint8_t { none, use, attack, first_reply };

/// The play-through of a story, by a person or by a check.
class Quest final : public arena::Playthrough {
 public:
  /// The check may be null, and must outlive it.
  Quest(const Document& story, const Check* check);

  const Adventure& adventure() const { return adventure_; }
  /// The player, as they are drawn.
  const arena::Body& body() const { return body_; }

  /// What an action would do from here.
  struct Chance {
    const Deed* deed = nullptr;
    const Thing* object = nullptr;
  };
  std::optional<Chance> chance_to(Action action) const;

  std::unique_ptr<Playthrough> copy() const override { return std::make_unique<Quest>(*this); }
  void step(arena::Input input) override;
  arena::Steps now() const override { return adventure_.world.now; }
  bool over() const override;
  std::optional<std::string> verdict() const override;
  arena::Vec focus() const override { return body_.at; }

 private:
  void walk(arena::Input input);
  void act(std::uint8_t action);
  void follow_script();

  Adventure adventure_;
  arena::Body body_;
  std::set<std::string> areas_;  ///< Those that the player is in.
  std::optional<Scenario> scenario_;
  arena::Steps beat_began_ = 0;
};

}  // namespace tandem::story
