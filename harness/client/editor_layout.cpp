#include "harness/client/editor_layout.hpp"

#include <algorithm>

#include "tasks/layout.hpp"

namespace tandem {
namespace {

using Positions = std::map<EntityId, Point>;

Point size_of_card(const EntityId& /*node*/) { return card_size; }

Positions tidy_everything(const Document& document, const Scene& scene) {
  Positions positions = tidy_layout(document, size_of_card);
  for (const EntityId& root : document.children(main_tree())) {
    const Point origin = scene.find(root)->box.top();
    for (auto& [id, at] : positions) at = {at.x + origin.x, at.y + origin.y};
  }
  return positions;
}

Positions tidy_branches(const Document& document, const Scene& scene, const std::set<EntityId>& tops) {
  Positions positions;
  for (const EntityId& top : tops) {
    const Card* card = scene.find(top);
    if (card == nullptr || positions.contains(top)) continue;
    for (const auto& [id, at] : tidy_subtree(document, top, card->box.top(), size_of_card)) positions[id] = at;
  }
  return positions;
}

/// Keeps a group's title over the middle of its nodes.
void follow(const Scene& scene, const Group& group, Positions& positions) {
  std::optional<Box> before;
  std::optional<Box> after;
  for (const EntityId& id : with_contents(scene, {group.id})) {
    const Card* card = scene.find(id);
    if (card == nullptr) continue;
    const Box moved = positions.contains(id) ? Box::below(positions.at(id), card_size) : card->box;
    before = before.value_or(card->box).joined(card->box);
    after = after.value_or(moved).joined(moved);
  }
  if (!before || !after || before->top() == after->top()) return;
  positions[group.id] = group.box.moved({after->top().x - before->top().x, after->min.y - before->min.y}).min;
}

}  // namespace

std::set<EntityId> caught_by(const Scene& scene, const Box& box) {
  std::set<EntityId> ids = scene.nodes_in(box);
  for (const Group& group : scene.groups) {
    if (box.contains(group.box.min) && box.contains(group.box.max)) ids.insert(group.id);
  }
  return ids;
}

std::set<EntityId> with_hidden(const Editor& editor, std::set<EntityId> ids) {
  for (const EntityId& top : editor.collapsed) {
    if (!ids.contains(top)) continue;
    const auto nodes = subtree(editor.document(), top);
    ids.insert(nodes.begin(), nodes.end());
  }
  return ids;
}

Box frame_round(const Box& contents) {
  Box frame = contents.grown(card_gap);
  frame.min.y -= group_title_height;
  return frame;
}

intent::Move tidy(const Document& document, const Scene& scene, const std::set<EntityId>& tops) {
  Positions positions = tops.empty() ? tidy_everything(document, scene) : tidy_branches(document, scene, tops);
  for (const Group& group : scene.groups) follow(scene, group, positions);
  return {positions};
}

Opening opening_above(const Document& document, const EntityId& child, Point wanted) {
  constexpr double row = card_size.y + wire_length;
  const EntityId& parent = document.parent(child);
  const auto below = document.get<Point>(child, field::at);
  const double highest = parent.is(Kind::node) ? document.get<Point>(parent, field::at).y + row : below.y;
  const double y = std::max(highest, std::min(wanted.y, below.y - row));
  return {.at = {below.x, y}, .drop = std::max(0.0, y + row - below.y)};
}

}  // namespace tandem
