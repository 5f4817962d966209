#pragma once

#include <map>
#include <optional>
#include <vector>

#include "conditions/rights.hpp"
#include "harness/client/editor/intents.hpp"
#include "tasks/document/document.hpp"

namespace tandem::pilot {

/// Builds a task's solution one gesture at a time. A team shares the branches of its first fork, or the top objects of
/// its scene, among the members whose roles let them build those.
class Builder {
 public:
  /// `team` has the rights of those who build together, and `share` is this member's index in it.
  Builder(const Document& solution, std::size_t share, std::vector<Rights> team);

  /// How many gestures this member's part takes, near enough to set a pace.
  std::size_t gestures() const;

  /// Empty when this member's part is built, or must wait for a partner's.
  std::optional<EditorIntent> next(const Document& mine) const;

  /// Whether everyone's part is there.
  bool complete(const Document& mine) const;

 private:
  /// A node or an object of the solution. Its type and position identify it, whoever builds it.
  struct Part {
    EntityId id;
    Point at;
    std::size_t share = 0;
    EntityId previous;  ///< The sibling before it, which must be there first for the order to come out right.
  };

  /// Of those who may build it, the one whose turn this is.
  std::size_t builder_of(const EntityId& id, std::size_t turn) const;
  std::optional<EditorIntent> clear(const Document& mine) const;
  std::optional<EditorIntent> prepare(const Document& mine) const;
  std::optional<EditorIntent> finish(const Document& mine) const;
  std::optional<EditorIntent> add(const Document& mine, const Part& part, const EntityId& parent) const;
  std::optional<EditorIntent> missing_setting(const Document& mine, const Part& part, const EntityId& built) const;
  /// Mine for each of the solution's parts and trees that I have.
  std::map<EntityId, EntityId> counterparts(const Document& mine) const;

  const Document& solution_;
  std::size_t share_;
  std::vector<Rights> team_;
  std::vector<Part> parts_;  ///< Level by level.
};

}  // namespace tandem::pilot
