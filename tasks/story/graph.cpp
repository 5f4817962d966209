#include "tasks/story/graph.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace tandem::story {
namespace {

void give_rows(Graph& graph, const std::vector<std::size_t>& column) {
  std::vector<std::pair<double, std::size_t>> wanted;
  for (const std::size_t number : column) {
    const std::vector<std::size_t>& before = graph.points[number].before;
    double sum = 0;
    for (const std::size_t one : before) sum += static_cast<double>(graph.points[one].row);
    wanted.emplace_back(before.empty() ? 0 : sum / static_cast<double>(before.size()), number);
  }
  std::ranges::sort(wanted);
  std::size_t free = 0;
  for (const auto& [row, number] : wanted) {
    graph.points[number].row = std::max(free, static_cast<std::size_t>(row));
    free = graph.points[number].row + 1;
  }
}

/// Column by column, as in Kahn (1962).
void arrange(Graph& graph) {
  std::vector<std::size_t> awaited;
  std::vector<std::size_t> column;
  for (const Graph::Vertex& point : graph.points) {
    if (point.before.empty()) column.push_back(awaited.size());
    awaited.push_back(point.before.size());
  }
  for (std::size_t depth = 0; !column.empty(); ++depth) {
    give_rows(graph, column);
    for (const std::size_t number : std::exchange(column, {})) {
      graph.points[number].column = depth;
      std::ranges::copy_if(graph.points[number].after, std::back_inserter(column),
                           [&](std::size_t next) { return --awaited[next] == 0; });
    }
  }
}

}  // namespace

Graph graph_of(const Document& story) {
  Graph graph;
  for (const EntityId& point : in_order_made(story, kind::point)) {
    graph.numbers.emplace(point, graph.points.size());
    graph.points.push_back({.id = point});
  }
  for (const EntityId& arc : story.all(kind::arc)) {
    const Ends ends = ends_of(story, arc);
    const auto from = graph.numbers.find(ends.from);
    const auto to = graph.numbers.find(ends.to);
    if (from == graph.numbers.end() || to == graph.numbers.end()) {
      graph.dangling.push_back(arc);
      continue;
    }
    graph.arcs.push_back({arc, from->second, to->second});
    std::vector<std::size_t>& after = graph.points[from->second].after;
    if (!std::ranges::binary_search(after, to->second))
      after.insert(std::ranges::lower_bound(after, to->second), to->second);
  }
  for (std::size_t number = 0; number < graph.points.size(); ++number) {
    for (const std::size_t next : graph.points[number].after) graph.points[next].before.push_back(number);
  }
  arrange(graph);
  return graph;
}

}  // namespace tandem::story
