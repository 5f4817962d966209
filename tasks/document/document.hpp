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
#include "support/translation.hpp"
#include "tasks/document/value.hpp"

namespace tandem {

constexpr std::size_t max_nodes = 10'000;
constexpr std::size_t max_depth = 200;

/// A member of a team, by seat from 1.
using Author = std::uint32_t;
/// The author of the starting document and of automatic pulls.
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

/// The fields that mean the same in every craft. A kind says which it has, and what each reads as while blank.
namespace field {
constexpr auto deleted = "deleted";  ///< bool; writing it creates the entity
// Translators: This and other single words in lower case name a setting or a kind of thing inside a sentence.
constexpr auto type = translatable("type");  ///< one of the kind's options, which decides what other fields are shown
constexpr auto disabled = translatable("disabled");  ///< bool
constexpr auto at = "at";                            ///< Point, on a canvas
constexpr auto size = "size";                        ///< Point
constexpr auto place = "place";                      ///< Place
constexpr auto name = translatable("name");
constexpr auto comment = translatable("comment");
}  // namespace field

/// An entity's written cells, in the order of their fields. Documents share the cells that they have in common, so a
/// write replaces a cell, and ends any reference to it.
class Entity {
 public:
  struct NamedCell {
    const std::string& first;  ///< The field's name, of which the program has one copy.
    Cell second;
    bool operator==(const NamedCell& other) const { return first == other.first && second == other.second; }
  };
  using value_type = NamedCell;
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

/// Whether it creates its entity, or brings it back.
inline bool makes(const Change& change) { return change.field == field::deleted && change.after.value == Value{false}; }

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

  /// The living children of an entity, first to last.
  std::vector<EntityId> children(const EntityId& parent) const;
  std::size_t child_count(const EntityId& parent) const;
  /// Empty for a loose node.
  const EntityId& parent(const EntityId& node) const { return get<Place>(node, field::place).parent; }
  /// The living entities with a field that names this one, whether or not it exists.
  std::vector<EntityId> users(const EntityId& id) const;

  /// Changes whenever a cell does, so that a view can keep what it derived.
  std::uint64_t revision() const { return revision_; }

  /// The revision at which the entity last changed, or its children, or an entity that it names.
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

/// The node and its descendants, parents first.
std::vector<EntityId> subtree(const Document& document, const EntityId& node);

/// The living entities of one kind, those of one writer in the order that they were made.
std::vector<EntityId> in_order_made(const Document& document, Kind kind);

/// Those of them that hang under nothing, in the same order.
std::vector<EntityId> loose(const Document& document, Kind kind);

/// Every written cell, with its stamp.
Writes contents(const Document& document);

/// Puts cells that are known to leave a document well formed: another document's contents, or what changed in it.
void copy_into(Document& document, std::span<const Write> cells);

}  // namespace tandem
