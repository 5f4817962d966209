// The library of story components: causes, effects, descriptions, controls, and the lines of a dialogue.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem::story {

/// The type of a game object, or of anything else that can fill a slot. Those of game objects come first.
enum class Sort : std::uint8_t {
  person,
  item,
  door,
  chest,
  area,
  wall,
  point,
  line,
  reply,
  answer,
  text,
  number,
  choice
};

/// In English, as files have it.
inline constexpr std::array sort_names{// Translators: This and the next are the types of thing in a story.
                                       translatable("person"),      translatable("item"), translatable("door"),
                                       translatable("chest"),       translatable("area"), translatable("wall"),
                                       translatable("story point"), translatable("line"), translatable("reply"),
                                       translatable("yes or no"),   translatable("text"), translatable("number"),
                                       translatable("choice")};
constexpr std::size_t object_sorts = 6;

inline const char* name_of(Sort sort) { return sort_names.at(static_cast<std::size_t>(sort)); }

struct Slot {
  const char* id = "";  ///< In files, in the sentence and in a translator's code.
  std::vector<Sort> takes;
  bool optional = false;
  const char* label = id;            ///< Inside a sentence.
  std::vector<std::string> options;  ///< Of a choice.
  double initial = 0;                ///< This and the rest are of a number.
  double min = 0;
  double max = 0;
  bool whole = true;

  /// Whether it names something, and does not hold a value of its own.
  bool names() const { return takes.front() < Sort::text; }
  bool accepts(Sort sort) const;
};

/// What a cause knows when it occurs, and offers to all that is in it.
struct Implicit {
  const char* id = "";  ///< "subject" or "actor".
  const char* name = "";
  Sort sort = Sort::person;
};

enum class Family : std::uint8_t { cause, effect, description, control, speech };

class World;

/// What fills each slot as a story runs. An object or a point is its key, and nobody is an empty text.
using Arguments = std::vector<Operand>;

/// The one declaration of a type of story component. The editor, the files, the arena and the translators follow it.
struct Component {
  std::string id;
  Family family = Family::effect;
  const char* name = "";      ///< A description's is also its label, until it is given another.
  const char* sentence = "";  ///< With {id} for each slot and implicit object.
  const char* help = "";
  std::vector<Slot> slots;
  std::vector<Implicit> implicits;
  std::string event;           ///< Of a cause: what the game reports. Its slot, if it has one, says of what.
  std::optional<Sort> yields;  ///< Of a description.
  /// What it does in the arena, or finds there. Null for those that the story system itself carries out.
  Operand (*run)(World&, const Arguments&) = nullptr;
};

std::span<const Component> components();
/// Null if there is none.
const Component* find_component(std::string_view id);

/// "door or chest"
std::string sorts_in_words(const std::vector<Sort>& sorts);

}  // namespace tandem::story
