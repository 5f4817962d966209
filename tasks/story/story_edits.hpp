// The writes of each gesture on a story.
#pragma once

#include <set>

#include "support/result.hpp"
#include "tasks/craft/builder.hpp"
#include "tasks/story/kinds.hpp"

namespace tandem::story {

/// Where a component goes.
struct Spot {
  EntityId parent;
  EntityId before;  ///< With none, it goes last.
  bool no = false;  ///< In a question's section No.
};

Writes add_point(const EntityId& id);
/// Refuses one that is there already, leads to Start or closes a cycle.
Result<Writes> add_arc(const Document& story, const EntityId& id, const Ends& ends);

/// With its slots empty.
Writes add_bare(const Document& story, const EntityId& id, const Component& type, const Spot& spot);
/// As it comes from the library. A slot that needs a point has the one that it is in, and a cause has "Is Active?".
Result<Writes> add_component(const Document& story, const EntityId& id, const Component& type, const Spot& spot,
                             const NewId& new_id);

/// The spot before its previous sibling, or after its next. Empty if it has none that way.
std::optional<Spot> spot_further(const Document& story, const EntityId& id, bool down);
Result<Writes> move_component(const Document& story, const EntityId& id, const Spot& spot);

/// Refuses a filler that is wrong. With none, it empties the slot.
Result<Writes> fill_slot(const Document& story, const EntityId& id, const Slot& slot, const EntityId& filler);

/// A point takes its arcs and its causes with it, and a cause or a line all that is under it. A control leaves what it
/// holds in its place, and a description leaves empty slots.
Writes delete_part(const Document& story, const EntityId& id);

}  // namespace tandem::story
