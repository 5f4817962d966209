#include "harness/editors/tree/model/as_shown.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "conditions/locks.hpp"
#include "harness/client/team/branch_names.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {
namespace {

Point shown_at(const Card& card) {
  const auto [x, y] = card.box.top();
  return {std::clamp(x, -max_coordinate, max_coordinate), std::clamp(y, -max_coordinate, max_coordinate)};
}

bool shown_apart(const Card& one, const Card& other) {
  return std::abs(one.box.min.x - other.box.min.x) + std::abs(one.box.min.y - other.box.min.y) > 0.5;
}

/// The cards that were shifted and now jump. A card that is not shown where it was just `put` has been carried off by
/// a change of places above it, so all that could take part in one count too.
std::set<EntityId> unsteady(const Diagram& before, const Diagram& after, const std::set<EntityId>& put) {
  std::vector<bool> above_a_stray(after.cards.size());
  for (const Card& card : after.cards) {
    if (!card.shifted || !put.contains(card.id)) continue;
    for (auto up = card.parent; up && !above_a_stray[*up]; up = after.cards[*up].parent) above_a_stray[*up] = true;
  }
  std::set<EntityId> found;
  for (const Card& card : after.cards) {
    const Card* was = before.find(card.id);
    if (was == nullptr || !was->shifted || put.contains(card.id)) continue;
    if (shown_apart(*was, card) || (card.parent && above_a_stray[*card.parent])) found.insert(card.id);
  }
  return found;
}

}  // namespace

AsShown::AsShown(const Editor& editor)
    : editor_{editor},
      owner_{label_of(editor, editor.branch).owner},
      before_{bare_diagram(editor.document(), owner_, editor.collapsed)} {
  for (const Card& card : before_.cards) {
    if (!card.shifted) continue;
    if (!moved_) moved_ = editor.document();
    moved_->put(card.id, field::at, Cell{shown_at(card), card.placed});
  }
}

Result<Writes> AsShown::holding_still(Result<Writes> writes) const {
  if (!moved_ || !writes || writes->empty()) return writes;
  const Stamp latest{.author = editor_.desk.seat(), .time = Time::max()};
  std::set<EntityId> put;
  for (const Write& write : *writes) {
    if (write.field == field::at) put.insert(write.entity);
  }
  Document after = editor_.document();
  for (Writes more = *writes; !more.empty();) {
    tandem::apply(after, more, latest);
    more.clear();
    for (const EntityId& id : unsteady(before_, bare_diagram(after, owner_, editor_.collapsed), put)) {
      if (lock_over(editor_.desk.workspace().locks, editor_.document(), latest.author, id)) continue;
      put.insert(id);
      more.push_back({id, field::at, shown_at(*before_.find(id))});
    }
    writes->insert(writes->end(), more.begin(), more.end());
  }
  return writes;
}

}  // namespace tandem
