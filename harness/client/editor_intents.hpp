#pragma once

// What the editor's panels ask for. An intent that changes the tree is one gesture and one transaction.

#include <map>
#include <set>
#include <string>
#include <variant>

#include "conditions/transaction.hpp"

namespace tandem {

constexpr double min_zoom = 0.1;
constexpr double max_zoom = 1.6;

struct Viewport {
  Point centre{0, 130};  ///< At first, a little below where a root goes.
  double zoom = 1;
  bool operator==(const Viewport&) const = default;
};

namespace intent {

/// Adds a node, under the parent and over the child if they are given, and selects it.
struct AddNode {
  std::string type;
  Point at;
  EntityId parent;
  EntityId child;
};
struct Connect {
  EntityId node;
  EntityId parent;
};
struct Disconnect {
  EntityId node;
};
struct Move {
  std::map<EntityId, Point> positions;
};
struct Delete {
  std::set<EntityId> ids;
};
struct SetField {
  EntityId entity;
  std::string field;
  Value value;
};
struct AddVariable {
  std::string name;
  Value value;
};
struct RenameVariable {
  std::string from;
  std::string to;
};
struct AddTree {
  std::string name;
};
struct Undo {};
struct Redo {};
/// The Sync button.
struct Sync {
  BranchId from = 0;
};
struct SendChat {
  std::string text;
};
struct Select {
  std::set<EntityId> ids;
};
struct Look {
  Viewport viewport;
};

}  // namespace intent

using EditorIntent =
    std::variant<intent::AddNode, intent::Connect, intent::Disconnect, intent::Move, intent::Delete, intent::SetField,
                 intent::AddVariable, intent::RenameVariable, intent::AddTree, intent::Undo, intent::Redo, intent::Sync,
                 intent::SendChat, intent::Select, intent::Look>;

}  // namespace tandem
