#include "tasks/story/survey.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "tasks/document/wording.hpp"
#include "tasks/story/slots.hpp"

namespace tandem::story {
namespace {

std::optional<Problem> problem_of_point(const Document& story, const Graph::Vertex& point, bool can_succeed) {
  const auto warning = [&](std::string summary, std::string fix) {
    return Problem{.entity = point.id, .summary = std::move(summary), .fix = std::move(fix)};
  };
  const auto name = [&] { return excerpt(title(story, point.id)); };
  if (point.id != start() && point.before.empty())
    return warning(tr("{} never becomes active.", name()), tr("Add an arc to it from another point."));
  if (!point.before.empty() && needs_of(story, point.id) > point.before.size())
    return warning(tr("{} waits for more points than lead to it.", name()),
                   tr("Add an arc to it, or lower its number."));
  if (!point.after.empty() && !can_succeed)
    return warning(tr("{} never succeeds, so the story stops there.", name()),
                   tr("Give it a cause with the effect Succeed point."));
  return std::nullopt;
}

/// As many as a tooltip has room for.
constexpr std::size_t most_listed = 20;

std::string line_of_contents(const Document& story, const EntityId& id) {
  std::string line = "\n";
  for (EntityId above = story.parent(id); !above.empty(); above = story.parent(above)) line += "   ";
  return line + (under_no(story, id) ? tr("No: {}", label(story, id)) : label(story, id));
}

}  // namespace

void Survey::follow(const Document& story) {
  // Taking back an unconfirmed edit can leave no trace of an entity.
  if (revision_ && story.revision_of({}) > *revision_) *this = {};
  std::set<EntityId> stale;
  bool graph_changed = false;
  for (const auto& [id, entity] : story.entities()) {
    if (revision_ && entity.revision <= *revision_) continue;
    graph_changed = graph_changed || id.is(kind::point) || id.is(kind::arc);
    if (!nests(id)) continue;
    if (const auto before = tops_.extract(id)) stale.insert(before.mapped());
    stale.insert(tandem::story::top_of(story, id));
  }
  revision_ = story.revision();
  if (graph_changed) graph_ = graph_of(story);
  for (const EntityId& top : stale) examine(story, top);
  gather(story);
}

const EntityId* Survey::top_of(const EntityId& id) const {
  const auto found = tops_.find(id);
  return found == tops_.end() ? nullptr : &found->second;
}

void Survey::examine(const Document& story, const EntityId& top) {
  findings_.erase(top);
  if (!story.living(top) || !story.parent(top).empty()) return;
  Findings found;
  std::size_t listed = 0;
  if (component_of(story, top) != nullptr) {
    found.problems.push_back({.entity = top,
                              .summary = tr("{} has lost its place, and is left out of the game.", label(story, top)),
                              .fix = tr("What held it was deleted. Move it or delete it.")});
  }
  for (const EntityId& id : subtree(story, top)) {
    tops_[id] = top;
    const Component* type = component_of(story, id);
    if (type == nullptr) continue;
    std::ranges::move(slot_problems(story, id), std::back_inserter(found.problems));
    if (++listed <= most_listed) found.contents += line_of_contents(story, id);
    if (type->id == "succeed" && top.is(kind::point))
      found.succeeds.push_back(filler_of(story, id, type->slots.front()));
  }
  if (listed > most_listed) found.contents += "\n…";
  findings_.emplace(top, std::move(found));
}

void Survey::gather(const Document& story) {
  problems_.clear();
  strays_.clear();
  std::vector<bool> can_succeed(graph_.points.size());
  for (const auto& [top, found] : findings_) {
    if (!top.is(kind::point) && !top.is(kind::object)) strays_.push_back(top);
    problems_.insert(problems_.end(), found.problems.begin(), found.problems.end());
    for (const EntityId& point : found.succeeds) {
      if (const auto number = graph_.numbers.find(point); number != graph_.numbers.end())
        can_succeed[number->second] = true;
    }
  }
  for (std::size_t number = 0; number < graph_.points.size(); ++number) {
    if (auto problem = problem_of_point(story, graph_.points[number], can_succeed[number]))
      problems_.push_back(*std::move(problem));
  }
  for (const EntityId& arc : graph_.dangling)
    problems_.push_back({.entity = arc,
                         .summary = tr("{} has lost one of its points.", label(story, arc)),
                         .fix = tr("Select it here, and delete it.")});
  std::ranges::stable_partition(problems_, [](const Problem& problem) { return problem.severity == Severity::error; });
}

}  // namespace tandem::story
