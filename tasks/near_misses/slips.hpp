#pragma once

// The ways in which each part of a solution can be nearly right.

#include <string>
#include <vector>

#include "tasks/arena/level.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

/// A NearMiss, less the part that it is of.
struct Slip {
  std::string change;
  std::string to;
  Writes writes;
};
using Slips = std::vector<Slip>;

/// To a node's place among the others, and to its type.
Slips shape_slips(const Document& document, const EntityId& node, const arena::Level& level);
/// To a node's settings and condition.
Slips setting_slips(const Document& document, const EntityId& node, const arena::Level& level);
Slips variable_slips(const Document& document, const EntityId& variable);

Slips object_slips(const Document& document, const EntityId& object);
/// One more object of each prefab.
Slips stray_objects(const Document& document);

/// The characters and places that a target can name.
std::vector<std::string> targets_in(const arena::Level& level);

}  // namespace tandem
