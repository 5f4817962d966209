#pragma once

// The ways in which each part of a solution can be nearly right.

#include <string>
#include <vector>

#include "tasks/arena/level.hpp"
#include "tasks/craft/checks.hpp"

namespace tandem {

/// Those of the trees, then those of the variables.
void add_tree_misses(const Document& solution, const arena::Level& level, NearMisses& misses);

/// To a node's place among the others, and to its type.
NearMisses shape_slips(const Document& document, const EntityId& node, const arena::Level& level);
/// To a node's settings and condition.
NearMisses setting_slips(const Document& document, const EntityId& node, const arena::Level& level);
NearMisses variable_slips(const Document& document, const EntityId& variable);

/// The characters and places that a target can name.
std::vector<std::string> targets_in(const arena::Level& level);

}  // namespace tandem
