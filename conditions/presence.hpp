#pragma once

#include <cstddef>
#include <optional>
#include <set>

#include "conditions/transaction.hpp"
#include "tasks/document/pose.hpp"

namespace tandem {

/// Partners are not shown a drag of more entities.
constexpr std::size_t max_dragged = 200;

/// Where an author is and what they have in hand. It is shown and logged, and changes nothing.
struct Presence {
  static constexpr auto kind = "presence";
  Author author = nobody;  ///< Filled in by the server.
  BranchId branch = 0;
  std::set<EntityId> selection;
  EntityId editing;             ///< The entity whose field they are typing in.
  std::optional<Point> cursor;  ///< On the canvas; empty while it is elsewhere.
  Poses dragging;               ///< Where the entities that they are dragging would be if they let go now.
  bool operator==(const Presence&) const = default;
};

}  // namespace tandem
