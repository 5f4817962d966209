#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tasks/craft/builder.hpp"
#include "tasks/document/rights.hpp"

namespace tandem {

/// Builds a solution whose parts have types and hang under one another. A team shares the branches of its first fork,
/// or its top parts, among the members whose roles let them build those.
class ForestBuilder : public Builder {
 public:
  std::size_t gestures() const final;
  std::optional<BuildStep> next(const Document& mine, const NewId& new_id) const final;
  bool complete(const Document& mine) const final;

 protected:
  /// The forest to build. A part's type and position identify it, whoever builds it.
  struct Forest {
    Kind part{};
    std::string position;  ///< The field.
    std::map<EntityId, Point> positions;
    std::vector<EntityId> holders;  ///< What the top parts hang under; an empty id for nothing.
  };
  ForestBuilder(const Document& solution, std::size_t member, std::vector<Rights> team, Forest forest);

  /// Makes a part of the solution under a parent of mine. Empty if that must wait.
  virtual std::optional<BuildStep> add(const Document& mine, const EntityId& part, Point at, const EntityId& parent,
                                       const NewId& new_id) const = 0;
  /// Deletes one of the start's parts, or leaves it. `wanted` says whether it matches one of the solution's.
  virtual std::optional<BuildStep> clear(const Document& mine, const EntityId& part, bool wanted) const = 0;
  /// What comes before the parts, and after them.
  virtual std::optional<BuildStep> prepare(const Document& /*mine*/) const { return std::nullopt; }
  virtual std::optional<BuildStep> finish(const Document& /*mine*/) const { return std::nullopt; }

  const Document& solution() const { return solution_; }
  Rights rights() const { return team_[member_]; }
  static BuildStep setting(const EntityId& entity, const std::string& field, Value value);

 private:
  struct Part {
    EntityId id;
    std::size_t member = 0;
    EntityId previous;  ///< The sibling before it, which must be there first for the order to come out right.
  };
  using Counterparts = std::map<EntityId, EntityId>;

  bool is_setting(const std::string& name) const { return name != field::place && name != forest_.position; }
  /// Of those who may build it, the one whose turn this is.
  std::size_t builder_of(const EntityId& id, std::size_t turn) const;
  std::optional<BuildStep> groundwork(const Document& mine, const Counterparts& built) const;
  std::optional<BuildStep> missing_setting(const Document& mine, const Part& part, const EntityId& built) const;
  /// Mine for each of the solution's parts and holders that I have.
  Counterparts counterparts(const Document& mine) const;

  const Document& solution_;
  std::size_t member_;
  std::vector<Rights> team_;
  Forest forest_;
  std::vector<Part> parts_;  ///< Level by level.
};

}  // namespace tandem
