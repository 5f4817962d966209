#pragma once

#include <optional>
#include <vector>

#include "harness/client/editor_intents.hpp"

namespace tandem::pilot {

/// Builds a task's solution one gesture at a time, sharing the branches of its first fork among a team.
class Builder {
 public:
  /// `share` is this member's number, from 0, among the `shares` who build together.
  Builder(const Document& solution, std::size_t share, std::size_t shares);

  /// How many gestures this member's part takes, near enough to set a pace.
  std::size_t gestures() const;

  /// Empty when this member's part is built, or must wait for a partner's.
  std::optional<EditorIntent> next(const Document& mine) const;

  /// Whether everyone's part is there.
  bool complete(const Document& mine) const;

 private:
  /// A node of the solution. Its position is unique, so it identifies the node whoever builds it.
  struct Part {
    EntityId id;
    Point at;
    std::size_t share = 0;
    EntityId previous;  ///< The sibling before it, which must be there first for the order to come out right.
  };

  std::optional<EditorIntent> prepare(const Document& mine) const;
  std::optional<EditorIntent> missing_setting(const Document& mine, const Part& part, const EntityId& built) const;
  /// My node for each of the solution's nodes and trees that I have.
  std::map<EntityId, EntityId> counterparts(const Document& mine) const;

  const Document& solution_;
  std::size_t share_;
  std::vector<Part> parts_;  ///< Level by level.
};

}  // namespace tandem::pilot
