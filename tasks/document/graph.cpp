#include "tasks/document/graph.hpp"

#include <algorithm>
#include <unordered_map>

#include "tasks/document/kinds.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {
namespace {

std::vector<EntityId> arcs_with(const Document& document, Kind arcs, const char* end, const EntityId& id) {
  std::vector<EntityId> found = document.users(id);
  std::erase_if(found,
                [&](const EntityId& one) { return !one.is(arcs) || document.get<std::string>(one, end) != id.text; });
  return found;
}

/// The part of a graph that can be reached from some of its vertices, which are numbered in the order found.
struct Subgraph {
  struct Link {
    EntityId arc;
    std::size_t to = 0;
  };

  Subgraph(const Document& document, Kind arcs, std::span<const EntityId> starts) {
    for (const EntityId& start : starts) number_of(start);
    while (links.size() < vertices.size()) {
      std::vector<Link> leaving;
      for (const EntityId& arc : arcs_from(document, arcs, vertices[links.size()]))
        leaving.push_back({arc, number_of(ends_of(document, arc).to)});
      links.push_back(std::move(leaving));
    }
  }

  std::size_t number_of(const EntityId& vertex) {
    const auto [entry, fresh] = numbers.try_emplace(vertex, vertices.size());
    if (fresh) vertices.push_back(vertex);
    return entry->second;
  }

  std::vector<EntityId> vertices;
  std::unordered_map<EntityId, std::size_t> numbers;
  std::vector<std::vector<Link>> links;  ///< By the vertex that they leave.
};

using Successors = std::vector<std::vector<std::size_t>>;

bool leads(const Successors& graph, std::size_t from, std::size_t to) {
  std::vector<bool> seen(graph.size());
  for (std::vector waiting{from}; !waiting.empty();) {
    const std::size_t at = waiting.back();
    waiting.pop_back();
    if (at == to) return true;
    if (seen[at]) continue;
    seen[at] = true;
    waiting.insert(waiting.end(), graph[at].begin(), graph[at].end());
  }
  return false;
}

}  // namespace

Ends ends_of(const Document& document, const EntityId& arc) {
  return {{document.get<std::string>(arc, field::from)}, {document.get<std::string>(arc, field::to)}};
}

std::vector<EntityId> arcs_from(const Document& document, Kind arcs, const EntityId& id) {
  return arcs_with(document, arcs, field::from, id);
}

std::vector<EntityId> arcs_to(const Document& document, Kind arcs, const EntityId& id) {
  return arcs_with(document, arcs, field::to, id);
}

std::set<EntityId> downstream(const Document& document, Kind arcs, const EntityId& id) {
  const Subgraph reached{document, arcs, {&id, 1}};
  return {reached.vertices.begin(), reached.vertices.end()};
}

Writes without_cycles(const Document& document, std::span<const EntityId> written) {
  std::vector<EntityId> heads;
  for (const EntityId& arc : written) heads.push_back(ends_of(document, arc).to);
  const Subgraph reached{document, find_kind(written.front())->kind, heads};
  Successors kept(reached.vertices.size());
  for (std::size_t vertex = 0; vertex < kept.size(); ++vertex) {
    for (const auto& [arc, to] : reached.links[vertex]) {
      if (!std::ranges::binary_search(written, arc)) kept[vertex].push_back(to);
    }
  }
  std::vector<EntityId> closing;
  for (const EntityId& arc : written) {
    const auto [from, to] = ends_of(document, arc);
    const auto tail = reached.numbers.find(from);
    if (tail == reached.numbers.end()) continue;  // No new arc leads there, so it is in no cycle.
    if (leads(kept, reached.numbers.at(to), tail->second)) {
      closing.push_back(arc);
    } else {
      kept[tail->second].push_back(reached.numbers.at(to));
    }
  }
  return remove(closing);
}

}  // namespace tandem
