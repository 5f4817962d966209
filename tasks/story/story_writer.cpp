#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "tasks/document/entity_writer.hpp"
#include "tasks/story/graph.hpp"
#include "tasks/story/keys.hpp"
#include "tasks/story/slots.hpp"
#include "tasks/story/story_file.hpp"

namespace tandem::story {
namespace {

class StoryWriter {
 public:
  explicit StoryWriter(const Document& story) : story_{story}, keys_{story} {}

  Json all() const {
    Json json{{"format", 1}};
    if (story_.living(scene())) json["scene"] = scene_json();
    for (const EntityId& person : story_.all(kind::object)) {
      if (story_.child_count(person) > 0) add_lists(json["dialogue"][keys_.of(person)], person);
    }
    const Graph graph = graph_of(story_);
    for (const Graph::Vertex& point : graph.points) json["points"].push_back(point_json(graph, point));
    for (const auto& [key, kind] : loose_lists) {
      for (const EntityId& id : loose(story_, kind)) json["loose"][key].push_back(component_json(id));
    }
    return json;
  }

 private:
  Json scene_json() const {
    Json json{{"size", value_json(story_.read(scene(), field::size))}};
    for (const EntityId& object : story_.all(kind::object)) {
      Json& entry = json["objects"][keys_.of(object)];
      add_fields(entry, story_, object, {field::type, field::name, field::size, field::locked, field::hidden});
      entry[field::position] = value_json(story_.read(object, field::position));
    }
    return json;
  }

  Json point_json(const Graph& graph, const Graph::Vertex& point) const {
    Json json{{"id", keys_.of(point.id)}};
    add_fields(json, story_, point.id, {field::name});
    for (const std::size_t before : point.before) json["after"].push_back(keys_.of(graph.points[before].id));
    if (needs_of(story_, point.id) > 1) json["needs"] = needs_of(story_, point.id);
    add_lists(json, point.id);
    return json;
  }

  /// Empty for what has been deleted, and for what a file cannot name from here. Such a slot is wrong anyway.
  std::string filler_key(const EntityId& holder, const EntityId& filler) const {
    if (filler.is(kind::implicit)) return fmt::format("${}", filler.key());
    std::string key = keys_.of(filler);
    if (!filler.is(kind::step) || key.empty()) return key;
    const bool together =
        cause_of(story_, holder) == cause_of(story_, filler) && top_of(story_, holder) == top_of(story_, filler);
    return together ? "$" + key : "";
  }

  Json component_json(const EntityId& id) const {
    const Component& type = *component_of(story_, id);
    Json json = Json::object();
    if (type.family != Family::speech) json["type"] = type.id;
    if (type.family == Family::speech || (type.yields && keys_.of(id) != type.id)) json["id"] = keys_.of(id);
    if (type.family == Family::description) add_fields(json, story_, id, {field::name});
    for (const Slot& slot : type.slots) {
      Value value =
          slot.names() ? Value{filler_key(id, filler_of(story_, id, slot))} : story_.read(id, cell_of(type, slot));
      if (auto* number = std::get_if<double>(&value))
        *number = std::clamp(slot.whole ? std::round(*number) : *number, slot.min, slot.max);
      if (value != Value{std::string{}}) json[slot.id] = value_json(value);
    }
    add_lists(json, id);
    return json;
  }

  void add_lists(Json& json, const EntityId& parent) const {
    for (const bool no : {false, true}) {
      for (const EntityId& child : section_of(story_, parent, no))
        json[list_key(story_, parent, no)].push_back(component_json(child));
    }
  }

  const Document& story_;
  Keys keys_;
};

}  // namespace

std::string write_story(const Document& story) { return file_text(StoryWriter{story}.all()); }

}  // namespace tandem::story
