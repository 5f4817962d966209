#pragma once

#include "harness/editors/story/panels/story_pane.hpp"

namespace tandem::ui {

/// A component's words and slots, from the cursor on. They wrap at `width`.
void draw_sentence(const StoryPane& pane, const EntityId& id, float width);

/// Of its field or its button.
inline std::string slot_name(const EntityId& id, const story::Slot& slot) { return "Slot " + id.text + " " + slot.id; }

/// What a filler is to carry, or to show in a list. The holder may be empty for one that needs no scope.
Held as_filler(const Document& story, const EntityId& holder, const EntityId& filler);

/// A menu's rows for things whose names are anyone's text. Returns the one that was chosen, or null.
const EntityId* choose_among(const Document& story, const EntityId& holder, const std::vector<EntityId>& fillers);

}  // namespace tandem::ui
