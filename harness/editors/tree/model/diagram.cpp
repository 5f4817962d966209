#include "harness/editors/tree/model/diagram.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "harness/editors/tree/model/floor.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

constexpr double tree_spacing = 320;  ///< Between the Start markers of trees with no root.
/// Those of stubs' implementations stand in a row of their own, clear of the main tree, which another may be building.
constexpr Point implementation_spacing{480, 700};

void add(Diagram& diagram, Card card) {
  diagram.index.emplace(card.id, diagram.cards.size());
  diagram.cards.push_back(std::move(card));
}

std::unordered_set<EntityId> hidden_by(const Document& document, const std::set<EntityId>& collapsed) {
  std::unordered_set<EntityId> hidden;
  for (const EntityId& top : collapsed) {
    const auto nodes = subtree(document, top);
    hidden.insert(std::next(nodes.begin()), nodes.end());
  }
  return hidden;
}

void link(Diagram& diagram, const Document& document) {
  for (std::size_t parent = 0; parent < diagram.cards.size(); ++parent) {
    if (diagram.cards[parent].hidden > 0 || !diagram.cards[parent].takes_children()) continue;
    const auto children = document.children(diagram.cards[parent].id);
    for (std::size_t place = 0; place < children.size(); ++place) {
      Card& child = diagram.cards[diagram.index.at(children[place])];
      child.parent = parent;
      child.order = children.size() > 1 ? place + 1 : 0;
    }
  }
}

void mark_skipped(Diagram& diagram, const Document& document) {
  const std::set<EntityId> locked = locked_by_senses(document);
  for (Card& card : diagram.cards) card.locked = locked.contains(card.id);
  for (Card& card : diagram.cards) {
    const Card* above = &card;
    while (!above->disabled && !above->locked && above->parent) above = &diagram.cards[*above->parent];
    card.skipped = above->disabled || above->locked;
  }
}

Group group_of(const Document& document, const EntityId& id) {
  const auto at = document.get<Point>(id, field::at);
  return {.id = id,
          .box = Box::between({}, document.get<Point>(id, field::size)).moved(at),
          .title = title(document, id),
          .comment = document.get<std::string>(id, field::comment)};
}

/// A stub with no settings to show says what it does meanwhile.
std::string summary_on_card(const Document& document, const EntityId& node, bool stub) {
  std::string words = summary(document, node);
  if (!stub || !words.empty() || !is_primitive(document, stub_of(document, node))) return words;
  const arena::Status result = default_of(document, stub_of(document, node));
  const bool sense = type_of(document, node).family == Family::condition;
  if (result == arena::Status::running) return "Keeps running";
  if (result == arena::Status::success) return sense ? "Always holds" : "Succeeds at once";
  return sense ? "Never holds" : "Fails at once";
}

Card card_of(const Document& document, const EntityId& node) {
  const Cell* at = document.cell(node, field::at);
  const bool stub = !stub_of(document, node).empty() && !implemented(document, stub_of(document, node));
  return {.id = node,
          .type = &type_of(document, node),
          .at = document.get<Point>(node, field::at),
          .placer = at != nullptr ? at->stamp.author : nobody,
          .title = title(document, node),
          .summary = summary_on_card(document, node, stub),
          .comment = document.get<std::string>(node, field::comment),
          .disabled = document.get<bool>(node, field::disabled),
          .stub = stub};
}

/// The earlier card, if all that it says still holds. What a Subtree's or a stub's says also depends on other nodes.
Card* reusable(Diagram& earlier, const Document& document, const EntityId& node) {
  const auto found = earlier.index.find(node);
  if (found == earlier.index.end() || document.revision_of(node) > earlier.revision) return nullptr;
  Card& card = earlier.cards[found->second];
  return card.type->family == Family::subtree || card.type->is_stub() ? nullptr : &card;
}

/// Forgets what depends on other cards.
Card unplaced(Card card) {
  card.box = Box::below(card.at, card_size);
  card.parent = card.shifted_with = std::nullopt;
  card.order = 0;
  return card;
}

void add_problems(Diagram& diagram, std::vector<Problem> fresh) {
  for (const Card& card : diagram.cards)
    diagram.problems.insert(diagram.problems.end(), card.problems.begin(), card.problems.end());
  for (Problem& problem : fresh) {
    const auto found = diagram.index.find(problem.entity);
    if (found != diagram.index.end()) diagram.cards[found->second].problems.push_back(problem);
    diagram.problems.push_back(std::move(problem));
  }
  std::ranges::stable_sort(diagram.problems, [](const Problem& one, const Problem& other) {
    return std::tie(other.severity, one.entity) < std::tie(one.severity, other.entity);
  });
}

/// How far down the cards must go together to cover nothing, apart from the cards of `except`.
double clearance(const Diagram& diagram, const std::vector<std::size_t>& cluster, const Floor& floor,
                 std::optional<Author> except) {
  double drop = 0;
  for (bool moved = true; moved;) {
    moved = false;
    for (const std::size_t member : cluster) {
      const Box box = diagram.cards[member].box.moved({0, drop});
      const Box* other = floor.obstacle(box, except);
      if (other == nullptr) continue;
      drop += other->max.y + wire_length - box.min.y;
      moved = true;
    }
  }
  return drop;
}

/// Connected nodes of one author shift as a cluster, which keeps their shape.
Floor shift_clear(Diagram& diagram, Author viewer) {
  std::vector<Author> authors;
  authors.reserve(diagram.cards.size());
  // The starting tree counts as the viewer's own.
  for (const Card& card : diagram.cards)
    authors.push_back(card.placer == nobody && !card.is_start() ? viewer : card.placer);

  Floor floor;
  std::map<std::size_t, std::vector<std::size_t>> clusters;
  for (std::size_t index = 0; index < diagram.cards.size(); ++index) {
    if (authors[index] == viewer) floor.take(diagram.cards[index].box, viewer);
    if (authors[index] == viewer || authors[index] == nobody) continue;
    std::size_t top = index;
    for (auto up = diagram.cards[top].parent; up && authors[*up] == authors[index]; up = diagram.cards[top].parent) {
      top = *up;
    }
    clusters[top].push_back(index);
  }
  // Those that can stay take their room first, so that none of the others is shifted onto them.
  std::vector<std::size_t> in_the_way;
  for (const auto& [top, cluster] : clusters) {
    if (clearance(diagram, cluster, floor, authors[top]) > 0) {
      in_the_way.push_back(top);
      continue;
    }
    for (const std::size_t member : cluster) floor.take(diagram.cards[member].box, authors[top]);
  }
  for (const std::size_t top : in_the_way) {
    const double drop = clearance(diagram, clusters[top], floor, std::nullopt);
    for (const std::size_t member : clusters[top]) {
      Card& card = diagram.cards[member];
      card.box = card.box.moved({0, drop});
      card.shifted_with = top;
      floor.take(card.box, authors[top]);
    }
  }
  return floor;
}

void place_starts(Diagram& diagram, const Document& document, Floor& floor) {
  double other_trees = 0;
  double implementations = 0;
  for (Card& start : diagram.cards | std::views::filter(&Card::is_start)) {
    const bool implements = implements_stub(document, start.id);
    Point over{implementations * implementation_spacing.x, implementation_spacing.y};
    if (!implements) over = {start.id == main_tree() ? 0 : ++other_trees * tree_spacing, 0};
    implementations += implements ? 1 : 0;
    for (const EntityId& root : document.children(start.id)) over = diagram.find(root)->box.top();
    start.box = Box::below({over.x, over.y - wire_length - start_size.y},
                           {start.id == main_tree() ? start_size.x : card_size.x, start_size.y});
    // With a root it steps aside: from above, its wire would seem to pass through the node in its way.
    const bool rooted = document.child_count(start.id) > 0;
    while (const Box* other = floor.obstacle(start.box)) {
      start.box = start.box.moved(rooted ? Point{other->min.x - card_gap - start.box.max.x, 0}
                                         : Point{0, other->min.y - wire_length - start.box.max.y});
    }
    floor.take(start.box);
  }
}

}  // namespace

const Card* Diagram::find(const EntityId& id) const {
  const auto found = index.find(id);
  return found == index.end() ? nullptr : &cards[found->second];
}

const Group* Diagram::find_group(const EntityId& id) const {
  const auto found = std::ranges::find(groups, id, &Group::id);
  return found == groups.end() ? nullptr : &*found;
}

const Box* Diagram::box_of(const EntityId& id) const {
  if (const Card* card = find(id)) return &card->box;
  const Group* group = find_group(id);
  return group != nullptr ? &group->box : nullptr;
}

const Card* Diagram::card_at(Point point, double reach) const {
  for (const Card& card : std::views::reverse(cards)) {
    if (card.box.grown(reach).contains(point)) return &card;
  }
  return nullptr;
}

std::set<EntityId> Diagram::nodes_in(const Box& box) const {
  std::set<EntityId> nodes;
  for (const Card& card : cards) {
    if (!card.is_start() && card.box.overlaps(box)) nodes.insert(card.id);
  }
  return nodes;
}

Box Diagram::bounds() const {
  Box all = cards.front().box;  // Every document has the main tree's Start marker.
  for (const Card& card : cards) all = all.joined(card.box);
  for (const Group& group : groups) all = all.joined(group.box);
  return all;
}

Diagram make_diagram(const Document& document, Author viewer, const std::set<EntityId>& collapsed, Diagram earlier) {
  const auto hidden = hidden_by(document, collapsed);
  Diagram diagram{.revision = document.revision()};
  diagram.cards.reserve(document.count(kind::node) + 1);
  diagram.index.reserve(document.count(kind::node) + 1);
  for (const EntityId& tree : document.all(kind::tree)) {
    add(diagram, {.id = tree, .title = tree == main_tree() ? "Start" : title(document, tree)});
  }
  std::vector<EntityId> unchecked;
  for (const EntityId& node : document.all(kind::node)) {
    const bool shown = !hidden.contains(node);
    Card* kept = shown ? reusable(earlier, document, node) : nullptr;
    if (kept == nullptr) unchecked.push_back(node);
    if (!shown) continue;
    add(diagram, unplaced(kept != nullptr ? std::move(*kept) : card_of(document, node)));
    diagram.cards.back().hidden = collapsed.contains(node) ? subtree(document, node).size() - 1 : 0;
  }
  for (const EntityId& group : document.all(kind::group)) diagram.groups.push_back(group_of(document, group));
  link(diagram, document);
  mark_skipped(diagram, document);
  Floor floor = shift_clear(diagram, viewer);
  place_starts(diagram, document, floor);
  add_problems(diagram, problems(document, unchecked));
  return diagram;
}

}  // namespace tandem
