#pragma once

#include <optional>
#include <span>
#include <string>

#include "tasks/story/world.hpp"

namespace tandem::story {

struct Adventure;

/// Something that the player can do to an object.
struct Deed {
  std::string_view id;  ///< In a check's script.
  std::vector<Sort> takes;
  const char* offer = "";  ///< "Talk to {}"
  const char* done = "";   ///< "The player talked to {}."
  void (*carry_out)(Adventure&, Thing&) = nullptr;
};

std::span<const Deed> deeds();
const Deed& deed_called(std::string_view id);

/// A story that has begun, in its scene.
struct Adventure {
  explicit Adventure(const Document& document);

  /// Why the player cannot do that now, however near. Empty if they can.
  static std::optional<std::string> obstacle(const Deed& deed, const Thing& object);
  /// It ends any conversation.
  void act(const Deed& deed, const std::string& object);
  /// By its index among those on offer.
  void reply(std::size_t index);
  void end_conversation();
  std::vector<std::string> active_points() const;

  World world;
  Interpreter story;
};

}  // namespace tandem::story
