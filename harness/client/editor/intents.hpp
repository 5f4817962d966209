#pragma once

// What the editor's panels ask for. An intent that changes the tree is one gesture and one transaction.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "conditions/workspace_view.hpp"
#include "harness/study/events/telemetry.hpp"
#include "tasks/scene/poses.hpp"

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
  std::string stub;  ///< The name of the one that it stands for, if it is of such a type.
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

struct DeclareStub {
  std::string name;
  std::string form;
};

/// Adds the tree that is to implement a stub, and brings it into view.
struct Implement {
  EntityId stub;
};

/// Puts features, or the stubs of one, in this order on the feature board.
struct Rank {
  std::vector<EntityId> ids;
};

/// Adds an object to the scene, and selects it.
struct PlaceObject {
  std::string prefab;
  Point position;
  EntityId parent;
};

/// Moves, turns or scales objects.
struct SetPoses {
  Poses poses;
};

/// Hangs an object under another, or with none at the top of the scene.
struct Nest {
  EntityId object;
  EntityId parent;
};

struct DuplicateObjects {
  std::set<EntityId> ids;
};

struct GroupObjects {
  std::set<EntityId> ids;
};

struct Ungroup {
  EntityId group;
};

struct AddNote {
  EntityId object;
  std::string text;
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
/// Says where the pointer is on the canvas, whose field has the keyboard, and where a drag has taken objects so far.
struct Hover {
  std::optional<Point> cursor;
  EntityId editing;
  Poses dragging;
  std::optional<Write> typing;  ///< What leaving that field would write. Reloading the page leaves it.
};
/// Holds what has been typed into a field that has yet to be sent, such as the chat's.
struct KeepDraft {
  std::string field;
  std::string text;
};

/// Keeps partners' changes off my canvas until I let them in. My own still go out.
struct PauseIncoming {
  bool paused = true;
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

/// Changes the document.
using TreeIntent =
    std::variant<intent::AddNode, intent::Connect, intent::Disconnect, intent::Move, intent::Delete, intent::SetField,
                 intent::AddVariable, intent::RenameVariable, intent::AddTree, intent::Undo, intent::Redo,
                 intent::SetFields, intent::Insert, intent::Paste, intent::FrameGroup, intent::DeclareStub,
                 intent::Implement, intent::Rank, intent::PlaceObject, intent::SetPoses, intent::Nest,
                 intent::DuplicateObjects, intent::GroupObjects, intent::Ungroup, intent::AddNote>;
/// Changes only how I look at it.
using ViewIntent = std::variant<intent::Select, intent::Look, intent::Collapse, intent::Reveal, intent::Hover,
                                intent::SwitchBranch, intent::ViewVersion, intent::Preview, intent::Compare,
                                intent::Rehearse, intent::Report, intent::PauseIncoming, intent::KeepDraft>;
/// Asks the server for something that it alone can do.
using RoomIntent = std::variant<intent::Sync, intent::SendChat, intent::Perform, intent::Dismiss, intent::Restore,
                                intent::CommentOnVersion, intent::Fork, intent::RenameBranch, intent::SetLock>;

using EditorIntent = std::variant<TreeIntent, ViewIntent, RoomIntent>;

}  // namespace tandem
