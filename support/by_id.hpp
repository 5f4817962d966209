#pragma once

// For a list whose items have an `id`, in rising order from 1. Nearly always, no id is skipped.

#include <algorithm>
#include <cstdint>
#include <stdexcept>

namespace tandem {

/// Null if there is none.
auto* find_by_id(auto& items, std::uint32_t id) {
  if (id - 1 < items.size() && items[id - 1].id == id) return &items[id - 1];
  const auto found = std::ranges::partition_point(items, [&](const auto& item) { return item.id < id; });
  return found != items.end() && found->id == id ? &*found : nullptr;
}

/// Throws std::out_of_range if there is none.
auto& with_id(auto& items, std::uint32_t id) {
  auto* found = find_by_id(items, id);
  if (found == nullptr) throw std::out_of_range{"Nothing has that id."};
  return *found;
}

}  // namespace tandem
