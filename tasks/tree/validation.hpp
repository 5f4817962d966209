#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "tasks/document/problem.hpp"

namespace tandem {

/// Those in a node's own cells.
std::vector<Problem> node_problems(const Document& document, const EntityId& node);

/// Whether this value can put no field of a node in error: any name, say, or a number within its port's range.
bool harmless_in_node(std::string_view field, const Value& value);

/// Those of the nodes among these, of the trees, and of the calls between them.
std::vector<Problem> tree_problems(const Document& document, std::span<const EntityId> nodes);

}  // namespace tandem
