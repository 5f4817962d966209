#include "harness/editors/tree/model/placement.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace tandem {
namespace {

constexpr double column_pitch = card_size.x + card_gap;
constexpr double row_pitch = card_size.y + wire_length;
constexpr double unbounded = std::numeric_limits<double>::infinity();
/// How far a card, and a whole branch, may step aside. Beyond that it goes down.
constexpr double card_reach = 2.5 * column_pitch;
constexpr double branch_reach = 8 * column_pitch;

/// Makes these rise strictly between the bounds, and keeps those that do already where it can.
void fit_between(std::vector<double>& xs, double low, double high) {
  double last = low;
  for (double& x : xs) last = x = x > last ? x : last + column_pitch;
  last = high;
  for (std::size_t place = xs.size(); place-- > 0;)
    last = xs[place] = xs[place] < last ? xs[place] : last - column_pitch;
  if (last > low) return;
  const double step = (high - low) / static_cast<double>(xs.size() + 1);
  last = low;
  for (double& x : xs) x = last += step;
}

/// How far a box must go left, right or down to be clear of another.
double to_pass(const Box& box, const Box& other, Point way) {
  if (way.y > 0) return other.max.y + wire_length - box.min.y;
  return card_gap + (way.x > 0 ? other.max.x - box.min.x : box.max.x - other.min.x);
}

/// Cards are named by their index in the diagram.
class Placement {
 public:
  Placement(Diagram& diagram, Author viewer) : cards_{diagram.cards}, viewer_{viewer}, nodes_(cards_.size()) {
    for (std::size_t card = 0; card < cards_.size(); ++card) {
      if (!under_node(card)) continue;
      std::vector<std::size_t>& siblings = nodes_[*cards_[card].parent].children;
      siblings.resize(std::max(siblings.size(), rank(card) + 1));
      siblings[rank(card)] = card;
    }
    downwards_.reserve(cards_.size());
    for (std::size_t card = 0; card < cards_.size(); ++card) {
      if (!cards_[card].is_start() && !under_node(card)) walk(card);
    }
  }

  Floor run() && {
    for (const std::size_t card : downwards_) {
      rise_over_mine(card);
      keep_below_parent(card);
      order_children(card);
    }
    seat_those_that_can_stay();
    for (const std::size_t card : downwards_) {
      keep_below_parent(card);
      if (lacks_room(card)) find_room(card);
    }
    return std::move(floor_);
  }

 private:
  using Cards = std::span<const std::size_t>;

  struct Node {
    std::vector<std::size_t> children;
    std::size_t first = 0;  ///< Its branch is this much of `downwards_`, from here.
    std::size_t count = 0;
    bool all_theirs = false;  ///< The viewer placed nothing in its branch, which can therefore move as one.
    bool seated = false;      ///< It has taken its room on the floor.
  };

  /// The starting tree counts as the viewer's own, and so does all of a tree that the team shares.
  bool is_viewers(const Stamp& stamp) const {
    return viewer_ == nobody || stamp.author == viewer_ || stamp.author == nobody;
  }
  bool mine(std::size_t card) const { return is_viewers(cards_[card].placed); }
  bool under_node(std::size_t card) const { return cards_[card].parent && !cards_[*cards_[card].parent].is_start(); }
  std::size_t rank(std::size_t card) const { return std::max<std::size_t>(cards_[card].order, 1) - 1; }
  double x(std::size_t card) const { return cards_[card].box.top().x; }

  Cards alone(std::size_t card) const { return Cards{downwards_}.subspan(nodes_[card].first, 1); }
  Cards branch(std::size_t card) const { return Cards{downwards_}.subspan(nodes_[card].first, nodes_[card].count); }
  Cards with_followers(std::size_t card) const { return nodes_[card].all_theirs ? branch(card) : alone(card); }

  void walk(std::size_t card) {
    Node& node = nodes_[card];
    node.first = downwards_.size();
    node.all_theirs = !mine(card);
    downwards_.push_back(card);
    for (const std::size_t child : node.children) {
      walk(child);
      node.all_theirs = node.all_theirs && nodes_[child].all_theirs;
    }
    node.count = downwards_.size() - node.first;
  }

  void shift(Cards cards, Point by) {
    if (by == Point{}) return;
    for (const std::size_t card : cards) {
      unseat(card);
      cards_[card].box = cards_[card].box.moved(by);
      cards_[card].shifted = true;
    }
  }

  void rise_over_mine(std::size_t card) {
    if (mine(card)) return;
    for (const std::size_t child : nodes_[card].children) {
      const Box& below = cards_[child].box;
      if (mine(child) && below.min.y < cards_[card].box.max.y)
        shift(alone(card), {0, below.min.y - row_pitch - cards_[card].box.min.y});
    }
  }

  /// Whether the viewer chose how the wire above this card runs: by drawing it, or by moving an end of it since.
  bool wired_by_hand(std::size_t card) const {
    const Card& child = cards_[card];
    const Card& parent = cards_[*child.parent];
    return mine(card) && mine(*child.parent) && !parent.shifted &&
           (is_viewers(child.hung) || std::max(child.placed.time, parent.placed.time) > child.hung.time);
  }

  void keep_below_parent(std::size_t card) {
    if (!under_node(card)) return;
    const Card& parent = cards_[*cards_[card].parent];
    const double gap = cards_[card].box.min.y - parent.box.max.y;
    if (gap < (parent.shifted ? card_gap : 0) && !wired_by_hand(card))
      shift(with_followers(card), {0, wire_length - gap});
  }

  /// Those that are out of order change places, each with its branch.
  void swap_into_order(Cards siblings) {
    std::vector<double> xs;
    for (const std::size_t card : siblings) xs.push_back(x(card));
    std::ranges::sort(xs);
    for (std::size_t place = 0; place < xs.size(); ++place)
      shift(branch(siblings[place]), {xs[place] - x(siblings[place]), 0});
  }

  /// Whether these stand side by side with no other card of the viewer's among them.
  bool form_a_row(Cards siblings) const {
    Box row = cards_[siblings.front()].box;
    for (const std::size_t card : siblings) row = row.joined(cards_[card].box);
    const auto in_it = std::ranges::count_if(
        downwards_, [&](std::size_t card) { return cards_[card].box.overlaps(row) && mine(card); });
    return size_of(row).y < row_pitch && std::cmp_equal(in_it, siblings.size());
  }

  /// The children that the others must fit between: the viewer's own. Those in one row can change places. Otherwise
  /// any that a partner has hung there out of order is left out, the latest first, so that the rest stay put.
  std::vector<std::size_t> anchors_among(std::vector<std::size_t> children) const {
    std::erase_if(children, [&](std::size_t card) { return !mine(card); });
    const auto in_order = [&] {
      return std::ranges::is_sorted(children, {}, [&](std::size_t card) { return x(card); });
    };
    if (in_order() || form_a_row(children)) return children;
    while (!in_order()) {
      const auto latest = std::ranges::max_element(children, {}, [&](std::size_t card) {
        return std::pair{!is_viewers(cards_[card].hung), cards_[card].hung.time};
      });
      if (is_viewers(cards_[*latest].hung)) break;
      children.erase(latest);
    }
    return children;
  }

  /// Puts these between their neighbours. One of the viewer's takes its branch along.
  void fit_in(Cards guests, double low, double high) {
    swap_into_order(guests);
    std::vector<double> xs;
    for (const std::size_t card : guests) xs.push_back(x(card));
    fit_between(xs, low, high);
    for (std::size_t place = 0; place < xs.size(); ++place) {
      const std::size_t card = guests[place];
      shift(mine(card) ? branch(card) : with_followers(card), {xs[place] - x(card), 0});
    }
  }

  void order_children(std::size_t parent) {
    const Cards children = nodes_[parent].children;
    if (std::ranges::adjacent_find(children, [&](auto one, auto other) { return x(one) >= x(other); }) ==
        children.end())
      return;
    const std::vector<std::size_t> anchors = anchors_among(nodes_[parent].children);
    swap_into_order(anchors);
    std::size_t next = 0;
    double low = -unbounded;
    for (const std::size_t anchor : anchors) {
      fit_in(children.subspan(next, rank(anchor) - next), low, x(anchor));
      next = rank(anchor) + 1;
      low = x(anchor);
    }
    fit_in(children.subspan(next), low, unbounded);
  }

  void seat(std::size_t card) {
    const Box& box = cards_[card].box;
    const bool as_i_put_it = mine(card) && !cards_[card].shifted;
    nodes_[card].seated = as_i_put_it ? !floor_.holds(box) : floor_.obstacle(box) == nullptr;
    if (nodes_[card].seated) floor_.take(box);
  }

  void unseat(std::size_t card) {
    if (std::exchange(nodes_[card].seated, false)) floor_.vacate(cards_[card].box);
  }

  /// They take their room first, so that none of the others is shifted onto them.
  void seat_those_that_can_stay() {
    std::vector<std::size_t> by_claim = downwards_;
    std::ranges::stable_sort(by_claim, {}, [&](std::size_t card) {
      return std::tuple{!mine(card), cards_[card].shifted, cards_[card].placed.time};
    });
    for (const std::size_t card : by_claim) seat(card);
  }

  /// How far the cards must go together in one direction to cover nothing; unbounded if that reaches the limit.
  double slide(Cards cards, Point way, double limit, double distance = 0) const {
    for (bool moved = true; moved && distance < limit;) {
      moved = false;
      for (const std::size_t card : cards) {
        const Box box = cards_[card].box.moved({way.x * distance, way.y * distance});
        const Box* other = floor_.obstacle(box);
        if (other == nullptr) continue;
        distance += to_pass(box, *other, way);
        moved = true;
      }
    }
    return distance < limit ? distance : unbounded;
  }

  /// The shorter way aside that passes no sibling; unbounded if there is none.
  double way_aside(std::size_t card, Cards moving) const {
    if (!cards_[card].parent || (mine(card) && !cards_[card].shifted)) return unbounded;
    const std::vector<std::size_t>& siblings = nodes_[*cards_[card].parent].children;
    const std::size_t place = rank(card);
    const double reach = moving.size() > 1 ? branch_reach : card_reach;
    const double to_left = place > 0 ? x(card) - x(siblings[place - 1]) : unbounded;
    const double to_right = place + 1 < siblings.size() ? x(siblings[place + 1]) - x(card) : unbounded;
    // Short of the sibling by a gap, so that the order can be seen.
    const double left = slide(moving, {-1, 0}, std::min(reach, to_left - card_gap));
    const double right = slide(moving, {1, 0}, std::min(reach, to_right - card_gap));
    return left < right ? -left : right;
  }

  Point way_out(std::size_t card, Cards moving) {
    if (const double aside = way_aside(card, moving); aside != unbounded) return {aside, 0};
    double& drop = drops_[{x(card), cards_[card].box.min.y}];
    drop = slide(moving, {0, 1}, unbounded, drop);
    return {0, drop};
  }

  /// One card of a branch steps aside by itself. If more must, the branch goes as a whole and keeps its shape.
  bool lacks_room(std::size_t card) const {
    const auto unseated = [&](std::size_t member) { return !nodes_[member].seated; };
    return unseated(card) || std::ranges::count_if(with_followers(card), unseated) > 1;
  }

  void find_room(std::size_t card) {
    const Cards moving = with_followers(card);
    for (const std::size_t member : moving) unseat(member);
    if (std::ranges::any_of(moving, [&](std::size_t member) { return floor_.obstacle(cards_[member].box) != nullptr; }))
      shift(moving, way_out(card, moving));
    for (const std::size_t member : moving) seat(member);
  }

  std::vector<Card>& cards_;
  Author viewer_;
  std::vector<Node> nodes_;
  std::vector<std::size_t> downwards_;  ///< The nodes, each followed by the rest of its branch.
  Floor floor_;
  /// How far down the last card from each point went. The next begins there, so a pile costs no more than its size.
  std::map<std::pair<double, double>, double> drops_;
};

}  // namespace

Floor place_nodes(Diagram& diagram, Author viewer) { return Placement{diagram, viewer}.run(); }

}  // namespace tandem
