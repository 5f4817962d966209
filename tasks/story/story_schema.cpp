#include <algorithm>

#include "tasks/story/story_file.hpp"

namespace tandem::story {
namespace {

constexpr double longest_side_m = 100;

/// A key for each slot of the types of this kind. Where several have a slot of one name, it takes what any of them
/// does.
Schema component_schema(Kind kind, const std::vector<SchemaKey>& others) {
  using namespace schema;
  Names types;
  std::vector<SchemaKey> keys;
  for (const Component& type : components()) {
    if (kind_of(type) != kind) continue;
    types.push_back(type.id);
    for (const Slot& slot : type.slots) {
      auto key = std::ranges::find(keys, slot.id, &SchemaKey::name);
      if (key == keys.end()) {
        const Schema value = slot.accepts(Sort::choice)    ? word({})
                             : !slot.accepts(Sort::number) ? text()
                             : slot.whole                  ? whole_number(slot.min, slot.max)
                                                           : number(slot.min, slot.max);
        key = keys.insert(key, {slot.id, value});
      }
      key->value.words.insert(key->value.words.end(), slot.options.begin(), slot.options.end());
    }
  }
  if (types.size() > 1) keys.insert(keys.begin(), required("type", word(types)));
  keys.insert(keys.end(), others.begin(), others.end());
  return object(std::move(keys));
}

Schema steps_schema();
Schema lines_schema();

Schema steps() { return schema::named<steps_schema>("steps"); }
Schema lines() { return schema::named<lines_schema>("lines"); }

Schema steps_schema() {
  using namespace schema;
  return list(
      0, max_steps,
      component_schema(kind::step, {{"id", id(), "Of a description. A slot names it as $id. By default, its type."},
                                    {"name", text(), "The label of a description."},
                                    {"yes", steps()},
                                    {"no", steps()},
                                    {"do", steps()}}));
}

Schema causes_schema() { return schema::list(0, max_causes, component_schema(kind::cause, {{"do", steps()}})); }

Schema replies_schema() {
  return schema::list(0, max_lines, component_schema(kind::reply, {{"id", schema::id()}, {"lines", lines()}}));
}
Schema replies() { return schema::named<replies_schema>("replies"); }

Schema lines_schema() {
  return schema::list(0, max_lines, component_schema(kind::line, {{"id", schema::id()}, {"replies", replies()}}));
}

Schema scene_schema() {
  using namespace schema;
  const Schema metres = list(2, 2, number(0, longest_side_m));
  const Schema thing = object({required("type", word({sort_names.begin(), sort_names.begin() + object_sorts})),
                               {"name", text(), "What authors and players see. By default, its id."},
                               required("position", metres, "Of its middle, in metres from the top left."),
                               {"size", metres, "Of a wall, a door or an area."},
                               {"locked", flag(), "Of a door or a chest."},
                               {"hidden", flag(), "Until an effect makes it appear, or gives it to someone."}});
  return object({{"size", list(2, 2, number(4, longest_side_m)), "In metres."},
                 {"objects", map(thing), R"(By id. One is the person "player".)"}});
}

Schema whole_story() {
  using namespace schema;
  const Schema causes = named<causes_schema>("causes");
  const Schema point = object({required("id", id()),
                               {"name", text()},
                               {"after", list(0, max_points, text()), "The ids of the points that lead to it."},
                               {"needs", whole_number(1, max_points), "How many of those must succeed.", 1.0},
                               {"causes", causes}});
  return object({{"scene", scene_schema()},
                 {"dialogue", map(object({{"lines", lines()}})), "By the id of a person."},
                 {"points", list(1, max_points, point), "The story starts at the first."},
                 {"loose", object({{"causes", causes}, {"steps", steps()}, {"lines", lines()}, {"replies", replies()}}),
                  "What lost its place when one author deleted what another was adding to."}});
}

}  // namespace

const Schema& story_schema() {
  static const Schema all = whole_story();
  return all;
}

const char* list_key(const Document& story, const EntityId& parent, bool no) {
  if (parent.is(kind::point)) return "causes";
  if (parent.is(kind::line)) return "replies";
  if (parent.is(kind::object) || parent.is(kind::reply)) return "lines";
  if (story.get<std::string>(parent, field::type) != "question") return "do";
  return no ? "no" : "yes";
}

}  // namespace tandem::story
