#include "harness/editors/tree/model/diagram.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "harness/editors/tree/model/placement.hpp"
#include "harness/editors/tree/model/start_markers.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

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
  if (result == arena::Status::running) return tr("Keeps running");
  if (result == arena::Status::success) return sense ? tr("Always holds") : tr("Succeeds at once");
  return sense ? tr("Never holds") : tr("Fails at once");
}

Stamp stamp_on(const Document& document, const EntityId& id, std::string_view field) {
  const Cell* cell = document.cell(id, field);
  return cell != nullptr ? cell->stamp : Stamp{};
}

Card bare_card(const Document& document, const EntityId& node) {
  return {.id = node,
          .type = &type_of(document, node),
          .at = document.get<Point>(node, field::at),
          .placed = stamp_on(document, node, field::at),
          .hung = stamp_on(document, node, field::place)};
}

Card card_of(const Document& document, const EntityId& node) {
  Card card = bare_card(document, node);
  card.stub = !stub_of(document, node).empty() && !implemented(document, stub_of(document, node));
  card.title = title(document, node);
  card.summary = summary_on_card(document, node, card.stub);
  card.comment = document.get<std::string>(node, field::comment);
  card.disabled = document.get<bool>(node, field::disabled);
  return card;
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
  card.parent = std::nullopt;
  card.shifted = false;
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

/// The markers and the nodes that are not hidden, linked, with each node where the document has it.
Diagram linked_cards(const Document& document, const std::set<EntityId>& collapsed,
                     const std::unordered_set<EntityId>& hidden, const auto& card_for) {
  Diagram diagram{.revision = document.revision()};
  diagram.cards.reserve(document.count(kind::node) + document.count(kind::tree));
  diagram.index.reserve(diagram.cards.capacity());
  for (const EntityId& tree : document.all(kind::tree)) {
    add(diagram, {.id = tree,
                  .placed = stamp_on(document, tree, field::deleted),
                  .title = tree == main_tree() ? tr("Start") : title(document, tree)});
  }
  for (const EntityId& node : document.all(kind::node)) {
    if (hidden.contains(node)) continue;
    add(diagram, unplaced(card_for(node)));
    diagram.cards.back().hidden = collapsed.contains(node) ? subtree(document, node).size() - 1 : 0;
  }
  link(diagram, document);
  return diagram;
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
  std::vector<EntityId> unchecked{hidden.begin(), hidden.end()};
  Diagram diagram = linked_cards(document, collapsed, hidden, [&](const EntityId& node) {
    if (Card* kept = reusable(earlier, document, node)) return std::move(*kept);
    unchecked.push_back(node);
    return card_of(document, node);
  });
  for (const EntityId& group : document.all(kind::group)) diagram.groups.push_back(group_of(document, group));
  mark_skipped(diagram, document);
  place_starts(diagram, document, place_nodes(diagram, viewer));
  add_problems(diagram, problems(document, unchecked));
  return diagram;
}

Diagram bare_diagram(const Document& document, Author viewer, const std::set<EntityId>& collapsed) {
  Diagram diagram = linked_cards(document, collapsed, hidden_by(document, collapsed),
                                 [&](const EntityId& node) { return bare_card(document, node); });
  place_nodes(diagram, viewer);
  return diagram;
}

}  // namespace tandem
