// What may fill a slot. An implicit object is known within its cause. A label is known to what follows its description
// in the same section, and to all that is within those.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tasks/story/kinds.hpp"

namespace tandem::story {

/// The cause that a step is in, or the cause itself. Empty if it is in none.
EntityId cause_of(const Document& story, EntityId id);

/// What a filler is called in a slot of this component: "Captain Silver", "the finder", "Is Active".
std::string filler_name(const Document& story, const EntityId& holder, const EntityId& filler);

/// Its type in a slot of this component. Empty if it is gone, or can fill no slot.
std::optional<Sort> sort_of(const Document& story, const EntityId& holder, const EntityId& filler);

/// Why the filler is wrong for this slot of the component, as an error. Empty if it is right.
std::optional<Problem> misfit(const Document& story, const EntityId& holder, const Slot& slot, const EntityId& filler);

/// All that is right for the slot: implicit objects and labels first.
std::vector<EntityId> fillers_for(const Document& story, const EntityId& holder, const Slot& slot);

/// An empty slot is a warning, and a wrong one an error.
std::vector<Problem> slot_problems(const Document& story, const EntityId& id);

}  // namespace tandem::story
