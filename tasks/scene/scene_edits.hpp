#pragma once

// The writes of each gesture on a scene.

#include <functional>
#include <set>
#include <string>

#include "support/result.hpp"
#include "tasks/scene/poses.hpp"

namespace tandem {

/// Adds an object, last under its parent if it is given one.
Writes place_object(const Document& document, const EntityId& id, const Prefab& prefab, Point position,
                    const EntityId& parent = {});

/// Writes both even if they are the defaults. Left blank, they would take a partner's values in the next pull.
Writes turned_and_sized(const EntityId& id, const Pose& pose);

/// Writes only the cells that differ.
Writes set_poses(const Document& document, const Poses& poses);

/// Hangs an object last under another or, with no parent, sets it at the top of the scene.
Result<Writes> nest(const Document& document, const EntityId& object, const EntityId& parent);

/// Puts the objects in a new group, which takes the parent that they share, if they do.
Result<Writes> group_objects(const Document& document, const EntityId& group, const std::set<EntityId>& objects);
/// Deletes a group, whose objects take its parent.
Writes ungroup(const Document& document, const EntityId& group);

struct Duplicates {
  Writes writes;
  std::set<EntityId> tops;
};
/// Copies the objects, with all that is under them, a metre to the right and down.
Duplicates duplicate_objects(const Document& document, const std::set<EntityId>& objects,
                             const std::function<EntityId()>& new_id);

Writes add_note(const EntityId& id, const EntityId& object, std::string text);

}  // namespace tandem
