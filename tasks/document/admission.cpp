// The checks on writes that come from outside. Whatever passes them, the rest of the program can read unguarded.

#include <algorithm>
#include <cmath>

#include "support/overloaded.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

/// Deleted entities keep their cells, so they count too.
constexpr std::size_t max_entities = 10 * max_nodes;

/// Empty if nothing is wrong.
using Fault = std::string;

bool well_formed(const EntityId& id) {
  const EntityKind* kind = find_kind(id);
  if (kind == nullptr) return false;
  if (!kind->only_names.empty() && std::ranges::count(kind->only_names, id.key()) == 0) return false;
  return kind->named ? id.text[1] == ':' && valid_name(id.key()) : writer_of(id).has_value();
}

bool fits(const FieldSpec& spec, const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  const bool constant = text != nullptr || std::holds_alternative<bool>(value) || std::holds_alternative<double>(value);
  switch (spec.shape) {
    case Shape::flag: return std::holds_alternative<bool>(value);
    case Shape::number: return std::holds_alternative<double>(value);
    case Shape::text: return text != nullptr;
    case Shape::constant: return constant;
    case Shape::point: return std::holds_alternative<Point>(value);
    case Shape::place: return std::holds_alternative<Place>(value);
    case Shape::choice: return text != nullptr && std::ranges::count(spec.options, *text) > 0;
    case Shape::reference:
      if (text == nullptr) return false;
      return text->empty() ? !spec.at_creation : is_any_of({*text}, spec.refers_to) && well_formed({*text});
    case Shape::attributes: return std::holds_alternative<Attributes>(value);
    case Shape::ports: return std::holds_alternative<StubPorts>(value);
    case Shape::parameter:
      return constant || std::holds_alternative<VariableRef>(value) || std::holds_alternative<Predicate>(value);
  }
  return false;
}

Fault fault_in(const EntityId& id, const Value& value);

Fault fault_in_predicate(const EntityId& id, const Predicate& predicate) {
  if (predicate.clauses.size() > max_clauses) return tr("A condition may have {} clauses.", max_clauses);
  for (const Clause& clause : predicate.clauses) {
    const ClauseSpec* type = find_clause(clause.type);
    if (type == nullptr) return tr("The condition has a clause of an unknown type.");
    for (const auto& [port, operand] : clause.arguments) {
      if (std::ranges::count(type->settings, port) == 0) return tr("{} has no such setting.", tr(type->name));
      if (Fault fault = fault_in(id, to_value(operand)); !fault.empty()) return fault;
    }
  }
  return {};
}

Fault fault_in_attributes(const EntityId& id, const Attributes& attributes) {
  if (attributes.all.size() > max_attributes) return tr("There may be {} attributes.", max_attributes);
  std::set<std::string_view> names;
  for (const auto& [name, text] : attributes.all) {
    if (!names.insert(name).second) return tr("Two attributes have one name.");
    if (Fault fault = fault_in(id, name) + fault_in(id, text); !fault.empty()) return fault;
  }
  return {};
}

Fault fault_in_ports(const EntityId& id, const StubPorts& ports) {
  if (ports.size() > max_attributes) return tr("A stub may have {} ports.", max_attributes);
  for (const auto& [direction, attributes, help] : ports) {
    Fault fault = fault_in(id, direction) + fault_in_attributes(id, attributes) + fault_in(id, help);
    if (!fault.empty()) return fault;
  }
  return {};
}

Fault fault_in_place(const EntityId& id, const Place& place) {
  if (place.loose()) return place.key.empty() ? "" : tr("A loose node has no order key.");
  if (!well_formed(place.parent)) return tr("The parent's id is malformed.");
  return valid_key(place.key, id) ? "" : tr("The node's order key is malformed or too long.");
}

Fault fault_in(const EntityId& id, const Value& value) {
  return std::visit(
      Overloaded{[](bool) -> Fault { return {}; },
                 [](double number) -> Fault { return std::isfinite(number) ? "" : tr("A number must be finite."); },
                 [](const std::string& text) -> Fault {
                   return character_count(text) <= max_text ? "" : tr("Text may have {} characters.", max_text);
                 },
                 [](const VariableRef& variable) -> Fault {
                   return valid_name(variable.name)
                              ? ""
                              : tr("A variable's name is 1 to 64 letters, digits and underscores.");
                 },
                 [](const Point& point) -> Fault {
                   const bool near = std::abs(point.x) <= max_coordinate && std::abs(point.y) <= max_coordinate;
                   return near ? "" : tr("That is beyond the edge of the canvas.");
                 },
                 [&](const Place& place) { return fault_in_place(id, place); },
                 [&](const Attributes& attributes) { return fault_in_attributes(id, attributes); },
                 [&](const StubPorts& ports) { return fault_in_ports(id, ports); },
                 [&](const Predicate& predicate) { return fault_in_predicate(id, predicate); }},
      value);
}

Fault fault_in_lasting(const Document& document, const Write& write, const FieldSpec& spec, Writer writer) {
  const EntityKind& kind = *find_kind(write.entity);
  const bool made = document.find(write.entity) != nullptr;
  const bool rewrites = made && !spec.merging && document.read(write.entity, write.field) != write.value;
  if (rewrites || (write.field == field::deleted && std::get<bool>(write.value)))
    return tr("The {} cannot be changed.", tr(kind.noun));
  return kind.lasting->fault(document, write, writer);
}

Fault fault_in_write(const Document& document, const Write& write, Writer writer) {
  if (!well_formed(write.entity)) return tr("The edit has a malformed id.");
  const EntityKind& kind = *find_kind(write.entity);
  const FieldSpec* spec = find_field(write.entity, write.field);
  if (spec == nullptr) return tr("The edit writes a field that no {} has.", tr(kind.noun));
  if (!fits(*spec, write.value))
    return tr("The {}'s {} cannot hold that value.", tr(kind.noun), tr_in_a_sentence(spec->label));
  if (write.field == field::deleted) {
    if (std::get<bool>(write.value) && is_anchor(write.entity)) {
      if (!kind.named) return Fault{tr("{} cannot be deleted.", excerpt(title(document, write.entity)))};
      if (kind.anchor == kind.noun) return tr("The {} cannot be deleted.", tr(kind.noun));
      // Translators: A name and then a kind of thing: "The main tree".
      return tr("The {} {} cannot be deleted.", kind.anchor, tr(kind.noun));
    }
    if (!kind.named && document.find(write.entity) == nullptr && writer_of(write.entity) != writer) {
      return tr("The new {}'s id belongs to another writer.", tr(kind.noun));
    }
  }
  Fault fault = fault_in(write.entity, write.value);
  if (fault.empty() && kind.lasting != nullptr) fault = fault_in_lasting(document, write, *spec, writer);
  return fault.empty() && spec->merging ? fault_in(write.entity, *merged(document, write)) : fault;
}

Fault fault_in_size(const Document& document, std::span<const Write> writes) {
  const std::set<EntityId> created = created_by(document, writes);
  if (!created.empty() && document.entities().size() + created.size() > max_entities) {
    return tr("A document may hold {} things, deleted ones included.", max_entities);
  }
  std::map<EntityId, bool> lives;
  for (const Write& write : writes) {
    if (write.field == field::deleted) lives[write.entity] = !std::get<bool>(write.value);
  }
  std::map<const EntityKind*, std::ptrdiff_t> growth;
  for (const auto& [id, living] : lives) {
    if (living != document.living(id)) growth[find_kind(id)] += living ? 1 : -1;
  }
  for (const auto& [kind, more] : growth) {
    // Translators: {} is a count, such as "200 objects".
    if (more > 0 && document.count(kind->kind) + static_cast<std::size_t>(more) > kind->most)
      return tr("A document may have {}. Delete some first.", how_many(*kind, kind->most));
  }
  return {};
}

}  // namespace

std::optional<Refusal> inadmissible(const Document& document, std::span<const Write> writes, Writer writer) {
  for (const Write& write : writes) {
    if (const Fault fault = fault_in_write(document, write, writer); !fault.empty()) return Refusal{fault};
  }
  if (const Fault fault = fault_in_size(document, writes); !fault.empty()) return Refusal{fault};
  return std::nullopt;
}

}  // namespace tandem
