#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "harness/client/editor/desk.hpp"
#include "harness/client/editor/intents.hpp"
#include "support/translation.hpp"
#include "tasks/craft.hpp"

namespace tandem {

/// Makes ids that no other client can.
struct IdSource {
  Writer writer = 0;
  std::uint32_t counter = 0;
  EntityId next(Kind kind) { return EntityId::counted(kind, writer, ++counter); }
};

/// The latest request to bring something into view. The canvas acts when the serial changes.
struct Spotlight {
  EntityId entity;
  bool ping = false;
  std::uint64_t serial = 0;
};

/// An earlier version, while it is on the canvas.
struct Past {
  std::size_t version = 0;
  Document document;
};

/// All that the editor shows: the room, and how this person is looking at it. It outlasts a reconnection, which
/// replaces only the desk.
struct Editor {
  Desk desk;
  std::size_t team_size = 1;
  bool marked_done = false;

  BranchId branch = desk.home();
  std::optional<Past> past;
  std::optional<Past> held;  ///< The tree as it was when a game or a pause began. Partners' changes wait behind it.
  bool paused = false;       ///< Then my own edits are made to what is held too.
  std::optional<Write> rehearsal;
  std::set<EntityId> selection;
  std::set<EntityId> collapsed;
  Viewport viewport;
  Spotlight spotlight;
  intent::Hover hover;
  intent::Preview preview;  ///< Of the first partner's tree, until another is chosen.
  std::set<BranchId> compared;
  /// The name of an alternative that has been asked for, to go to when it arrives.
  std::string awaited_fork;
  /// Texts that are typed and not sent, by the name of their field. They outlast a reload.
  std::map<std::string, std::string> drafts;

  /// Changes when the desk, the branch, the version or what is collapsed does. With a document's revision, it says
  /// how long anything derived from that document holds.
  std::uint64_t generation = 0;
  std::uint64_t desks = 1;  ///< How many it has had.

  /// What the canvas shows.
  const Document& document() const { return past ? past->document : held ? held->document : head(); }
  const Document& head() const { return desk.own().at(branch).document; }
  const History& history() const { return desk.own().at(branch).history; }
  std::string draft(const std::string& field) const { return drafts.contains(field) ? drafts.at(field) : ""; }
  bool read_only() const { return marked_done || past; }

  bool may_change(Right right) const { return !read_only() && desk.workspace().rights.has(right); }
  bool may_change(const EntityId& id) const {
    return !read_only() && desk.workspace().rights.overlap(rights_over(document(), id));
  }
  /// What the task is to build, in English, such as "tree".
  const std::string& noun() const { return craft_of(head()).noun; }
  /// A sentence of a panel that every craft has: "Shows the {part}s of your {work}".
  std::string worded(std::string_view sentence, const auto&... others) const {
    return craft_of(head()).worded(sentence, others...);
  }
  /// How many of partners' changes are held back.
  std::size_t changes_waiting() const;
  std::string name_of(Author author) const { return author_name(author, desk.seat(), team_size); }
};

/// What to ask of the server, if anything, or why an intent cannot be carried out.
using Acted = Result<std::optional<Request>>;

Acted act(Editor& editor, const EditorIntent& intent, IdSource& ids);

/// Holds partners' changes back from the canvas, unless they are held already.
void hold(Editor& editor);

/// Lets them onto it, unless the person has paused them.
void release(Editor& editor);

/// Call after the desk has changed: lets go of what is no longer there.
void refresh(Editor& editor);

/// These, and whatever is hidden under the collapsed ones among them.
std::set<EntityId> with_hidden(const Editor& editor, std::set<EntityId> ids);

/// Deletes those of these that are living.
Writes remove_living(const Document& document, const std::set<EntityId>& ids);

/// For a gesture on something that has been deleted meanwhile.
inline Refusal gone(const Document& document) {
  // Translators: {work} is "tree" or "scene", and {part} is "node" or "object". Either may be left out of any message.
  return Refusal{craft_of(document).worded(translatable("That is no longer in the {work}."))};
}

}  // namespace tandem
