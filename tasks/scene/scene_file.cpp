#include "tasks/scene/scene_file.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tasks/document/entity_writer.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/scene/poses.hpp"

namespace tandem {
namespace {

class SceneReader {
 public:
  explicit SceneReader(EntityReader& reader) : reader_{reader} {}

  void read(const Json& json, const FilePath& path) {
    if (!reader_.read_entity(ground(), json, path, {"objects"})) return;
    if (as_point(ground_size(reader_.document)) != reader_.document.get<Point>(ground(), field::size)) {
      reader_.mistake(path / field::size, "The ground cannot have this size.",
                      fmt::format("Make each side from {} to {} m.", min_ground_m, max_ground_m));
    }
    read_objects(list_in(json, "objects", path), path / "objects", {});
  }

 private:
  /// Empty if the key is absent, or is no list.
  const Json& list_in(const Json& json, const char* key, const FilePath& path) {
    static const Json none = Json::array();
    return json.contains(key) && reader_.expect(json[key].is_array(), json[key], path / key, "a list") ? json[key]
                                                                                                       : none;
  }

  void read_objects(const Json& list, const FilePath& path, const EntityId& parent) {
    for (std::size_t index = 0; index < list.size() && objects_ <= max_objects; ++index) {
      const EntityId id = EntityId::counted(kind::object, 0, ++objects_);
      if (objects_ > max_objects) {
        reader_.mistake({"scene"}, fmt::format("The scene has more than {} objects.", max_objects), "Remove some.");
      } else if (reader_.read_entity(id, list[index], path[index], {"children", "notes"})) {
        if (!parent.empty()) reader_.put(id, field::place, Place{parent, spaced_key(index, list.size(), id)});
        read_parts(list[index], path[index], id);
      }
    }
  }

  void read_parts(const Json& json, const FilePath& path, const EntityId& object) {
    const Prefab& prefab = prefab_of(reader_.document, object);
    const auto& position = reader_.document.get<Point>(object, field::position);
    if (distance(as_vec(position), as_vec(pose_of(reader_.document, object).position)) > thinnest_m)
      reader_.mistake(path / field::position, "This is off the ground.",
                      R"(Keep it between [0, 0] and the scene's "size".)");
    const Json& notes = list_in(json, "notes", path);
    for (std::size_t index = 0; index < notes.size(); ++index) {
      const EntityId note = EntityId::counted(kind::note, 0, ++notes_);
      if (reader_.read_entity(note, notes[index], (path / "notes")[index]))
        reader_.put(note, field::about, object.text);
    }
    const Json& children = list_in(json, "children", path);
    if (prefab.holds_objects()) {
      read_objects(children, path / "children", object);
    } else if (!children.empty()) {
      reader_.mistake(path / "children", fmt::format("{} takes no children.", prefab.name), "Put them in a group.");
    }
  }

  EntityReader& reader_;
  std::uint32_t objects_ = 0;
  std::uint32_t notes_ = 0;
};

Json object_json(const Document& document, const EntityId& object) {
  Json json = Json::object();
  add_fields(json, document, object, {field::type, field::name, field::position, field::rotation, field::scale});
  for (const EntityId& note : notes_on(document, object))
    add_fields(json["notes"].emplace_back(), document, note, {field::text, field::resolved});
  for (const EntityId& child : document.children(object)) json["children"].push_back(object_json(document, child));
  return json;
}

}  // namespace

Json scene_json(const Document& document) {
  Json json = Json::object();
  add_fields(json, document, ground(), {field::size});
  json["objects"] = Json::array();
  for (const EntityId& top : loose(document, kind::object)) json["objects"].push_back(object_json(document, top));
  return json;
}

void read_scene(EntityReader& reader, const Json& json, const FilePath& path) { SceneReader{reader}.read(json, path); }

}  // namespace tandem
