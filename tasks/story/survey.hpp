#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "tasks/story/graph.hpp"

namespace tandem::story {

/// A story's graph and problems. After an edit it looks again only at the points that have changed.
class Survey {
 public:
  /// Call it with later and later revisions of one document.
  void follow(const Document& story);

  const Graph& graph() const { return graph_; }
  /// Errors first.
  const std::vector<Problem>& problems() const { return problems_; }
  /// The components that have lost their places.
  const std::vector<EntityId>& strays() const { return strays_; }
  /// The point, the person or the stray that a living component is under, or is. Null for anything else.
  const EntityId* top_of(const EntityId& id) const;

  /// All that is in a point, an indented line each, for those who see only the graph.
  const std::string& contents_of(const EntityId& point) const { return findings_.at(point).contents; }

 private:
  /// Of all that is under one top.
  struct Findings {
    std::string contents;
    std::vector<Problem> problems;
    std::vector<EntityId> succeeds;  ///< The points that its effects make succeed.
  };

  void examine(const Document& story, const EntityId& top);
  void gather(const Document& story);

  std::optional<std::uint64_t> revision_;
  Graph graph_;
  std::unordered_map<EntityId, EntityId> tops_;
  std::map<EntityId, Findings> findings_;
  std::vector<Problem> problems_;
  std::vector<EntityId> strays_;
};

}  // namespace tandem::story
