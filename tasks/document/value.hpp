#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tandem {

/// Issued to each running client, so that ids made in different places never collide. 0 is the starting tree's.
using Writer = std::uint32_t;

/// The letter that the ids of one kind of entity begin with. Each craft names its own, in the namespace `kind`.
enum class Kind : char {};

/// Names an entity as "KIND:KEY": "n:3.17" (writer and counter), "v:health", "t:main". Empty names nothing.
struct EntityId {
  std::string text;

  static EntityId named(Kind kind, std::string_view name);
  static EntityId counted(Kind kind, Writer writer, std::uint32_t counter);

  bool empty() const { return text.empty(); }
  bool is(Kind kind) const { return text.size() > 1 && text[0] == static_cast<char>(kind); }
  std::string_view key() const { return std::string_view{text}.substr(empty() ? 0 : 2); }
  auto operator<=>(const EntityId&) const = default;
};

/// The writer in an id that is exactly what EntityId::counted gives.
std::optional<Writer> writer_of(const EntityId& id);

/// A position on the canvas (a node's is the middle of its top edge), or a size.
struct Point {
  double x = 0;
  double y = 0;
  bool operator==(const Point&) const = default;
};

/// Where an entity hangs: under another, or loose.
struct Place {
  EntityId parent;
  std::string key;  ///< Siblings run in the order of their keys; see order_key.hpp.
  bool loose() const { return parent.empty(); }
  bool operator==(const Place&) const = default;
};

/// A blackboard variable in the place of a constant: `$health`.
struct VariableRef {
  std::string name;
  bool operator==(const VariableRef&) const = default;
};

using Operand = std::variant<bool, double, std::string, VariableRef>;

/// One test of a Predicate. Its type is declared by a ClauseSpec; an absent argument reads as its default.
struct Clause {
  std::string type;
  bool negated = false;
  std::map<std::string, Operand, std::less<>> arguments;
  bool operator==(const Clause&) const = default;
};

/// What the editor calls a node's condition: all, or any, of its clauses. With no clause it is unfinished.
struct Predicate {
  bool any = false;
  std::vector<Clause> clauses;
  bool operator==(const Predicate&) const = default;
};

struct Attribute {
  std::string name;
  std::string text;
  bool operator==(const Attribute&) const = default;
};

/// Settings that Tandem keeps in their order and does not interpret, such as those of another tool's node.
struct Attributes {
  std::vector<Attribute> all;

  bool has(std::string_view name) const;
  /// Empty if there is none of that name.
  std::string operator[](std::string_view name) const;
  void set(std::string_view name, std::string text);
  /// Removes one, and returns its text.
  std::string take(std::string_view name);
  bool operator==(const Attributes&) const = default;
};

/// A setting that a stub declares.
struct StubPort {
  std::string direction;  ///< "input", "output" or "inout".
  Attributes attributes;  ///< Its "name", and perhaps a "type" and a "default".
  std::string help;
  bool operator==(const StubPort&) const = default;
};
using StubPorts = std::vector<StubPort>;

using Value = std::variant<bool, double, std::string, VariableRef, Point, Place, Predicate, Attributes, StubPorts>;

Value to_value(const Operand& operand);

/// Whether this can name an entity: 1 to 64 letters, digits and underscores.
bool valid_name(std::string_view name);

}  // namespace tandem

template <>
struct std::hash<tandem::EntityId> {
  std::size_t operator()(const tandem::EntityId& id) const noexcept { return std::hash<std::string>{}(id.text); }
};
