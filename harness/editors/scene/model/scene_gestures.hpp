#pragma once

// What can be done to a scene.

#include <set>
#include <string>

#include "harness/client/editor/intents.hpp"
#include "tasks/scene/poses.hpp"

namespace tandem::intent {

/// Adds an object to the scene, and selects it.
struct PlaceObject {
  static constexpr auto logged_as = "place_object";
  std::string prefab;
  Point position;
  EntityId parent;
  std::string subject() const { return prefab; }
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// Moves, turns or scales objects.
struct SetPoses {
  static constexpr auto logged_as = "set_poses";
  Poses poses;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// Hangs an object under another, or with none at the top of the scene.
struct Nest {
  static constexpr auto logged_as = "nest";
  EntityId object;
  EntityId parent;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct DuplicateObjects {
  static constexpr auto logged_as = "duplicate_objects";
  std::set<EntityId> objects;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct GroupObjects {
  static constexpr auto logged_as = "group_objects";
  std::set<EntityId> objects;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct Ungroup {
  static constexpr auto logged_as = "ungroup";
  EntityId group;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct AddNote {
  static constexpr auto logged_as = "add_note";
  EntityId object;
  std::string text;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// Deletes objects with all that is under them.
struct DeleteObjects {
  static constexpr auto logged_as = "delete";
  std::set<EntityId> objects;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

}  // namespace tandem::intent
