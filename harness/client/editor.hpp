#pragma once

#include <optional>
#include <set>
#include <string>

#include "harness/client/desk.hpp"
#include "harness/client/editor_intents.hpp"

namespace tandem {

/// Makes ids that no other client can.
struct IdSource {
  Writer writer = 0;
  std::uint32_t counter = 0;
  EntityId next(Kind kind) { return EntityId::counted(kind, writer, ++counter); }
};

/// All that the editor shows: the room, and how this person is looking at it. It outlasts a reconnection, which
/// replaces only the desk.
struct Editor {
  Desk desk;
  BranchId branch = desk.home();
  std::set<EntityId> selection;
  Viewport viewport;
  bool read_only = false;  ///< While the person is marked as done.

  const Document& document() const { return desk.own().at(branch).document; }
  const History& history() const { return desk.own().at(branch).history; }

  /// "You", "Partner", or "Partner 3" in a larger team.
  std::string name_of(Author author) const;
  std::size_t team_size = 1;
  /// Counts the calls of `refresh`. A new desk starts its documents' revisions again, so a cache needs both.
  std::uint64_t refreshes = 0;
};

/// Carries out an intent. Returns what to ask of the server, if anything, or why it cannot be done.
Result<std::optional<Request>> act(Editor& editor, const EditorIntent& intent, IdSource& ids);

/// Call after the desk has changed: lets go of what is no longer there.
void refresh(Editor& editor);

}  // namespace tandem
