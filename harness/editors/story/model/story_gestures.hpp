// What can be done to a story.
#pragma once

#include "harness/client/editor/intents.hpp"
#include "tasks/story/story_edits.hpp"

namespace tandem::intent {

/// Adds a story point, and selects it.
struct AddPoint {
  static constexpr auto logged_as = "add_point";
  EntityId after;  ///< If not empty, an arc leads from this to it.
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct AddArc {
  static constexpr auto logged_as = "add_arc";
  Ends ends;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// Adds a component from the library, or a line or a reply, and selects it.
struct AddComponent {
  static constexpr auto logged_as = "add_component";
  std::string type;
  story::Spot spot;
  std::string subject() const { return type; }
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct MoveComponent {
  static constexpr auto logged_as = "move_component";
  EntityId id;
  story::Spot spot;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// With no filler, it empties the slot.
struct FillSlot {
  static constexpr auto logged_as = "fill_slot";
  EntityId id;
  std::string slot;
  EntityId filler;
  std::string subject() const { return slot; }
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// Deletes a point, an arc or a component.
struct DeletePart {
  static constexpr auto logged_as = "delete";
  EntityId id;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

}  // namespace tandem::intent
