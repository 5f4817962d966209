#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "support/clock.hpp"
#include "tasks/document/value.hpp"

namespace tandem {

constexpr std::size_t max_nodes = 10'000;
constexpr std::size_t max_depth = 200;

/// A member of a team, by seat from 1.
using Author = std::uint32_t;
/// The author of the starting tree and of automatic pulls.
constexpr Author nobody = 0;

/// Who wrote a value, and when. It stays with the value through pull, Perform and restore.
struct Stamp {
  Author author = nobody;
  Time time;
  bool operator==(const Stamp&) const = default;
};

struct Cell {
  Value value;
  Stamp stamp;
  bool operator==(const Cell&) const = default;
};

/// The fields that are not parameters. kinds.hpp says which kind has which, and what each reads as while blank.
namespace field {
constexpr auto deleted = "deleted";    ///< bool; writing it creates the entity
constexpr auto type = "type";          ///< a node type's id, a prefab's, or what a stub is
constexpr auto disabled = "disabled";  ///< bool
constexpr auto at = "at";              ///< Point
constexpr auto place = "place";        ///< Place
constexpr auto name = "name";
constexpr auto comment = "comment";
constexpr auto weight = "weight";  ///< a node's share under a Probability Selector
constexpr auto value = "value";    ///< a variable's starting value: bool, number or text
constexpr auto size = "size";      ///< a group's, as a Point; its `at` is its top left corner

constexpr auto rank = "rank";  ///< its place on the feature board, from 1; 0 until the board is reordered

constexpr auto attributes =
    "attributes";                      ///< Attributes: what a node gives its stub's ports, and other tools' settings
constexpr auto xml = "xml";            ///< Attributes: how it was written in an XML file, to write it so again
constexpr auto xml_root = "xml_root";  ///< Attributes: on the main tree, those of that file's root element

constexpr auto returns = "returns";  ///< what a stub gives until it is implemented
constexpr auto status = "status";    ///< a stub's column on the feature board
constexpr auto uses = "uses";        ///< the names of the variables that a stub is to use, with spaces between
constexpr auto ports = "ports";      ///< StubPorts

constexpr auto position = "position";  ///< Point: the middle of an object, in metres from the ground's top left
constexpr auto rotation = "rotation";  ///< degrees, clockwise
constexpr auto scale = "scale";        ///< Point: times its prefab's width and depth

constexpr auto about = "about";  ///< the id of a note's object
constexpr auto text = "text";
constexpr auto resolved = "resolved";  ///< bool

/// "wait.seconds". The type is part of the field, so a change of type hides a parameter and never reinterprets it.
std::string parameter(std::string_view type_id, std::string_view port);
}  // namespace field

/// An entity's written cells, in the order of their fields. Documents share the cells that they have in common, so a
/// write replaces a cell, and ends any reference to it.
class Entity {
 public:
  using value_type = std::pair<std::string, Cell>;
  using Shared = std::vector<std::shared_ptr<const value_type>>;

  struct Iterator {
    using value_type = Entity::value_type;
    using difference_type = std::ptrdiff_t;
    const value_type& operator*() const { return **at; }
    Iterator& operator++() { return ++at, *this; }
    Iterator operator++(int) { return {at++}; }
    bool operator==(const Iterator&) const = default;
    Shared::const_iterator at;
  };

  Iterator begin() const { return {cells_.begin()}; }
  Iterator end() const { return {cells_.end()}; }
  bool empty() const { return cells_.empty(); }
  /// Null while it is blank.
  const Cell* find(std::string_view field) const;

  /// A cell's value, for whoever must keep it after the cell is replaced. Null while it is blank.
  std::shared_ptr<const Value> shared_value(std::string_view field) const;

  /// Sets a cell, or blanks it.
  void put(const std::string& field, std::optional<Cell> cell);
  void share_cells_with(const Entity& other);

  bool operator==(const Entity& other) const;

  std::uint64_t revision = 0;  ///< Kept by its document; see Document::revision_of.

 private:
  Shared cells_;
};

struct Write {
  EntityId entity;
  std::string field;
  Value value;
  std::optional<Stamp> stamp;  ///< Set when the value is copied from elsewhere; otherwise it gets the transaction's.
  bool operator==(const Write&) const = default;
};
using Writes = std::vector<Write>;

/// What became of one cell.
struct Change {
  EntityId entity;
  std::string field;
  std::optional<Cell> before;  ///< Empty if the cell was blank.
  Cell after;
  bool operator==(const Change&) const = default;
};
using Changes = std::vector<Change>;

/// Entities in id order, which are also found by hash: a view of a large tree looks up tens of thousands.
class EntityTable {
 public:
  EntityTable() = default;
  EntityTable(const EntityTable& other);
  EntityTable(EntityTable&&) = default;
  EntityTable& operator=(const EntityTable& other) { return *this = EntityTable{other}; }
  EntityTable& operator=(EntityTable&&) = default;
  ~EntityTable() = default;

  const std::map<EntityId, Entity>& in_order() const { return in_order_; }
  const Entity* find(const EntityId& id) const;
  Entity* find(const EntityId& id);
  /// Adds it if it is not there.
  Entity& operator[](const EntityId& id);
  void erase(const EntityId& id);

 private:
  std::map<EntityId, Entity> in_order_;
  std::unordered_map<std::string_view, Entity*> by_id_;  ///< Points into `in_order_`.
};

/// Cells, and the indexes that let an edit cost only what it changes. Edits go through apply.hpp.
class Document {
 public:
  /// Holds the main tree, with no root.
  Document();

  /// Every entity that was ever created, deleted ones included, in id order.
  const std::map<EntityId, Entity>& entities() const { return entities_.in_order(); }
  const Entity* find(const EntityId& id) const { return entities_.find(id); }
  /// Null while the cell is blank.
  const Cell* cell(const EntityId& id, std::string_view field) const;
  /// The cell's value, or what it reads as while blank.
  const Value& read(const EntityId& id, std::string_view field) const;
  template <typename T>
  const T& get(const EntityId& id, std::string_view field) const {
    return std::get<T>(read(id, field));
  }

  /// Created and not deleted.
  bool living(const EntityId& id) const;
  /// The living entities of one kind, in id order.
  std::vector<EntityId> all(Kind kind) const;
  std::size_t count(Kind kind) const;
  std::size_t node_count() const { return count(Kind::node); }

  /// The living children of a node, first to last; of a tree, its root.
  std::vector<EntityId> children(const EntityId& parent) const;
  std::size_t child_count(const EntityId& parent) const;
  /// Empty for a loose node.
  const EntityId& parent(const EntityId& node) const { return get<Place>(node, field::place).parent; }
  /// The living entities with a field that names this one, whether or not it exists.
  std::vector<EntityId> users(const EntityId& id) const;

  /// Changes whenever a cell does, so that a view can keep what it derived.
  std::uint64_t revision() const { return revision_; }

  /// The revision at which the entity last changed, or its children, or a variable or a tree that it names.
  std::uint64_t revision_of(const EntityId& id) const;

  /// Sets one cell, or blanks it, with no regard for the rules of the forest.
  void put(const EntityId& id, const std::string& field, std::optional<Cell> cell);

  /// Gives up its own copy of each cell that the other has too. It reads the same afterwards.
  void share_cells_with(const Document& other);

  bool operator==(const Document& other) const { return entities() == other.entities(); }

 private:
  void index_standing(const EntityId& id, const Entity& entity, bool present);
  void index_uses(const EntityId& id, const Entity& entity, std::string_view field, bool present);
  void touch(const EntityId& id);

  EntityTable entities_;
  std::unordered_map<EntityId, std::set<std::pair<std::string, EntityId>>> children_;
  std::unordered_map<EntityId, std::multiset<EntityId>> users_;

  std::map<Kind, std::size_t> counts_;
  std::uint64_t revision_ = 0;
  std::uint64_t last_erasure_ = 0;  ///< The revision of every entity that is not there.
};

/// The tree that a living node hangs in; empty if it, or a node above it, is loose.
EntityId tree_of(const Document& document, const EntityId& node);

/// The node and its descendants, parents first.
std::vector<EntityId> subtree(const Document& document, const EntityId& node);

/// The living entities of one kind, those of one writer in the order that they were made.
std::vector<EntityId> in_order_made(const Document& document, Kind kind);

/// Those of them that hang under nothing, in the same order.
std::vector<EntityId> loose(const Document& document, Kind kind);
inline std::vector<EntityId> loose_nodes(const Document& document) { return loose(document, Kind::node); }

/// Every written cell, with its stamp.
Writes contents(const Document& document);

/// Puts cells that are known to leave a document well formed: another document's contents, or what changed in it.
void copy_into(Document& document, std::span<const Write> cells);

}  // namespace tandem
