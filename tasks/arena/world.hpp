#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "support/translation.hpp"
#include "tasks/arena/level.hpp"

namespace tandem::arena {

/// What a character can be seen doing.
// Translators: The name of an animation.
inline constexpr std::array animations{translatable("idle"), translatable("walk"),  translatable("attack"),
                                       translatable("hit"),  translatable("dizzy"), translatable("die")};

/// A moment of a run, or a length of time, in fixed steps.
using Steps = std::int32_t;
constexpr Steps steps_per_second = 60;
/// Before anything has happened.
constexpr Steps long_ago = -1'000'000;

constexpr double seconds_of(Steps steps) { return steps / static_cast<double>(steps_per_second); }
constexpr Steps steps_in(double seconds) { return static_cast<Steps>((seconds * steps_per_second) + 1e-6); }

constexpr double full_health = 10;
constexpr double view_range = 7;
/// The cosine of half the view cone, which is 110 degrees wide.
constexpr double view_cosine = 0.5736;
/// What touches a character is noticed from any side.
constexpr double touch_range = 2 * body_radius;
/// How far a blow carries, the player's or a character's.
constexpr double reach = 2;
constexpr Steps call_length = 5 * steps_per_second;
constexpr Steps speech_length = 2 * steps_per_second;

/// Faster than a character's usual 3 m/s, so that the player can get away.
constexpr double player_speed = 5;
/// How near the player must come to a coin or an exit.
constexpr double pickup_range = 0.75;
/// Guards look for the player this often. In that time the player covers half a metre.
constexpr Steps glance_interval = steps_per_second / 10;

/// What the player does in one step.
struct Input {
  std::int8_t x = 0;  ///< -1, 0 or 1.
  std::int8_t y = 0;
  bool attack = false;
  /// Something done once, where the others are held. 0 is nothing, and a craft gives the rest their meaning.
  std::uint8_t action = 0;
  bool operator==(const Input&) const = default;
};

/// The player or a character. The views of text point into the program that is running.
struct Body {
  Vec at;
  Vec facing{0, -1};
  /// The variable `health` for the character whose tree has one.
  double health = full_health;
  bool gone = false;           ///< Destroyed.
  bool hidden = false;         ///< Nobody can see it; only a check hides the player.
  std::string_view animation;  ///< The latest that it played, if any.
  std::string_view speech;
  Steps spoke = long_ago;
  Steps moved = long_ago;
  Steps swung = long_ago;           ///< Tried a blow.
  Steps landed = long_ago;          ///< Struck someone with it.
  Steps hit = long_ago;             ///< Was struck.
  Steps damaged = long_ago;         ///< Struck someone with a blow that takes health.
  Steps damaged_before = long_ago;  ///< The time before that.
  Steps calls_until = long_ago;
  std::size_t route_index = 0;
};

/// How a run through a scene has ended.
enum class Fate : std::uint8_t { undecided, seen, escaped };

/// All that moves in the arena, and its rules.
class World {
 public:
  /// The level must outlive the world.
  explicit World(const Level& level);

  const Level& level() const { return *level_; }
  Steps now() const { return now_; }
  Body& operator[](Role role) { return bodies_[static_cast<std::size_t>(role)]; }
  const Body& operator[](Role role) const { return bodies_[static_cast<std::size_t>(role)]; }

  const std::vector<Body>& guards() const { return guards_; }
  /// The level's coins that are still to be picked up.
  const std::vector<Vec>& coins() const { return coins_; }
  Fate fate() const { return fate_; }

  bool sees(const Body& body, Vec point) const;
  bool guard_sees(Vec point) const;
  bool calling(const Body& body) const { return !body.gone && now_ < body.calls_until; }
  /// Whether anyone but this character is calling.
  bool help_called(Role listener) const;

  /// A body moves once a step: whatever asks first has it.
  void walk(Body& body, Vec heading, double metres) const;
  void walk_to(Body& body, Vec goal, double metres_per_second) const;
  /// Takes health from the victim if it is within reach and no wall is between.
  void strike(Body& attacker, Body& victim, double damage) const;

  /// Starts the next step: the player acts, and so does each character but the one that a tree runs.
  void advance(Input input, Role run_by_tree);

 private:
  void move_player(Input input, Role run_by_tree);
  void follow_habit(Role role);
  void patrol(Body& body, const std::vector<Vec>& route) const;
  void settle_fate();

  const Level* level_;
  Steps now_ = 0;
  std::array<Body, roles.size()> bodies_;
  std::vector<Body> guards_;
  std::vector<Vec> coins_;
  Fate fate_ = Fate::undecided;
};

}  // namespace tandem::arena
