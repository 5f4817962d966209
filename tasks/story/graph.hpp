#pragma once

#include <unordered_map>
#include <vector>

#include "tasks/story/kinds.hpp"

namespace tandem::story {

/// A story's points and arcs, by number.
struct Graph {
  struct Vertex {
    EntityId id;
    std::vector<std::size_t> before;  ///< Each once, though two people may each have added the arc.
    std::vector<std::size_t> after;   ///< Likewise, and in order.
    /// Where it is drawn: to the right of all that it follows, and level with them if there is room.
    std::size_t column = 0;
    std::size_t row = 0;
  };

  struct Arc {
    EntityId id;
    std::size_t from = 0;
    std::size_t to = 0;
  };

  std::vector<Vertex> points;  ///< Start, and then the others as they were made.
  std::unordered_map<EntityId, std::size_t> numbers;
  std::vector<Arc> arcs;           ///< In id order.
  std::vector<EntityId> dangling;  ///< Arcs to or from a point that a partner has deleted.
};

Graph graph_of(const Document& story);

}  // namespace tandem::story
