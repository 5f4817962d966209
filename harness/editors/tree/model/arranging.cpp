#include "harness/editors/tree/model/arranging.hpp"

#include <algorithm>

#include "harness/editors/tree/model/floor.hpp"
#include "tasks/tree/layout.hpp"

namespace tandem {
namespace {

using Positions = std::map<EntityId, Point>;

Point size_of_card(const EntityId& /*node*/) { return card_size; }

Positions tidy_everything(const Document& document, const Diagram& diagram, Point view) {
  Positions positions = tidy_to_fit(document, size_of_card, view);
  for (const EntityId& root : document.children(main_tree())) {
    const Point origin = diagram.find(root)->box.top();
    for (auto& [id, at] : positions) at = {at.x + origin.x, at.y + origin.y};
  }
  return positions;
}

Positions tidy_branches(const Document& document, const Diagram& diagram, const std::set<EntityId>& tops) {
  Positions positions;
  for (const EntityId& top : tops) {
    const Card* card = diagram.find(top);
    if (card == nullptr || positions.contains(top)) continue;
    for (const auto& [id, at] : tidy_subtree(document, top, card->box.top(), size_of_card)) positions[id] = at;
  }
  return positions;
}

/// Keeps a group's title over the middle of its nodes.
void follow(const Diagram& diagram, const Group& group, Positions& positions) {
  std::optional<Box> before;
  std::optional<Box> after;
  for (const EntityId& id : with_contents(diagram, {group.id})) {
    const Card* card = diagram.find(id);
    if (card == nullptr) continue;
    const Box moved = positions.contains(id) ? Box::below(positions.at(id), card_size) : card->box;
    before = before.value_or(card->box).joined(card->box);
    after = after.value_or(moved).joined(moved);
  }
  if (!before || !after || before->top() == after->top()) return;
  positions[group.id] = group.box.moved({after->top().x - before->top().x, after->min.y - before->min.y}).min;
}

}  // namespace

Point free_spot(const Diagram& diagram, Point wanted) {
  const Floor floor{diagram};
  const Point step{(card_size.x + card_gap) / 4, (card_size.y + wire_length) / 2};
  // Each card blocks only a few of the places tried, so the search ends.
  for (int distance = 0;; ++distance) {
    for (int down = 0; down <= distance; ++down) {
      for (const int across : {distance - down, down - distance}) {
        const Point spot{wanted.x + (across * step.x), wanted.y + (down * step.y)};
        if (floor.obstacle(Box::below(spot, card_size).grown(card_gap / 2)) == nullptr) return spot;
      }
    }
  }
}

void drop_clear(const Diagram& diagram, std::vector<Card>& extra) {
  Floor floor{diagram};
  std::ranges::stable_sort(extra, {}, [](const Card& card) { return card.box.min.y; });
  for (Card& card : extra) {
    while (const Box* other = floor.obstacle(card.box))
      card.box = card.box.moved({0, other->max.y + wire_length - card.box.min.y});
    floor.take(card.box);
  }
}

Point next_spot(const Diagram& diagram, const std::set<EntityId>& selection, const Box& visible) {
  const Card* near = selection.size() == 1 ? diagram.find(*selection.begin()) : nullptr;
  if (diagram.cards.size() == 1) near = &diagram.cards.front();
  if (near == nullptr || !near->box.overlaps(visible)) return free_spot(diagram, visible.centre());
  if (!near->takes_children()) return free_spot(diagram, {near->box.top().x + card_size.x + card_gap, near->box.min.y});
  Point spot{near->box.bottom().x, near->box.max.y + wire_length};
  for (const Card& card : diagram.cards) {
    if (card.parent == diagram.index.at(near->id)) spot.x = std::max(spot.x, card.box.top().x + card_size.x + card_gap);
  }
  return free_spot(diagram, spot);
}

std::set<EntityId> with_contents(const Diagram& diagram, std::set<EntityId> ids) {
  for (const Group& group : diagram.groups) {
    if (!ids.contains(group.id)) continue;
    for (const Card& card : diagram.cards) {
      if (!card.is_start() && group.box.contains(card.box.centre())) ids.insert(card.id);
    }
    for (const Group& inner : diagram.groups) {
      if (group.box.contains(inner.box.min) && group.box.contains(inner.box.max)) ids.insert(inner.id);
    }
  }
  return ids;
}

intent::Move drag(const Diagram& diagram, const std::set<EntityId>& nodes, Point by) {
  intent::Move move;
  for (const Card& card : diagram.cards) {
    if (!card.is_start() && nodes.contains(card.id)) move.positions.emplace(card.id, card.box.moved(by).top());
  }
  for (const Group& group : diagram.groups) {
    if (nodes.contains(group.id)) move.positions.emplace(group.id, group.box.moved(by).min);
  }
  return move;
}

std::set<EntityId> caught_by(const Diagram& diagram, const Box& box) {
  std::set<EntityId> ids = diagram.nodes_in(box);
  for (const Group& group : diagram.groups) {
    if (box.contains(group.box.min) && box.contains(group.box.max)) ids.insert(group.id);
  }
  return ids;
}

Box frame_round(const Box& contents) {
  Box frame = contents.grown(card_gap);
  frame.min.y -= group_title_height;
  return frame;
}

intent::Move tidy(const Document& document, const Diagram& diagram, const std::set<EntityId>& tops, Point view) {
  Positions positions =
      tops.empty() ? tidy_everything(document, diagram, view) : tidy_branches(document, diagram, tops);
  for (const Group& group : diagram.groups) follow(diagram, group, positions);
  return {positions};
}

Opening opening_above(const Document& document, const EntityId& child, Point wanted) {
  constexpr double row = card_size.y + wire_length;
  const EntityId& parent = document.parent(child);
  const auto below = document.get<Point>(child, field::at);
  const double highest = parent.is(kind::node) ? document.get<Point>(parent, field::at).y + row : below.y;
  const double y = std::max(highest, std::min(wanted.y, below.y - row));
  return {.at = {below.x, y}, .drop = std::max(0.0, y + row - below.y)};
}

}  // namespace tandem
