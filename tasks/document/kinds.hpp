#pragma once

// A craft declares each of its kinds of entity once. Admission, apply, rights, pull, differences, history and privacy
// work from these declarations. Any function in one may be left null.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/translation.hpp"
#include "tasks/document/problem.hpp"
#include "tasks/document/rights.hpp"
#include "tasks/document/typed_text.hpp"

namespace tandem {

constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();
constexpr std::size_t max_text = 10'000;
constexpr std::size_t max_clauses = 50;
constexpr std::size_t max_attributes = 200;  ///< Of one entity or port, and likewise the ports of one entity.
/// Beyond this a float, which is what the canvas draws with, no longer tells neighbouring pixels apart.
constexpr double max_coordinate = 1e7;

/// What a field may hold. A parameter may hold a value of the wrong type, which is then one of its entity's problems.
enum class Shape : std::uint8_t {
  flag,
  number,
  text,
  constant,
  point,
  place,
  choice,     ///< One of the field's options.
  reference,  ///< The text of an id. It may be empty unless it is given at creation.
  attributes,
  ports,
  parameter
};

/// For a value that people write at once without replacing each other's work, such as a paragraph.
struct Merging {
  /// What the cell holds once a write has arrived. Neither order nor repeats may matter, so that an edit can hold only
  /// what is new, and a pull can bring all of a partner's value.
  Value (*merged)(const Value& held, const Value& written) = nullptr;
  /// What to write so as to take back the step from `before` to `after`, and leave the rest of what is held.
  Value (*undoing)(const Value& held, const Value& before, const Value& after) = nullptr;
};

struct FieldSpec {
  std::string id;
  std::string label;  ///< For `tr_in_a_sentence`: "Stop within". By default its id.
  Shape shape = Shape::text;
  Value blank;               ///< What it reads as until it is first written.
  bool at_creation = false;  ///< An entity is created by writing all such fields at once.
  bool personal = false;     ///< Each author's own arrangement of the canvas, which is never a conflict.
  bool locates = false;      ///< The history calls a change to it a move.
  std::string type;          ///< If not empty, only an entity of this type shows it.
  std::vector<std::string> options;
  std::vector<Kind> refers_to;  ///< What a reference may name.

  std::optional<Merging> merging;  ///< Without this, a write replaces the value.

  /// Who may write it, where that is not whoever may change its entity.
  Rights (*rights)(const Document&, const EntityId&) = nullptr;
  /// The entities that a value names, for a field that is not a plain reference.
  std::vector<EntityId> (*names)(const FieldSpec&, const Value&) = nullptr;
  /// Finds the typed text in a value. Without it, that is all of a text, a constant or attributes. A parameter or
  /// ports must have one.
  void (*censor)(const FieldSpec&, Value&, const Censor&) = nullptr;
  /// A value as the inspector shows it, where that is not as it is stored: "2 s".
  std::string (*shown)(const FieldSpec&, const Document&, const EntityId&, const Value&) = nullptr;
};

using FieldSpecs = std::map<std::string, FieldSpec, std::less<>>;

/// These, and `deleted`, which every kind has.
FieldSpecs fields_of(std::vector<FieldSpec> fields);
FieldSpec text_field(const char* id);
FieldSpec canvas_field(const char* id);
FieldSpec place_field();
/// It reads as its first option while blank.
FieldSpec choice_field(const char* id, std::vector<std::string> options);

/// Its options are the ids of these.
FieldSpec type_field(const auto& declared) {
  FieldSpec spec{.id = field::type, .shape = Shape::choice, .blank = std::string{}, .at_creation = true};
  for (const auto& one : declared) spec.options.emplace_back(one.id);
  return spec;
}

/// A type of clause that a Predicate may hold.
struct ClauseSpec {
  std::string id;
  std::string name;
  std::vector<std::string> settings;
  std::string (*in_words)(const Clause&) = nullptr;
};

/// For a kind whose entities stay as they were made, but for fields that merge. No write to one is then ever lost, and
/// partners who have pulled from each other have the same. A pull of them is not undone.
struct Lasting {
  /// What to write in place of deleting one.
  Writes (*removal)(const Document&, const EntityId&) = nullptr;
  /// What to write so as to take back one change, and leave all others.
  Writes (*undoing)(const Document& head, const Change&) = nullptr;
  /// Whether an author's edit goes on from their last, so that one undo takes back both.
  bool (*continues)(const Changes& last, const Changes& next) = nullptr;
  /// Why a write from outside that has the right shape must not be applied. Empty if it may be.
  std::string (*fault)(const Document&, const Write&, Writer) = nullptr;
  /// What a version did, for a replay.
  std::string (*told)(const Document& after, const Changes&) = nullptr;
};

struct EntityKind {
  Kind kind{};       ///< No two crafts use the same letter.
  std::string noun;  ///< In English, as are all the words that are declared. They are translated where they are shown.
  std::string (*counted)(std::size_t) = nullptr;  ///< "12 nodes". By default, in English only.
  FieldSpecs fields;
  std::vector<ClauseSpec> clauses;  ///< For the conditions in its parameters.
  std::size_t most = any_number;    ///< How many may be living in one document.

  // Its ids.
  bool named = false;                   ///< Its id is a name, which authors share, and not a writer and a counter.
  Typed typed_as = Typed::name;         ///< What sort of text that name is.
  std::optional<Kind> named_after;      ///< If one of that kind has the same name, nobody typed the name again.
  std::vector<std::string> only_names;  ///< If there are any, it can have no other, and nobody typed these.
  std::string anchor;                   ///< The key of the one that every document of its craft has, and keeps.

  // How it stays well formed. `apply` keeps the kinds that have a `place` a forest.
  std::size_t (*room)(const Document&, const EntityId&) = nullptr;  ///< Null if it never has children.
  std::vector<Kind> holds;                                          ///< The kinds of its children.
  bool has_root = false;                                            ///< Its one child is called its root.
  /// For any other rule. `apply` calls it with the living entities of the kind that it has written, in id order, and
  /// writes what it returns. It must be deterministic, and leave places alone.
  Writes (*mend)(const Document&, std::span<const EntityId>) = nullptr;
  const Lasting* lasting = nullptr;

  // Who may change it. With neither of the first two, nobody may.
  std::optional<Right> right;
  Rights (*rights)(const Document&, const EntityId&) = nullptr;  ///< Where that depends on the entity.
  /// A shortcut past `rights`: whether those held cover every entity of the kind, wherever it hangs.
  bool (*all_covered)(Rights, const Document&) = nullptr;

  /// Those in a living entity's own cells, which may depend only on the entities that they name. Only these can be
  /// errors.
  std::vector<Problem> (*problems)(const Document&, const EntityId&) = nullptr;
  /// Whether those problems may also depend on the entity's ancestors of such kinds. What they take from an ancestor,
  /// and the entity's own place, must be given at creation, so that no pull can change it.
  bool scoped = false;
  /// A shortcut past `problems`: whether this value can put no field in error.
  bool (*harmless)(std::string_view field, const Value&) = nullptr;

  // Its words; see wording.hpp.
  std::string (*title)(const Document&, const EntityId&) = nullptr;  ///< While its field `name` is empty.
  std::string (*summary)(const Document&, const EntityId&) = nullptr;
  std::string (*type_name)(const std::string& type) = nullptr;
  std::string unplaced = translatable("loose");  ///< Where it is while it has no parent.
  std::string locked_with;                       ///< What else a lock on it is said to cover.

  /// A text that is equal for two entities that do the same, whoever made them. By default its label.
  std::string (*likeness)(const Document&, const EntityId&) = nullptr;
};

/// Those of every craft, in the order of the list of crafts.
std::span<const EntityKind* const> declared_kinds();

/// Null for an unknown kind, field or clause.
const EntityKind* find_kind(const EntityId& id);
const FieldSpec* find_field(const EntityId& id, std::string_view field);
const ClauseSpec* find_clause(std::string_view type);

bool is_any_of(const EntityId& id, std::span<const Kind> kinds);
bool is_anchor(const EntityId& id);

/// The document's anchors as they were created, and nothing else.
Document anchors_of(const Document& document);

/// What the cell reads as while blank.
const Value& blank_value(const EntityId& id, std::string_view field);

/// What the cell would hold after this write, if its field merges.
std::optional<Value> merged(const Document& document, const Write& write);

/// Whether its kind has a field that merges.
bool merges(const EntityId& id);

/// The fields that say how an entity reads: all of its kind's but those of other types.
std::vector<const FieldSpec*> shown_fields(const Document& document, const EntityId& id);

/// How many children an entity can hold: none unless it is living.
std::size_t room(const Document& document, const EntityId& id);

/// Whether it is of a kind that can have a parent.
bool nests(const EntityId& id);

/// Whether the document has as many of this entity's kind as it may, with `more` besides.
bool at_limit(const Document& document, const EntityId& id, std::size_t more = 0);

/// Null unless its kind lasts.
inline const Lasting* lasting(const EntityId& id) {
  const EntityKind* kind = find_kind(id);
  return kind != nullptr ? kind->lasting : nullptr;
}
/// The entities that a cell's value names.
std::vector<EntityId> named_by(const EntityId& id, std::string_view field, const Value& value);

/// The entities that these writes would create, in id order: unknown so far, and given every field that is needed.
std::set<EntityId> created_by(const Document& document, std::span<const Write> writes);

}  // namespace tandem
