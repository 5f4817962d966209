#pragma once

// What the editor's panels ask for. An intent that changes the tree is one gesture and one transaction.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "conditions/board.hpp"
#include "harness/study/telemetry.hpp"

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
/// Sets one field of several entities at once.
struct SetFields {
  std::set<EntityId> ids;
  std::string field;
  Value value;
};
/// Puts a node on the wire above `child`.
struct Insert {
  EntityId node;
  EntityId child;
  Point at;
};
/// Adds the nodes of copied text, with their top at this point, and selects them.
struct Paste {
  std::string text;
  Point at;
};
/// Adds a canvas group and selects it, or, given one, sets its frame.
struct FrameGroup {
  EntityId group;
  Point at;
  Point size;
};

struct Select {
  std::set<EntityId> ids;
};
struct Look {
  Viewport viewport;
};
struct Collapse {
  std::set<EntityId> ids;
  bool collapsed = true;
};
/// Selects an entity and has the canvas bring it into view; a ping also makes it flicker.
struct Reveal {
  EntityId entity;
  bool ping = false;
};
/// Says where the pointer is on the canvas, and whose field has the keyboard.
struct Hover {
  std::optional<Point> cursor;
  EntityId editing;
};
/// Shows in the game what a value would do, while it is being dragged; with none, the tree as it is.
struct Rehearse {
  std::optional<Write> write;
};
/// Goes to another branch that I write.
struct SwitchBranch {
  BranchId branch = 0;
};
/// Shows an earlier version on the canvas, read-only; with none, the present.
struct ViewVersion {
  std::optional<std::size_t> version;
};
/// Chooses the branch for the preview, or moves within it. With no viewport, it is fitted.
struct Preview {
  BranchId branch = 0;
  std::optional<Viewport> viewport;
};
/// Chooses the branches whose differences are marked; none turns the difference view off.
struct Compare {
  std::set<BranchId> branches;
};
/// Tells the log what only the window knows, and changes nothing. A state can be reported with every frame.
struct Report {
  Telemetry what;
};

/// The Sync button, and a pull from any other branch.
struct Sync {
  BranchId from = 0;
};
struct SendChat {
  std::string text;
};
struct Perform {
  BranchId from = 0;
  std::vector<RowId> rows;
};
struct Dismiss {
  std::vector<Dismissal> rows;
};
struct Restore {
  std::size_t version = 0;
};
struct CommentOnVersion {
  std::size_t version = 0;
  std::string text;
};
/// Makes an alternative from what the canvas shows, and goes to it.
struct Fork {
  std::string name;
};
struct RenameBranch {
  BranchId branch = 0;
  std::string name;
};
struct SetLock {
  EntityId node;
  bool locked = true;
};

}  // namespace intent

/// Changes the tree.
using TreeIntent =
    std::variant<intent::AddNode, intent::Connect, intent::Disconnect, intent::Move, intent::Delete, intent::SetField,
                 intent::AddVariable, intent::RenameVariable, intent::AddTree, intent::Undo, intent::Redo,
                 intent::SetFields, intent::Insert, intent::Paste, intent::FrameGroup>;
/// Changes only how I look at it.
using ViewIntent =
    std::variant<intent::Select, intent::Look, intent::Collapse, intent::Reveal, intent::Hover, intent::SwitchBranch,
                 intent::ViewVersion, intent::Preview, intent::Compare, intent::Rehearse, intent::Report>;
/// Asks the server for something that it alone can do.
using RoomIntent = std::variant<intent::Sync, intent::SendChat, intent::Perform, intent::Dismiss, intent::Restore,
                                intent::CommentOnVersion, intent::Fork, intent::RenameBranch, intent::SetLock>;

using EditorIntent = std::variant<TreeIntent, ViewIntent, RoomIntent>;

}  // namespace tandem
