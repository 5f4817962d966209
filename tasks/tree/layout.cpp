#include "tasks/tree/layout.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>
#include <vector>

#include "tasks/tree/kinds.hpp"
#include "tasks/tree/packing.hpp"

namespace tandem {
namespace {

constexpr double sibling_gap = 30;
constexpr double row_gap = 60;
constexpr double tree_gap = 100;
/// Between packed trees. The one below needs room for its marker.
constexpr Point packed_gap{60, 130};

/// What a subtree takes up on one level, relative to its top node.
struct Row {
  double left = 0;
  double right = 0;
  double height = 0;
};
using Outline = std::vector<Row>;

/// The least shift to the right that keeps `next` clear of `placed` on every level.
double clearance(const Outline& placed, const Outline& next) {
  double shift = placed.empty() ? 0 : std::numeric_limits<double>::lowest();
  for (std::size_t level = 0; level < std::min(placed.size(), next.size()); ++level) {
    shift = std::max(shift, placed[level].right + sibling_gap - next[level].left);
  }
  return std::ceil(shift);
}

void extend(Outline& placed, const Outline& next, double shift) {
  for (std::size_t level = 0; level < next.size(); ++level) {
    if (level == placed.size()) placed.push_back({.left = next[level].left + shift});
    placed[level].right = next[level].right + shift;
    placed[level].height = std::max(placed[level].height, next[level].height);
  }
}

/// One subtree, after Reingold and Tilford: measured from the leaves up, then placed from the top down.
class Arrangement {
 public:
  Arrangement(const Document& document, const EntityId& top, const NodeSize& size)
      : document_{document}, top_{top}, outline_{measure(top, size)} {}

  double left() const { return std::ranges::min(outline_, {}, &Row::left).left; }
  double right() const { return std::ranges::max(outline_, {}, &Row::right).right; }
  double height() const {
    double sum = -row_gap;
    for (const Row& row : outline_) sum += row.height + row_gap;
    return sum;
  }

  void place(Point at, std::map<EntityId, Point>& positions) const { place(top_, at, 0, positions); }

 private:
  Outline measure(const EntityId& node, const NodeSize& size) {
    const auto children = document_.children(node);
    Outline below;
    double last = 0;
    for (const EntityId& child : children) {
      const Outline next = measure(child, size);
      last = offsets_[child] = clearance(below, next);
      extend(below, next, last);
    }
    const double centre = std::round(last / 2);
    for (const EntityId& child : children) offsets_[child] -= centre;
    const Point own = size(node);
    Outline outline{{-own.x / 2, own.x / 2, own.y}};
    for (const Row& row : below) outline.push_back({row.left - centre, row.right - centre, row.height});
    return outline;
  }

  void place(const EntityId& node, Point at, std::size_t level, std::map<EntityId, Point>& positions) const {
    positions[node] = at;
    for (const EntityId& child : document_.children(node)) {
      place(child, {at.x + offsets_.at(child), at.y + outline_[level].height + row_gap}, level + 1, positions);
    }
  }

  const Document& document_;
  EntityId top_;
  std::unordered_map<EntityId, double> offsets_;  ///< From each node's parent.
  Outline outline_;
};

std::vector<EntityId> tops(const Document& document) {
  std::vector<EntityId> nodes = document.children(main_tree());
  for (const EntityId& tree : document.all(kind::tree)) {
    if (tree != main_tree() && document.child_count(tree) > 0) nodes.push_back(document.children(tree).front());
  }
  const auto loose = loose_nodes(document);
  nodes.insert(nodes.end(), loose.begin(), loose.end());
  return nodes;
}

}  // namespace

std::map<EntityId, Point> tidy_subtree(const Document& document, const EntityId& node, Point top,
                                       const NodeSize& size) {
  std::map<EntityId, Point> positions;
  Arrangement{document, node, size}.place(top, positions);
  return positions;
}

std::map<EntityId, Point> tidy_layout(const Document& document, const NodeSize& size) {
  std::map<EntityId, Point> positions;
  double edge = 0;
  for (const EntityId& top : tops(document)) {
    const Arrangement arrangement{document, top, size};
    const double x = positions.empty() ? 0 : std::ceil(edge + tree_gap - arrangement.left());
    arrangement.place({x, 0}, positions);
    edge = x + arrangement.right();
  }
  return positions;
}

std::map<EntityId, Point> tidy_to_fit(const Document& document, const NodeSize& size, Point view) {
  std::vector<Arrangement> trees;
  std::vector<Point> sizes;
  for (const EntityId& top : tops(document)) {
    const Arrangement& tree = trees.emplace_back(document, top, size);
    sizes.push_back({std::ceil(tree.right() - tree.left() + packed_gap.x), std::ceil(tree.height() + packed_gap.y)});
  }
  const std::vector<Point> corners = pack(sizes, view);
  std::map<EntityId, Point> positions;
  for (std::size_t tree = 0; tree < trees.size(); ++tree) {
    const double x = corners[tree].x - trees[tree].left() + trees.front().left();
    trees[tree].place({std::round(x), corners[tree].y}, positions);
  }
  return positions;
}

}  // namespace tandem
