#pragma once

// Seeded gestures, and what property tests ask of the documents that come of them.

#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "support/random.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/scene/scene_edits.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/stubs.hpp"
#include "tests/support/stories.hpp"

namespace tandem {

/// One author's gestures. They are admissible, but include places that will be refused and values that are errors.
class RandomEdits {
 public:
  RandomEdits(Random random, Writer writer) : random_{random}, writer_{writer} {}

  /// One transaction's writes, which may be none.
  Writes next(const Document& document) {
    if (has_scene(document)) return edit_scene(document);
    if (document.living(story::start()))
      return RandomStoryEdits{document, random_,
                              [&](Kind kind) { return EntityId::counted(kind, writer_, ++counter_); }}
          .next();
    const auto nodes = document.all(kind::node);
    if (nodes.empty() || random_.chance(0.25)) return add(document);
    const EntityId& node = random_.pick(nodes);
    switch (random_.below(14)) {
      case 0: return remove(std::array{node});
      case 1: return disconnect(node);
      case 2: return or_nothing(connect(document, node, parent(document)));
      case 3: return hang(document, node);
      case 4: return wrap(document, node);
      case 5: return move_to(document, {{node, point()}});
      case 6: return set_field(node, field::type, type());
      case 7: return set_field(node, field::disabled, random_.chance(0.5));
      case 8: return set_field(node, field::name, std::string(random_.below(3), 'a'));
      case 9:
      case 10: return edit_named(document);
      default: return set_parameter(document, node);
    }
  }

 private:
  static Writes or_nothing(const Result<Writes>& writes) { return writes ? *writes : Writes{}; }

  EntityId new_id() { return EntityId::counted(kind::node, writer_, ++counter_); }
  Point point() { return {static_cast<double>(random_.below(900)), static_cast<double>(random_.below(900))}; }
  std::string name() { return random_.chance(0.5) ? "a" : "b"; }

  std::string type() {
    constexpr std::array types{"sequencer", "selector", "binary_selector", "conditional", "timeout",
                               "wait",      "subtree",  "set_variable",    "sense_stub"};
    return random_.pick(types);
  }

  EntityId parent(const Document& document) {
    auto parents = document.all(kind::tree);
    for (const EntityId& node : document.all(kind::node)) {
      if (room(document, node) > 0) parents.push_back(node);
    }
    return random_.pick(parents);
  }

  Writes hang(const Document& document, const EntityId& node) {
    const EntityId above = parent(document);
    return connect_at(document, node, above, random_.below(3));
  }

  Writes add(const Document& document) {
    const EntityId id = new_id();
    const Point at = point();
    const Writes created = add_node(id, type(), at);
    return random_.chance(0.7) ? created + hang(document, id) : created;
  }

  Writes wrap(const Document& document, const EntityId& node) {
    const EntityId id = new_id();
    const Writes wrapped = add_node(id, "invert", point()) + connect_at(document, node, id, 0);
    const EntityId& above = document.parent(node);
    return above.empty() ? wrapped : wrapped + connect_at(document, id, above, 0);
  }

  Writes edit_named(const Document& document) {
    const std::string chosen = name();
    switch (random_.below(13)) {
      case 10: return remove(std::array{EntityId::named(kind::stub, chosen)});
      case 11:
      case 12: return or_nothing(declare_stub(document, chosen, random_.pick(stub_forms()).id));
      case 0: return remove(std::array{EntityId::named(kind::variable, chosen)});
      case 1: return remove(std::array{EntityId::named(kind::tree, chosen)});
      case 2: return or_nothing(rename_variable(document, chosen, name()));
      case 3: return set_field(EntityId::named(kind::variable, chosen), field::value, constant());
      case 4:
      case 5: return or_nothing(add_tree(document, chosen));
      default: return or_nothing(add_variable(document, chosen, constant()));
    }
  }

  Writes edit_scene(const Document& document) {
    const auto objects = document.all(kind::object);
    const auto new_object = [&] { return EntityId::counted(kind::object, writer_, ++counter_); };
    const arena::Vec spot{random_.between(0, 12), random_.between(0, 10)};
    const EntityId one = objects.empty() ? EntityId{} : random_.pick(objects);
    const EntityId other = objects.empty() ? EntityId{} : random_.pick(objects);
    switch (objects.empty() ? 0 : random_.below(11)) {
      case 0:
      case 1: return place_object(document, new_object(), random_.pick(prefabs()), as_point(spot), one);
      case 2: return remove(std::array{one});
      case 3: return set_poses(document, tandem::moved(poses_under(document, {one}), spot - arena::Vec{6, 5}));
      case 4: return set_poses(document, scaled(turned(poses_under(document, {one}), spot, 30), spot, 1.2));
      case 5: return or_nothing(group_objects(document, new_object(), {one, other}));
      case 6: return ungroup(document, one);
      case 7: return connect_at(document, one, other, 0);
      case 8: return objects.size() < 40 ? duplicate_objects(document, {one}, new_object).writes : Writes{};
      case 9: return add_note(EntityId::counted(kind::note, writer_, ++counter_), one, name());
      default: return or_nothing(nest(document, one, random_.chance(0.3) ? EntityId{} : other));
    }
  }

  Value constant() { return random_.chance(0.2) ? Value{true} : Value{static_cast<double>(random_.below(4))}; }

  Writes set_parameter(const Document& document, const EntityId& node) {
    const NodeType& declared = type_of(document, node);
    if (declared.ports.empty()) return {};
    const Port& port = random_.pick(declared.ports);
    return set_field(node, field::parameter(declared.id, port.id), value_for(port));
  }

  Value value_for(const Port& port) {
    if (random_.chance(0.2)) return port.initial;
    switch (port.type) {
      case PortType::flag: return true;
      case PortType::stub:
      case PortType::tree: return name();
      case PortType::variable: return VariableRef{name()};
      case PortType::predicate:
        return Predicate{
            .clauses = {{"compare", random_.chance(0.5), {{"variable", VariableRef{name()}}, {"value", 1.0}}}}};
      default: return random_.chance(0.3) ? Value{VariableRef{name()}} : Value{static_cast<double>(random_.below(4))};
    }
  }

  Random random_;
  Writer writer_;
  std::uint32_t counter_ = 0;
};

/// How a document reads: the shown fields of its living entities, with no stamps and no blanks.
inline std::map<std::pair<EntityId, std::string>, Value> reading(const Document& document) {
  std::map<std::pair<EntityId, std::string>, Value> values;
  for (const auto& [id, entity] : document.entities()) {
    if (!document.living(id)) continue;
    for (const FieldSpec* spec : shown_fields(document, id)) values[{id, spec->id}] = document.read(id, spec->id);
  }
  return values;
}

/// Whether the cells form a forest within its limits, any arcs make no cycle, and the indexes agree with them.
inline bool is_well_formed(const Document& document) {
  std::map<EntityId, std::size_t> children;
  for (const auto& [node, entity] : document.entities()) {
    if (!document.living(node) || document.parent(node).empty()) continue;
    ++children[document.parent(node)];
    std::size_t depth = 0;
    for (EntityId above = node; nests(above); above = document.parent(above)) {
      if (++depth > max_depth) return false;
    }
  }
  for (const auto& [id, entity] : document.entities()) {
    if (document.child_count(id) != (children.contains(id) ? children.at(id) : 0)) return false;
  }
  for (const auto& [parent, count] : children) {
    if (count > room(document, parent)) return false;
  }
  const Kind kind = part_kind(document);
  return document.all(kind).size() == document.count(kind) && has_no_cycle(document);
}

}  // namespace tandem
