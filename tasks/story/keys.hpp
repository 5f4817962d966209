#pragma once

#include <string>
#include <unordered_map>

#include "tasks/story/kinds.hpp"

namespace tandem::story {

/// What files and generated code call a story's points, lines and labels: their names in ASCII, such as
/// "fetch_the_rum". No two points have one key, nor two lines or replies, nor two labels in one cause.
class Keys {
 public:
  explicit Keys(const Document& story);

  /// Also that of an object. Empty for anything that is not living.
  std::string of(const EntityId& id) const;

 private:
  std::unordered_map<EntityId, std::string> keys_;
};

}  // namespace tandem::story
