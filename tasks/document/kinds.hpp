#pragma once

// Each kind of entity is declared once. Apply, pull, differences and history work from these declarations.

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/tree/catalogue.hpp"

namespace tandem {

constexpr std::size_t max_text = 10'000;
constexpr std::size_t max_clauses = 50;
constexpr std::size_t max_attributes = 200;  ///< Of one entity or port, and likewise a stub's ports.
/// Beyond this a float, which is what the canvas draws with, no longer tells neighbouring pixels apart.
constexpr double max_coordinate = 1e7;

/// What a field may hold. A parameter may hold a value of the wrong type, which validation then reports.
enum class Shape : std::uint8_t {
  flag,
  number,
  text,
  constant,
  point,
  place,
  choice,     ///< One of the field's options.
  reference,  ///< The text of an object's id.
  attributes,
  ports,
  parameter
};

struct FieldSpec {
  std::string id;
  std::string label;  ///< In a sentence: "stop within".
  Shape shape = Shape::text;
  Value blank;                     ///< What it reads as until it is first written.
  bool at_creation = false;        ///< An entity is created by writing all such fields at once.
  bool personal = false;           ///< Each author's own arrangement of the canvas, which is never a conflict.
  const NodeType* type = nullptr;  ///< For a parameter, the type that shows it.
  const Port* port = nullptr;
  std::vector<std::string> options;
};

struct EntityKind {
  Kind kind = Kind::node;
  std::string noun;
  bool named = false;  ///< Its id is a name, which authors share, and not a writer and a counter.
  std::map<std::string, FieldSpec, std::less<>> fields;
  std::size_t (*room)(const Document&, const EntityId&) = nullptr;  ///< Null if it never has children.
  Kind holds = Kind::node;                                          ///< The kind of its children.
  std::size_t most = any_number;                                    ///< How many may be living in one document.
};

/// Null for an unknown kind or field.
const EntityKind* find_kind(const EntityId& id);
const FieldSpec* find_field(const EntityId& id, std::string_view field);

/// What the cell reads as while blank.
const Value& blank_value(const EntityId& id, std::string_view field);

/// The fields that say how an entity reads: all of its kind's but the parameters of other types.
std::vector<const FieldSpec*> shown_fields(const Document& document, const EntityId& id);

/// How many children an entity can hold: one for a tree, none unless it is living.
std::size_t room(const Document& document, const EntityId& id);

/// Whether it is of a kind that can have a parent.
inline bool nests(const EntityId& id) { return id.is(Kind::node) || id.is(Kind::object); }

/// Whether the document has as many of this entity's kind as it may, with `more` besides.
bool at_limit(const Document& document, const EntityId& id, std::size_t more = 0);

/// The entities that a cell's value names.
std::vector<EntityId> named_by(const EntityId& id, std::string_view field, const Value& value);

/// The entities that these writes would create, in id order: unknown so far, and given every field that is needed.
std::set<EntityId> created_by(const Document& document, std::span<const Write> writes);

}  // namespace tandem
