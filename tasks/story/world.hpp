#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tasks/arena/world.hpp"
#include "tasks/story/interpreter.hpp"

namespace tandem::story {

/// Words or a gesture, which show for a while.
struct Sign {
  std::string what;
  arena::Steps since = arena::long_ago;
};

/// A game object, as the game has it now.
struct Thing {
  std::string id;
  std::string name;
  Sort sort = Sort::person;
  arena::Vec at;
  arena::Vec size;
  bool shown = true;
  bool locked = false;
  bool open = false;
  bool dead = false;
  std::string holder;  ///< The person who has this item.
  Sign speech;
  Sign gesture;

  /// Whether it is on the ground, to be seen.
  bool present() const { return shown && holder.empty(); }
  arena::Wall outline() const { return {at - (size * 0.5), at + (size * 0.5)}; }
};

/// What one person has said.
struct Remark {
  std::string person;
  std::string text;
};

/// A story's scene in the arena, on which its effects act.
class World final : public Game {
 public:
  explicit World(const Document& story);

  Operand call(const Component& type, const Arguments& arguments) override { return type.run(*this, arguments); }
  void show_line(const std::string& person, const std::string& text) override;
  void offer_replies(const std::vector<std::string>& texts) override { replies = texts; }

  /// Null if there is none.
  Thing* find(std::string_view id);
  const Thing* find(std::string_view id) const;
  Thing& player() { return *find(player_key); }
  const Thing& player() const { return *find(player_key); }
  /// Of those that are present, alive and wanted. Null if there is none.
  const Thing* nearest(arena::Vec to, const std::function<bool(const Thing&)>& wanted) const;
  /// For an item that someone has, where they are.
  arena::Vec place_of(const Thing& thing) const;
  /// The walls and shut doors, but for any that the player is in, and must be able to leave.
  arena::Terrain terrain() const;
  void say(Thing& speaker, const std::string& text);

  arena::Vec size;
  std::vector<Thing> things;
  double gold = 0;
  std::vector<std::string> journal;
  std::vector<Remark> heard;  ///< Since the player last did something.
  Remark line;                ///< The latest of the conversation. It has no person outside one.
  std::vector<std::string> replies;
  arena::Steps now = 0;
};

}  // namespace tandem::story
