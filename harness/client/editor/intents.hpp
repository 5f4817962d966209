#pragma once

// What the editor's panels ask for. An intent that changes the document is one gesture and one transaction.

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "conditions/presence.hpp"
#include "conditions/workspace_view.hpp"
#include "harness/study/events/telemetry.hpp"
#include "support/result.hpp"

namespace tandem {

constexpr double min_zoom = 0.1;
constexpr double max_zoom = 1.6;

struct Viewport {
  Point centre{0, 130};  ///< At first, a little below where a root goes.
  double zoom = 1;
  bool operator==(const Viewport&) const = default;
};

struct Editor;
struct IdSource;

/// What a gesture comes to. The rest follows only if its writes are accepted.
struct Proposal {
  Result<Writes> writes;
  std::optional<std::set<EntityId>> selects;
  EntityId expands;  ///< It is no longer collapsed.
  EntityId shows;    ///< The canvas brings it into view.
};

/// A craft's gesture says what the log calls it, and works out its proposal. It may also have a `subject()`.
template <typename T>
concept CraftGesture = requires { T::logged_as; };

namespace intent {

/// Any gesture of any craft. Its writes are worked out in its turn, since the intents before it change the document.
struct CraftEdit {
  using Work = std::function<Proposal(const Editor&, IdSource&)>;

  CraftEdit(std::string its_name, std::string its_subject, Work its_work)
      : name{std::move(its_name)}, subject{std::move(its_subject)}, work{std::move(its_work)} {}
  template <CraftGesture T>
  CraftEdit(const T& gesture) : name{T::logged_as}, work{gesture} {
    if constexpr (requires { gesture.subject(); }) subject = gesture.subject();
  }

  std::string name;
  std::string subject;
  Work work;
};

/// Deletes entities, with whatever is hidden under the collapsed ones.
struct Delete {
  std::set<EntityId> ids;
};
struct SetField {
  EntityId entity;
  std::string field;
  Value value;
};
struct Undo {};
struct Redo {};
/// Sets one field of several entities at once.
struct SetFields {
  std::set<EntityId> ids;
  std::string field;
  Value value;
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
using EditIntent =
    std::variant<intent::CraftEdit, intent::Delete, intent::SetField, intent::SetFields, intent::Undo, intent::Redo>;
/// Changes only how I look at it.
using ViewIntent = std::variant<intent::Select, intent::Look, intent::Collapse, intent::Reveal, intent::Hover,
                                intent::SwitchBranch, intent::ViewVersion, intent::Preview, intent::Compare,
                                intent::Rehearse, intent::Report, intent::PauseIncoming, intent::KeepDraft>;
/// Asks the server for something that it alone can do.
using RoomIntent = std::variant<intent::Sync, intent::SendChat, intent::Perform, intent::Dismiss, intent::Restore,
                                intent::CommentOnVersion, intent::Fork, intent::RenameBranch, intent::SetLock>;

using EditorIntent = std::variant<EditIntent, ViewIntent, RoomIntent>;

}  // namespace tandem
