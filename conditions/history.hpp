#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "conditions/transaction.hpp"

namespace tandem {

/// A transaction that changed something.
struct Version {
  Cause cause = Cause::edit;
  Stamp stamp;
  Changes changes;
};

/// A branch's versions, and what each author can undo. Version 0 is the starting tree.
class History {
 public:
  /// Adds what a transaction changed. One that changed nothing makes no version, though an undo or redo is spent.
  void record(Version version);
  /// Takes back the latest call of `record`, for a client that shows its outbox on top of what is confirmed.
  void unrecord();

  const std::vector<Version>& versions() const { return versions_; }

  /// The writes that revert the author's latest transaction where its cells still hold what it left, or merge. That may
  /// be nowhere. Empty if the author has nothing left to undo.
  std::optional<Writes> undo(const Document& head, Author author) const;
  std::optional<Writes> redo(const Document& head, Author author) const;
  /// The version that a transaction of this cause would revert. Null unless it is an undo or a redo that has one.
  const Version* reverted_by(Cause cause, Author author) const;
  bool can_undo(Author author) const;
  bool can_redo(Author author) const;

  /// The document as it was after this many versions.
  Document at(const Document& head, std::size_t version) const;
  /// The writes that make the head read as it did then.
  Writes restore(const Document& head, std::size_t version) const;

 private:
  /// The tops of an author's two stacks, as version numbers; 0 is an empty stack.
  struct Stacks {
    std::size_t undo = 0;
    std::size_t redo = 0;
  };

  struct Link {
    std::size_t beneath = 0;  ///< The version under this one on its stack.
    std::size_t joined = 0;   ///< The one that this goes on from, and that is undone with it.
  };
  /// What one call of `record` replaced.
  struct Step {
    Author author = nobody;
    Stacks stacks;
    std::size_t version_count = 0;
  };

  Stacks stacks_of(Author author) const;
  std::optional<Writes> revert(const Document& head, std::size_t version) const;

  std::vector<Version> versions_;
  std::vector<Link> links_{Link{0, 0}};  ///< By version number. The stacks are linked so that `unrecord` is cheap.
  std::map<Author, Stacks> stacks_;
  std::vector<Step> steps_;
};

/// "Added Wait". `after` is the document at that version or later.
std::string sentence(const Version& version, const Document& after);

}  // namespace tandem
