#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/fields.hpp"
#include "support/text.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/story/slots.hpp"
#include "tasks/story/story_file.hpp"

namespace tandem::story {
namespace {

/// Finding what each unknown id was meant to be is slow.
constexpr std::size_t most_suggestions = 50;

using Ids = std::map<std::string, EntityId, std::less<>>;

class StoryReader {
 public:
  Document read(const Field& top) && {
    put(start(), field::deleted, false);
    read_scene(top["scene"].object());
    for (const auto& [person, entry] : top["dialogue"].entries()) {
      const EntityId speaker = find(objects_, person, entry, "an object of the scene");
      if (speaker.empty()) continue;
      if (sort_of_object(story_, speaker) != Sort::person)
        entry.report("Only a person has a dialogue.", "Move it to one, or remove it.");
      read_list(entry.object()["lines"], speaker, kind::line, 1);
    }
    std::vector<Field> opened;
    for (const Field& entry : top["points"].list()) opened.push_back(entry.object());
    for (std::uint32_t number = 0; number < opened.size(); ++number) read_point(opened[number], number);
    const Field unplaced = top["loose"].object();
    for (const auto& [key, kind] : loose_lists) read_list(unplaced[key], {}, kind, 1);
    for (const Naming& naming : namings_) fill(naming);
    read_arcs(opened);
    return std::move(story_);
  }

 private:
  /// A slot, which can be filled once all that it may name has been read.
  struct Naming {
    EntityId holder;
    const Slot* slot = nullptr;
    Field field;
  };

  void put(const EntityId& id, const std::string& cell, Value value) {
    story_.put(id, cell, Cell{.value = std::move(value)});
  }

  void put_text(const EntityId& id, const std::string& cell, const Field& entry) {
    const std::string text = entry.text();
    if (character_count(text) > max_text)
      entry.report(fmt::format("The text is longer than {} characters.", max_text), "Shorten it.");
    if (!text.empty()) put(id, cell, text);
  }

  void put_metres(const EntityId& id, const char* cell, const Field& entry) {
    const std::vector<Field> both = entry.list();
    if (!both.empty()) put(id, cell, Point{both[0].number().value_or(0), both[1].number().value_or(0)});
  }

  /// Empty, with a mistake, if the story has as many of the kind as it may.
  EntityId create(Kind kind, const Field& entry) {
    EntityId id = EntityId::counted(kind, 0, ++counter_);
    if (!at_limit(story_, id)) return put(id, field::deleted, false), id;
    if (full_.insert(kind).second)
      entry.report(fmt::format("A story may have {}.", how_many(*find_kind(id), find_kind(id)->most)), "Remove some.");
    return {};
  }

  static void declare(Ids& ids, const std::string& key, const EntityId& id, const Field& entry) {
    if (!key.empty() && !ids.emplace(key, id).second)
      entry.report(fmt::format(R"(The id "{}" is used twice.)", key), R"(Give each its own "id".)");
  }

  EntityId find(const Ids& ids, const std::string& key, const Field& entry, std::string_view what) {
    if (const auto found = ids.find(key); found != ids.end()) return found->second;
    entry.report(fmt::format(R"("{}" is not {}.)", excerpt(key), what),
                 ++unknown_ > most_suggestions ? "Correct it." : suggestion(key, keys_of(ids)));
    return {};
  }

  void read_scene(const Field& entry) {
    if (!entry) return;
    put(scene(), field::deleted, false);
    put_metres(scene(), field::size, entry["size"]);
    const auto objects = entry["objects"].entries();
    if (objects.size() > max_objects) {
      entry["objects"].report(fmt::format("A scene may have {} objects.", max_objects), "Remove some.");
      return;
    }
    for (const auto& [key, object] : objects) read_object(key, object.object());
    const EntityId player = EntityId::named(kind::object, player_key);
    if (!story_.living(player) || sort_of_object(story_, player) != Sort::person)
      entry.report("The scene has no player.",
                   R"(Add "player": {"type": "person", "position": [1, 1]} to its objects.)");
  }

  void read_object(const std::string& key, const Field& entry) {
    if (!valid_name(key)) {
      entry.report(fmt::format(R"("{}" cannot be an id.)", excerpt(key)),
                   "Use 1 to 64 letters, digits and underscores.");
      return;
    }
    const EntityId id = objects_[key] = EntityId::named(kind::object, key);
    const Sort sort = entry.required("type").choice("a type of object", Sort::person);
    put(id, field::deleted, false);
    put(id, field::type, std::string{name_of(sort)});
    put_text(id, field::name, entry["name"]);
    put_metres(id, field::position, entry.required("position"));
    put_metres(id, field::size, entry["size"]);
    for (const char* flag : {field::locked, field::hidden}) {
      if (entry[flag].flag()) put(id, flag, true);
    }
    if (entry["locked"] && sort != Sort::door && sort != Sort::chest)
      entry["locked"].report("Only a door or a chest can be locked.", "Remove it.");
    const auto& at = story_.get<Point>(id, field::position);
    const auto& ground = story_.get<Point>(scene(), field::size);
    if (at.x > ground.x || at.y > ground.y)
      entry["position"].report("This is off the ground.", R"(Keep it between [0, 0] and the scene's "size".)");
  }

  void read_point(const Field& entry, std::uint32_t number) {
    const EntityId id = EntityId::counted(kind::point, 0, number);
    put(id, field::deleted, false);
    declare(points_, entry.required("id").id(), id, entry["id"]);
    put_text(id, field::name, entry["name"]);
    if (const auto needs = entry["needs"].number()) put(id, field::needs, *needs);
    read_list(entry["causes"], id, kind::cause, 2);
  }

  void read_arcs(const std::vector<Field>& points) {
    std::map<EntityId, Field> arcs;
    for (std::uint32_t number = 0; number < points.size(); ++number) {
      for (const Field& entry : points[number]["after"].list()) {
        const EntityId from =
            entry.is_text() ? find(points_, entry.text(), entry, "the id of a point") : EntityId{entry.text()};
        const EntityId arc = from.empty() ? from : create(kind::arc, entry);
        if (arc.empty()) continue;
        put(arc, field::from, from.text);
        put(arc, field::to, EntityId::counted(kind::point, 0, number).text);
        arcs.emplace(arc, entry);
      }
    }
    if (arcs.empty()) return;
    for (const Write& closing : without_cycles(story_, story_.all(kind::arc))) {
      arcs.at(closing.entity)
          .report("This makes a cycle, and a story may have none.", "Remove it, or another arc of the cycle.");
      put(closing.entity, field::deleted, true);
    }
  }

  /// `depth` is that of its entries. They go after any that the parent has.
  void read_list(const Field& list, const EntityId& parent, Kind kind, std::size_t depth, bool no = false) {
    const std::vector<Field> entries = list.list();
    if (!entries.empty() && depth > max_depth) {
      list.report(fmt::format("This is nested more than {} deep.", max_depth), "Flatten it.");
      return;
    }
    std::string key = story_.child_count(parent) == 0 ? "" : key_of(story_, story_.children(parent).back());
    for (const Field& entry : entries) {
      const Field object = entry.object();
      const Component* type = type_in(object, kind);
      const EntityId id = type != nullptr ? create(kind, object) : EntityId{};
      if (id.empty()) continue;
      key = key_between(key, "", id);
      put(id, field::type, type->id);
      put(id, field::place, parent.empty() ? Place{} : Place{parent, key});
      if (kind == kind::step) put(id, field::otherwise, no);
      read_component(object, id, *type, depth);
    }
  }

  static const Component* type_in(const Field& object, Kind kind) {
    if (!object) return nullptr;
    if (kind == kind::line || kind == kind::reply) return find_component(kind == kind::line ? "line" : "reply");
    const Field type = object.required("type");
    return type.one_of(kind == kind::cause ? "a cause" : "an effect, a description or a control")
               ? find_component(type.text())
               : nullptr;
  }

  void read_component(const Field& entry, const EntityId& id, const Component& type, std::size_t depth) {
    Names keys = ids_of(type.slots);
    if (type.family == Family::speech) declare(lines_, entry[keys.emplace_back("id")].id(), id, entry["id"]);
    if (type.family == Family::description) {
      declare(labels_in(id), "$" + (entry[keys.emplace_back("id")] ? entry["id"].id() : type.id), id, entry);
      put_text(id, field::name, entry[keys.emplace_back("name")]);
    }
    for (const Slot& slot : type.slots) read_slot(entry[slot.id], id, type, slot);
    if (room(story_, id) > 0) {
      const Kind held = find_kind(id)->holds.front();
      read_list(entry[keys.emplace_back(list_key(story_, id, false))], id, held, depth + 1);
      if (type.id == "question") read_list(entry[keys.emplace_back("no")], id, held, depth + 1, true);
    }
    // The schema has the keys of every type, and has reported any that is none of those.
    for (const auto& [key, value] : entry.entries()) {
      if (key != "type" && std::ranges::count(keys, key) == 0 && is_key_of_some_type(key))
        value.report(fmt::format(R"("{}" has no "{}".)", type.id, key), suggestion(key, keys));
    }
  }

  static bool is_key_of_some_type(const std::string& key) {
    const auto has_it = [&](const Component& type) { return std::ranges::count(ids_of(type.slots), key) > 0; };
    return std::ranges::count(Names{"id", "name", "yes", "no", "do"}, key) > 0 ||
           std::ranges::any_of(components(), has_it);
  }

  void read_slot(const Field& entry, const EntityId& id, const Component& type, const Slot& slot) {
    const std::string cell = cell_of(type, slot);
    if (slot.accepts(Sort::number)) {
      if (const auto number = entry.number()) put(id, cell, *number);
    } else if (slot.accepts(Sort::choice)) {
      if (const auto index = entry.one_of({slot.options.begin(), slot.options.end()}, "a choice here"))
        put(id, cell, slot.options[*index]);
    } else if (!slot.names()) {
      put_text(id, cell, entry);
    } else if (!entry.text().empty()) {
      namings_.push_back({id, &slot, entry});
    }
  }

  /// With its cause's implicit objects.
  Ids& labels_in(const EntityId& step) {
    const EntityId cause = cause_of(story_, step);
    const Ids implicit{{"$actor", EntityId::named(kind::implicit, "actor")},
                       {"$subject", EntityId::named(kind::implicit, "subject")}};
    return labels_.try_emplace(cause.empty() ? top_of(story_, step) : cause, implicit).first->second;
  }

  void fill(const Naming& naming) {
    const auto& [holder, slot, entry] = naming;
    const std::string key = entry.text();
    const bool labelled = holder.is(kind::step) && (key.starts_with('$') || slot->accepts(Sort::answer));
    const EntityId filler = slot->accepts(Sort::point)  ? find(points_, key, entry, "the id of a point")
                            : slot->accepts(Sort::line) ? find(lines_, key, entry, "the id of a line or a reply")
                            : labelled
                                ? find(labels_in(holder), key, entry, "a label or an implicit object of this cause")
                                : find(objects_, key, entry, "an object of the scene");
    if (filler.empty()) return;
    const std::string cell = cell_of(*component_of(story_, holder), *slot);
    if (is_any_of(filler, find_field(holder, cell)->refers_to)) {
      put(holder, cell, filler.text);
      return;
    }
    entry.report(fmt::format(R"("{}" is of the wrong type.)", key),
                 fmt::format("The slot takes: {}.", sorts_in_words(slot->takes)));
  }

  Document story_;
  std::uint32_t counter_ = 0;
  Ids objects_;
  Ids points_;
  Ids lines_;
  std::map<EntityId, Ids> labels_;
  std::vector<Naming> namings_;
  std::set<Kind> full_;
  std::size_t unknown_ = 0;
};

}  // namespace

Document read_story(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) {
  return StoryReader{}.read(Field::open(file, text, story_schema(), mistakes));
}

}  // namespace tandem::story
