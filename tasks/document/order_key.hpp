#pragma once

// Siblings run in the order of their keys. A key is a fraction, written in printable characters, followed by its
// node's id: so no two are equal, and there is always room between them.

#include <cstddef>
#include <string>
#include <string_view>

#include "tasks/document/value.hpp"

namespace tandem {

/// A key for this node after `low` and before `high`. Either is empty where there is no neighbour. Adding at either
/// end lengthens keys only with the logarithm of their number.
std::string key_between(std::string_view low, std::string_view high, const EntityId& node);

/// The key of the node at `index` among `count` siblings that are spaced evenly.
std::string spaced_key(std::size_t index, std::size_t count, const EntityId& node);

bool valid_key(std::string_view key, const EntityId& node);

}  // namespace tandem
