#pragma once

// A check stages a scenario and watches the character. It never looks at the tree, so any correct tree passes.

#include <any>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tasks/arena/game.hpp"

namespace tandem::arena {

struct Observation;

/// Something that can be seen of the character in one step. In its phrases, "{}" stands for the particulars.
struct ObservationType {
  enum class Takes : std::uint8_t { nothing, place, animation, text, distance, comparison, interval };

  std::string_view id;
  Takes takes = Takes::nothing;
  std::string_view past;         ///< "saw the player"
  std::string_view participle;   ///< "seen the player"
  std::string_view progressive;  ///< "seeing the player"
  bool (*holds)(const Game&, const Observation&) = nullptr;
};

std::span<const ObservationType> observation_types();

struct Observation {
  const ObservationType* type = nullptr;
  std::string name;  ///< The place, animation, text or variable.
  double low = 0;    ///< The distance, or with `high` the range of the variable or the interval.
  double high = 0;
};

namespace beat {

/// What the scripted player, who starts out hidden, or another character does.
struct Cue {
  enum class What : std::uint8_t { appear, hide, hit, call_for_help, stop_calling, sneak };
  What what = What::appear;
  double distance = 0;  ///< In front of the character for `appear`, and behind it for `sneak`.
};

struct Pause {
  Steps length = 0;
};

/// Fails unless an observation holds, or never holds, for all this time.
struct Watch {
  Observation observation;
  bool holding = true;
  Steps length = 0;
};

/// Waits for an observation to hold, or to stop holding, and fails if it has not in time.
struct Await {
  Observation observation;
  bool holding = true;
  Steps limit = 0;
  std::vector<Watch> meanwhile;  ///< These last as long as the wait does.
};

}  // namespace beat

using Beat = std::variant<beat::Cue, beat::Pause, beat::Await, beat::Watch>;

class ArenaCraft;

/// It has a script, or else rules of one craft.
struct Check {
  std::string id;
  std::string title;
  std::vector<Beat> script;
  const ArenaCraft* judge = nullptr;  ///< The craft that read the rules.
  std::any rules;
  std::uint64_t runs = 1;  ///< How many seeds the script must pass with, so that no tree passes by luck.
};

struct Verdict {
  std::string id;
  bool passed = false;
  std::string reason;  ///< For a participant to act on.
  std::uint64_t trace = 0;
  std::vector<Input> way;  ///< The player's inputs on the way through a level that the reason is about.
  std::uint64_t seed = 1;  ///< Of the run of a script that the reason is about.
};

/// Plays a check's script against a game, a step at a time, so that it can be watched.
class Scenario {
 public:
  /// Hides the player. The check must outlive the scenario.
  Scenario(const Check& check, Game& game);

  /// Takes the game one step on. Call it only while there is no verdict.
  void advance(Game& game);
  const std::optional<Verdict>& verdict() const { return verdict_; }

 private:
  void stage(const beat::Cue& cue, Game& game);
  /// Each says whether the beat is over.
  bool follow(const beat::Pause& pause, const Game& game) const;
  bool follow(const beat::Await& await, const Game& game);
  bool follow(const beat::Watch& watch, const Game& game);
  void fail(const Game& game, const std::string& what);

  const Check* check_;
  std::size_t beat_ = 0;
  Steps beat_started_ = 0;
  const Beat* lead_ = nullptr;  ///< The latest cue or wait that is over, with which a reason begins.
  Steps lead_at_ = 0;
  std::optional<Verdict> verdict_;
};

}  // namespace tandem::arena
