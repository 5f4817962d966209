// A check plays the game and watches it. It never looks at the story, so any that meets the brief passes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tasks/story/adventure.hpp"

namespace tandem::story {

struct Beat;

/// Something that a player could see of the game.
struct Observation {
  std::string_view id;
  bool takes_object = false;
  bool (*holds)(const Adventure&, const Beat&) = nullptr;
  /// What is wrong if it was expected, and if it was not. They may have {object}, {text}, {gold} and {wanted}.
  const char* missing = "";
  const char* unwanted = "";
};

std::span<const Observation> observations();

/// One line of a script. It is a deed, an observation, a wait, or else a reply.
struct Beat {
  const Deed* deed = nullptr;
  const Observation* observation = nullptr;
  bool wanted = true;
  std::optional<double> wait_s;
  std::string object;
  std::string text;  ///< Words that an entry, a remark or a reply must have in it, in either case.
  double gold = 0;
};

struct Check {
  std::string id;
  std::string title;
  std::vector<Beat> script;
};

/// Plays a check's script, a beat at a time. The player goes straight to each object, and only a wait takes time.
class Scenario {
 public:
  /// The check must outlive it.
  explicit Scenario(const Check& check) : check_{&check} {}

  /// Null once there is a verdict.
  const Beat* next() const { return failure_ || beat_ == check_->script.size() ? nullptr : &check_->script[beat_]; }
  void take_beat(Adventure& adventure);
  bool passed() const { return !failure_; }
  /// For a participant to act on.
  std::string reason() const;

 private:
  /// Says what went wrong, if anything did.
  std::optional<std::string> play(const Beat& beat, Adventure& adventure);

  const Check* check_;
  std::size_t beat_ = 0;
  std::string latest_;  ///< What the player last did, as a sentence.
  std::optional<std::string> failure_;
};

/// Where a scripted player stands to do something to this object.
arena::Vec spot_beside(const World& world, const Thing& object);

}  // namespace tandem::story
