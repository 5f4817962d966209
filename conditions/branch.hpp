#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "conditions/transaction.hpp"

namespace tandem {

/// A document with the state of it that partners may see: its latest without errors.
class Branch {
 public:
  /// What one transaction did.
  struct Outcome {
    Changes changes;
    Writes published;  ///< The cells that changed in the published state; none while an error holds it back.
  };

  /// With no gate, as in `live`, every state is published, errors and all.
  explicit Branch(Document start, bool gated = true);

  /// Takes this as its published state, as one does that an error holds back.
  void hold_back_at(Document published);

  Outcome apply(std::span<const Write> writes, const Stamp& stamp);
  void share_cells_with(const Branch& other) { head_.share_cells_with(other.head_); }

  const Document& head() const { return head_; }
  const Document& published() const { return published_ ? *published_ : head_; }
  /// Whether an error keeps the published state behind the head.
  bool held_back() const { return !errors_.empty(); }

 private:
  void check(const EntityId& id);
  Writes publish(const Changes& changes);

  bool gated_;
  Document head_;
  std::optional<Document> published_;  ///< The head stands for it, until the branch has its first error.
  std::set<EntityId> errors_;
  std::set<std::pair<EntityId, std::string>> unpublished_;
};

}  // namespace tandem
