#include "tasks/document/kinds.hpp"

#include <algorithm>

#include "tasks/scene/objects.hpp"
#include "tasks/tree/stubs.hpp"
#include "tasks/tree/wording.hpp"

namespace tandem {
namespace {

/// Every kind has `deleted`. It reads as true while blank, so what was never created is not living.
EntityKind with_fields(EntityKind kind, std::vector<FieldSpec> fields) {
  fields.push_back({.id = field::deleted, .shape = Shape::flag, .blank = true, .at_creation = true});
  for (FieldSpec& spec : fields) {
    if (spec.label.empty()) spec.label = spec.id;
    kind.fields.emplace(spec.id, spec);
  }
  return kind;
}

FieldSpec text_field(const char* id) { return {.id = id, .shape = Shape::text, .blank = std::string{}}; }

FieldSpec canvas_field(const char* id) {
  return {.id = id, .shape = Shape::point, .blank = Point{}, .at_creation = true, .personal = true};
}

FieldSpec choice_field(const char* id, std::vector<std::string> options) {
  return {.id = id, .shape = Shape::choice, .blank = options.front(), .options = std::move(options)};
}

template <typename Declared>
FieldSpec type_field(std::span<const Declared> all) {
  FieldSpec spec{.id = field::type, .shape = Shape::choice, .blank = std::string{}, .at_creation = true};
  for (const Declared& one : all) spec.options.emplace_back(one.id);
  return spec;
}

FieldSpec place_field() { return {.id = field::place, .shape = Shape::place, .blank = Place{}}; }
FieldSpec rank_field() {
  return {.id = field::rank, .label = "place on the board", .shape = Shape::number, .blank = 0.0};
}
FieldSpec attributes_field(const char* id, std::string label = {}) {
  return {.id = id, .label = std::move(label), .shape = Shape::attributes, .blank = Attributes{}};
}

/// The fields that nodes, trees and stubs share.
std::vector<FieldSpec> with_details(std::vector<FieldSpec> fields) {
  fields.insert(fields.end(), {text_field(field::comment), rank_field(), attributes_field(field::attributes),
                               attributes_field(field::xml, "spelling in XML")});
  return fields;
}

EntityKind node_kind() {
  std::vector<FieldSpec> fields{type_field(node_types()),
                                {.id = field::disabled, .shape = Shape::flag, .blank = false, .at_creation = true},
                                place_field(),
                                {.id = field::weight, .shape = Shape::number, .blank = 1.0},
                                canvas_field(field::at),
                                text_field(field::name)};
  for (const NodeType& type : node_types()) {
    for (const Port& port : type.ports) {
      fields.push_back({.id = field::parameter(type.id, port.id),
                        .label = in_a_sentence(port.label),
                        .shape = Shape::parameter,
                        .blank = port.initial,
                        .type = &type,
                        .port = &port});
    }
  }
  const auto room = [](const Document& document, const EntityId& id) { return type_of(document, id).max_children; };
  return with_fields({.kind = Kind::node, .noun = "node", .room = room, .most = max_nodes},
                     with_details(std::move(fields)));
}

EntityKind tree_kind() {
  const auto room = [](const Document&, const EntityId&) { return std::size_t{1}; };
  return with_fields({.kind = Kind::tree, .noun = "tree", .named = true, .room = room},
                     with_details({attributes_field(field::xml_root, "root element")}));
}

EntityKind variable_kind() {
  return with_fields({.kind = Kind::variable, .noun = "variable", .named = true},
                     {{.id = field::value, .shape = Shape::constant, .blank = 0.0, .at_creation = true}});
}

EntityKind group_kind() {
  return with_fields({.kind = Kind::group, .noun = "group"}, {canvas_field(field::at), canvas_field(field::size),
                                                              text_field(field::name), text_field(field::comment)});
}

EntityKind stub_kind() {
  FieldSpec returns = choice_field(field::returns, {"failure", "success", "running"});
  returns.label = "default";
  return with_fields({.kind = Kind::stub, .noun = "stub", .named = true},
                     with_details({type_field(stub_forms()),
                                   returns,
                                   choice_field(field::status, {stub_statuses.begin(), stub_statuses.end()}),
                                   {.id = field::uses, .label = "variables", .blank = std::string{}},
                                   {.id = field::ports, .shape = Shape::ports, .blank = StubPorts{}}}));
}

EntityKind ground_kind() {
  return with_fields({.kind = Kind::ground, .noun = "ground", .named = true},
                     {{.id = field::size, .shape = Shape::point, .blank = Point{}, .at_creation = true}});
}

EntityKind object_kind() {
  const auto room = [](const Document& document, const EntityId& id) {
    return prefab_of(document, id).holds_objects() ? any_number : 0;
  };
  return with_fields({.kind = Kind::object, .noun = "object", .room = room, .holds = Kind::object, .most = max_objects},
                     {type_field(prefabs()),
                      {.id = field::position, .shape = Shape::point, .blank = Point{}, .at_creation = true},
                      {.id = field::rotation, .shape = Shape::number, .blank = 0.0},
                      {.id = field::scale, .shape = Shape::point, .blank = Point{1, 1}},
                      place_field(),
                      text_field(field::name)});
}

EntityKind note_kind() {
  return with_fields({.kind = Kind::note, .noun = "note"},
                     {{.id = field::about, .shape = Shape::reference, .blank = std::string{}, .at_creation = true},
                      {.id = field::text, .blank = std::string{}, .at_creation = true},
                      {.id = field::resolved, .shape = Shape::flag, .blank = false}});
}

const std::vector<EntityKind>& kinds() {
  static const std::vector<EntityKind> all{node_kind(), tree_kind(),   variable_kind(), group_kind(),
                                           stub_kind(), ground_kind(), object_kind(),   note_kind()};
  return all;
}

std::vector<EntityId> named_in(const FieldSpec& spec, const std::string& text) {
  if (spec.shape == Shape::reference) return {{text}};
  if (spec.id == field::uses) return variables_listed(text);
  if (spec.port == nullptr) return {};
  if (spec.port->type == PortType::tree) return {EntityId::named(Kind::tree, text)};
  // A stub's nodes also run the tree that implements it.
  if (spec.port->type == PortType::stub) return {EntityId::named(Kind::stub, text), EntityId::named(Kind::tree, text)};
  return {};
}

/// By hash, because every edit asks this many times.
const FieldSpec* field_of(const EntityKind& kind, std::string_view field) {
  static const auto indexes = [] {
    std::vector<std::unordered_map<std::string_view, const FieldSpec*>> all;
    for (const EntityKind& one : kinds()) {
      auto& index = all.emplace_back();
      for (const auto& [id, spec] : one.fields) index.emplace(id, &spec);
    }
    return all;
  }();
  const auto& index = indexes[static_cast<std::size_t>(&kind - kinds().data())];
  const auto found = index.find(field);
  return found == index.end() ? nullptr : found->second;
}

}  // namespace

const EntityKind* find_kind(const EntityId& id) {
  for (const EntityKind& kind : kinds()) {
    if (id.is(kind.kind)) return &kind;
  }
  return nullptr;
}

const FieldSpec* find_field(const EntityId& id, std::string_view field) {
  const EntityKind* kind = find_kind(id);
  return kind != nullptr ? field_of(*kind, field) : nullptr;
}

const Value& blank_value(const EntityId& id, std::string_view field) {
  if (const FieldSpec* spec = find_field(id, field)) return spec->blank;
  // Another kind's field keeps its shape, so that a tree, say, reads as having no parent.
  for (const EntityKind& kind : kinds()) {
    if (const FieldSpec* spec = field_of(kind, field)) return spec->blank;
  }
  static const Value nothing = std::string{};
  return nothing;
}

std::vector<const FieldSpec*> shown_fields(const Document& document, const EntityId& id) {
  std::vector<const FieldSpec*> shown;
  const EntityKind* kind = find_kind(id);
  if (kind == nullptr) return shown;
  const NodeType* type = &type_of(document, id);
  for (const auto& [name, spec] : kind->fields) {
    if (spec.type == nullptr || spec.type == type) shown.push_back(&spec);
  }
  return shown;
}

std::size_t room(const Document& document, const EntityId& id) {
  const EntityKind* kind = find_kind(id);
  return kind != nullptr && kind->room != nullptr && document.living(id) ? kind->room(document, id) : 0;
}

bool at_limit(const Document& document, const EntityId& id, std::size_t more) {
  const EntityKind& kind = *find_kind(id);
  return document.count(kind.kind) + more >= kind.most;
}

std::vector<EntityId> named_by(const EntityId& id, std::string_view field, const Value& value) {
  std::vector<EntityId> named;
  const auto add_variable = [&](const auto& held) {
    if (const auto* variable = std::get_if<VariableRef>(&held)) {
      named.push_back(EntityId::named(Kind::variable, variable->name));
    }
  };
  add_variable(value);
  if (const auto* predicate = std::get_if<Predicate>(&value)) {
    for (const Clause& clause : predicate->clauses) {
      for (const auto& [port, operand] : clause.arguments) add_variable(operand);
    }
  } else if (const auto* text = std::get_if<std::string>(&value)) {
    if (const FieldSpec* spec = find_field(id, field)) return named_in(*spec, *text);
  }
  return named;
}

std::set<EntityId> created_by(const Document& document, std::span<const Write> writes) {
  std::map<EntityId, std::set<const FieldSpec*>> given;
  for (const Write& write : writes) {
    if (document.find(write.entity) != nullptr) continue;
    const FieldSpec* spec = find_field(write.entity, write.field);
    if (spec != nullptr && spec->at_creation) given[write.entity].insert(spec);
  }
  std::set<EntityId> created;
  for (const auto& [id, specs] : given) {
    const auto needed = std::ranges::count_if(find_kind(id)->fields, [](auto& one) { return one.second.at_creation; });
    if (std::ssize(specs) == needed) created.insert(created.end(), id);
  }
  return created;
}

}  // namespace tandem
