#include "harness/editors/tree/model/start_markers.hpp"

#include <algorithm>
#include <vector>

#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

constexpr double tree_spacing = 320;  ///< Between the Start markers of trees with no root.
/// Those of stubs' implementations stand in a row of their own, clear of the main tree, which another may be building.
constexpr Point implementation_spacing{480, 700};
/// What a marker with no root keeps free of other trees, round the place of its root.
constexpr Box building_ground{{-150, -140}, {150, 340}};

/// With a root it steps aside: from above, its wire would seem to pass through the node in its way.
void stand_over(Card& start, Point root, bool rooted, Floor& floor) {
  start.box = Box::below({root.x, root.y - wire_length - start_size.y},
                         {start.id == main_tree() ? start_size.x : card_size.x, start_size.y});
  while (const Box* other = floor.obstacle(start.box)) {
    start.box = start.box.moved(rooted ? Point{other->min.x - card_gap - start.box.max.x, 0}
                                       : Point{0, other->min.y - wire_length - start.box.max.y});
  }
  floor.take(start.box);
}

/// The box round each tree that has a root. Loose nodes do not count: a marker waits for one to be wired to it.
std::vector<Box> grounds_taken(const Diagram& diagram, const Document& document) {
  std::vector<Box> grounds;
  for (const Card& start : diagram.cards) {
    if (!start.is_start() || document.child_count(start.id) == 0) continue;
    Box& ground = grounds.emplace_back(start.box);
    for (const EntityId& node : subtree(document, document.children(start.id).front())) {
      if (const Card* card = diagram.find(node)) ground = ground.joined(card->box);
    }
  }
  return grounds;
}

/// Takes the first free ground from here to the right.
Point claim_ground(Point root, std::vector<Box>& taken) {
  const auto in_the_way = [&](const Box& other) { return other.overlaps(building_ground.moved(root)); };
  for (auto other = std::ranges::find_if(taken, in_the_way); other != taken.end();
       other = std::ranges::find_if(taken, in_the_way)) {
    root.x = other->max.x + card_gap - building_ground.min.x;
  }
  taken.push_back(building_ground.moved(root));
  return root;
}

}  // namespace

void place_starts(Diagram& diagram, const Document& document, Floor floor) {
  std::vector<Card*> starts;
  bool all_rooted = true;
  for (Card& start : diagram.cards) {
    if (!start.is_start()) continue;
    starts.push_back(&start);
    all_rooted = all_rooted && document.child_count(start.id) > 0;
    for (const EntityId& root : document.children(start.id))
      stand_over(start, diagram.find(root)->box.top(), true, floor);
  }
  if (all_rooted) return;
  std::ranges::stable_sort(starts, {}, [](const Card* start) { return start->placed.time; });
  std::vector<Box> taken = grounds_taken(diagram, document);
  double other_trees = 0;
  double implementations = 0;
  for (Card* start : starts) {
    Point usual;
    if (implements_stub(document, start->id)) {
      usual = {implementations++ * implementation_spacing.x, implementation_spacing.y};
    } else if (start->id != main_tree()) {
      usual.x = ++other_trees * tree_spacing;
    }
    if (document.child_count(start->id) == 0) stand_over(*start, claim_ground(usual, taken), false, floor);
  }
}

}  // namespace tandem
