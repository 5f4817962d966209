#include "tasks/story/story_slips.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/story/graph.hpp"
#include "tasks/story/slots.hpp"
#include "tasks/story/story_edits.hpp"
#include "tasks/story/story_file.hpp"

namespace tandem::story {
namespace {

/// Of a slot that could hold a thousand points, only so many others are tried.
constexpr std::size_t most_fillers = 8;

std::vector<Value> other_values(const Document& story, const EntityId& id, const Slot& slot, const Value& held) {
  std::vector<Value> values{slot.options.begin(), slot.options.end()};
  if (const auto* number = std::get_if<double>(&held))
    values.emplace_back(*number * 2 <= slot.max ? *number * 2 : slot.min);
  if (slot.accepts(Sort::text)) values.emplace_back(std::string{"other words"});
  if (slot.optional) values.emplace_back(std::string{});
  for (const EntityId& filler : slot.names() && (!slot.optional || held != Value{std::string{}})
                                    ? fillers_for(story, id, slot)
                                    : std::vector<EntityId>{}) {
    if (values.size() < most_fillers) values.emplace_back(filler.text);
  }
  std::erase(values, held);
  return values;
}

NearMisses component_slips(const Document& story, const EntityId& id) {
  const Component& type = *component_of(story, id);
  NearMisses slips{{.change = "removed", .writes = remove(subtree(story, id))}};
  if (type.family == Family::control)
    slips.push_back({.change = "replaced by what it holds", .writes = delete_part(story, id)});
  for (const Slot& slot : type.slots) {
    const std::string cell = cell_of(type, slot);
    for (const Value& value : other_values(story, id, slot, story.read(id, cell))) {
      const std::string words = as_shown(story, id, cell, value);
      slips.push_back({fmt::format("{} to", slot.id), words.empty() ? "nothing" : words, set_field(id, cell, value)});
    }
  }
  return slips;
}

void add_slips_under(const Document& story, const EntityId& parent, const std::string& place, NearMisses& misses) {
  for (const bool no : {false, true}) {
    for (std::size_t index = 0; const EntityId& child : section_of(story, parent, no)) {
      const std::string own = fmt::format("{}.{}[{}]", place, list_key(story, parent, no), index++);
      add_misses(misses, label(story, child), own, component_slips(story, child));
      add_slips_under(story, child, own, misses);
    }
  }
}

NearMisses point_slips(const Document& story, const Graph::Vertex& point) {
  NearMisses slips;
  for (const EntityId& arc : arcs_to(story, kind::arc, point.id))
    slips.push_back({"no longer after", title(story, ends_of(story, arc).from), delete_part(story, arc)});
  for (std::size_t needs = 1; needs <= point.before.size(); ++needs) {
    if (needs != needs_of(story, point.id))
      slips.push_back(
          {"needs to", std::to_string(needs), set_field(point.id, field::needs, static_cast<double>(needs))});
  }
  return slips;
}

}  // namespace

NearMisses story_slips(const Document& solution) {
  NearMisses misses;
  for (std::size_t index = 0; const Graph::Vertex& point : graph_of(solution).points) {
    const std::string place = fmt::format("points[{}]", index++);
    add_misses(misses, title(solution, point.id), place, point_slips(solution, point));
    add_slips_under(solution, point.id, place, misses);
  }
  for (const EntityId& person : solution.all(kind::object))
    add_slips_under(solution, person, fmt::format("dialogue.{}", person.key()), misses);
  return misses;
}

}  // namespace tandem::story
