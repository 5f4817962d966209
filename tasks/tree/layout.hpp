#pragma once

#include <functional>
#include <map>

#include "tasks/document/document.hpp"

namespace tandem {

/// A node's width and height on the canvas.
using NodeSize = std::function<Point(const EntityId&)>;

constexpr Point usual_node_size{.x = 170, .y = 60};

/// Tidy positions for a node and its descendants, with the node at `top`: a row for each level, parents centred over
/// their children, and subtrees as close as their outlines allow.
std::map<EntityId, Point> tidy_subtree(const Document& document, const EntityId& node, Point top, const NodeSize& size);

/// Tidy positions for every living node. The main tree's root is at (0, 0); the other trees, then the loose subtrees,
/// stand to its right.
std::map<EntityId, Point> tidy_layout(
    const Document& document, const NodeSize& size = [](const EntityId&) { return usual_node_size; });

/// The same, with the trees and the loose subtrees packed beside and below the main tree, so that they are as large as
/// can be when all are shown in a view of this size.
std::map<EntityId, Point> tidy_to_fit(const Document& document, const NodeSize& size, Point view);

}  // namespace tandem
