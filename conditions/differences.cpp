#include "conditions/differences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <tuple>

#include "conditions/pull.hpp"
#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {
namespace {

using Type = DifferenceType;

/// FNV-1a. Dismissals are logged with it, and std::hash differs between the browser and the desktop.
std::uint64_t lasting_hash(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

/// A hash must be the same in every language.
std::string in_english(const Value& value) {
  const Catalogue none;
  const Speaking english{none};
  return in_words(value);
}

std::string where(const Document& document, const EntityId& node) {
  const EntityId& parent = document.parent(node);
  if (parent.empty()) return tr(find_kind(node)->unplaced);
  if (!find_kind(parent)->has_root) return tr("under {}", excerpt(title(document, parent)));
  return is_anchor(parent) ? tr("the root") : tr("the root of {}", excerpt(title(document, parent)));
}

std::string value_in_words(const Document& document, const EntityId& id, const std::string& field) {
  if (field == field::type) return type_name(id, document.get<std::string>(id, field));
  const std::string words = excerpt(as_shown(document, id, field, document.read(id, field)));
  return words.empty() ? tr("empty") : words;
}

/// The children of `parent` in one document that it has in the other too.
std::vector<EntityId> shared_children(const Document& one, const Document& other, const EntityId& parent) {
  auto children = one.children(parent);
  std::erase_if(children, [&](const EntityId& id) { return !other.living(id) || other.parent(id) != parent; });
  return children;
}

class Comparison {
 public:
  Comparison(const Document& mine, const Document& theirs) : mine_{mine}, theirs_{theirs} {}

  std::vector<RowId> rows_of(const EntityId& id) const {
    const bool in_mine = mine_.living(id);
    if (in_mine != theirs_.living(id)) {
      if (in_mine) return {{theirs_.find(id) != nullptr ? Type::deleted : Type::not_added, id}};
      return {{mine_.find(id) != nullptr ? Type::kept : Type::added, id}};
    }
    std::vector<RowId> rows;
    if (!in_mine) return rows;
    const bool same_type = mine_.read(id, field::type) == theirs_.read(id, field::type);
    for (const FieldSpec* spec : shown_fields(mine_, id)) {
      if (spec->personal || (!spec->type.empty() && !same_type)) continue;
      if (const auto type = difference_in(id, spec->id)) rows.push_back({*type, id, spec->id});
    }
    if (shared_children(mine_, theirs_, id) != shared_children(theirs_, mine_, id)) {
      rows.push_back({Type::priority, id});
    }
    return rows;
  }

  Difference difference(const RowId& row) const {
    Difference result{.id = row, .description = description(row)};
    std::string values;
    for (const auto& [id, field] : cells_of(row)) {
      for (const Document* side : {&mine_, &theirs_}) {
        const Cell* cell = side->cell(id, field);
        if (cell == nullptr) continue;
        if (std::tie(cell->stamp.time, cell->stamp.author) > std::tie(result.stamp.time, result.stamp.author)) {
          result.stamp = cell->stamp;
        }
        values += fmt::format("{} {} {}\n", field, cell->value.index(), in_english(cell->value));
      }
    }
    if (row.type == Type::priority) {
      for (const EntityId& child : shared_children(mine_, theirs_, row.entity)) values += child.text;
      for (const EntityId& child : shared_children(theirs_, mine_, row.entity)) values += child.text;
    }
    result.values = lasting_hash(values);
    return result;
  }

  Writes perform(const RowId& row) const {
    const EntityId& id = row.entity;
    if (row.type == Type::not_added) return {};
    if (row.type == Type::added && row.field.empty()) return blanks_to_fill(mine_, theirs_, id);
    Writes writes;
    const auto take = [&](const EntityId& entity, const std::string& field) {
      const Cell* cell = theirs_.cell(entity, field);
      if (mine_.read(entity, field) == theirs_.read(entity, field)) return;
      writes.push_back(
          {entity, field, theirs_.read(entity, field), cell != nullptr ? std::optional{cell->stamp} : std::nullopt});
    };
    for (const auto& [entity, field] : cells_of(row)) take(entity, field);
    if (row.type == Type::kept || row.field == field::type) {
      for (const FieldSpec* spec : shown_fields(theirs_, id)) {
        if (!spec->type.empty() || (row.type == Type::kept && !spec->personal && spec->id != field::deleted))
          take(id, spec->id);
      }
    }
    return writes;
  }

 private:
  std::optional<Type> difference_in(const EntityId& id, const std::string& field) const {
    const bool place = field == field::place;
    if (place ? mine_.parent(id) == theirs_.parent(id) : mine_.read(id, field) == theirs_.read(id, field)) {
      return std::nullopt;
    }
    if (mine_.cell(id, field) == nullptr || adds_to(mine_, theirs_, id, field)) return Type::added;
    if (theirs_.cell(id, field) == nullptr || adds_to(theirs_, mine_, id, field)) return Type::not_added;
    return place ? Type::moved : Type::modified;
  }

  /// The cells that a row is about, as (entity, field).
  std::vector<std::pair<EntityId, std::string>> cells_of(const RowId& row) const {
    const EntityId& id = row.entity;
    if (!row.field.empty()) return {{id, row.field}};
    if (row.type == Type::deleted || row.type == Type::kept) return {{id, field::deleted}};
    std::vector<std::pair<EntityId, std::string>> cells;
    if (row.type == Type::priority) {
      for (const EntityId& child : shared_children(mine_, theirs_, id)) {
        if (mine_.read(child, field::place) != theirs_.read(child, field::place))
          cells.emplace_back(child, field::place);
      }
    } else {
      for (const FieldSpec* spec : shown_fields(mine_.living(id) ? mine_ : theirs_, id)) {
        if (!spec->personal) cells.emplace_back(id, spec->id);
      }
    }
    return cells;
  }

  std::string description(const RowId& row) const {
    const EntityId& id = row.entity;
    if (row.field.empty() || row.field == field::place) {
      const std::string name = label(mine_.living(id) ? mine_ : theirs_, id);
      if (row.field == field::place) {
        const std::string here = where(mine_, id);
        const std::string there = where(theirs_, id);
        // Translators: A part and its two places, such as "under Sequencer", "the root" or "loose". Theirs is a
        // partner's work.
        return tr("{} is {} in yours and {} in theirs", name, here,
                  here == there ? tr("under another {} of that name", tr(find_kind(id)->noun)) : there);
      }
      switch (row.type) {
        case Type::added: return tr("{} is only in theirs", name);
        case Type::not_added: return tr("{} is only in yours", name);
        case Type::deleted: return tr("{} is deleted in theirs", name);
        case Type::kept: return tr("{} is deleted in yours and kept in theirs", name);
        default: return tr("{}: its children run in another order in theirs", name);
      }
    }
    // Translators: A part, one of its settings, and the two values.
    return tr("{}: {} is {} in yours and {} in theirs", excerpt(title(mine_, id)),
              tr_in_a_sentence(find_field(id, row.field)->label), value_in_words(mine_, id, row.field),
              value_in_words(theirs_, id, row.field));
  }

  const Document& mine_;
  const Document& theirs_;
};

}  // namespace

std::string_view name_of(DifferenceType type) {
  switch (type) {
      // Translators: This and the next are the types of a conflict.
    case Type::added: return translatable("Added");
    case Type::not_added: return translatable("Not Added");
    case Type::deleted: return translatable("Deleted");
    case Type::kept: return translatable("Kept");
    case Type::modified: return translatable("Modified");
    case Type::moved: return translatable("Moved");
    case Type::priority: return translatable("Priority");
  }
  return {};
}

std::vector<Difference> differences(const Document& mine, const Document& theirs, const EntityId& id) {
  const Comparison comparison{mine, theirs};
  std::vector<Difference> rows;
  for (const RowId& row : comparison.rows_of(id)) rows.push_back(comparison.difference(row));
  return rows;
}

std::vector<Difference> differences(const Document& mine, const Document& theirs) {
  std::vector<Difference> rows;
  const auto compare = [&](const EntityId& id) {
    std::ranges::move(differences(mine, theirs, id), std::back_inserter(rows));
  };
  for (const auto& [id, entity] : mine.entities()) compare(id);
  for (const auto& [id, entity] : theirs.entities()) {
    if (mine.find(id) == nullptr) compare(id);
  }
  return rows;
}

Writes perform(const Document& mine, const Document& theirs, std::span<const RowId> rows) {
  const Comparison comparison{mine, theirs};
  std::map<EntityId, std::set<RowId>> chosen;
  for (const RowId& row : rows) chosen[row.entity].insert(row);
  Writes writes;
  for (const auto& [id, wanted] : chosen) {
    for (const RowId& row : comparison.rows_of(id)) {
      if (wanted.contains(row)) writes = std::move(writes) + comparison.perform(row);
    }
  }
  return writes;
}

}  // namespace tandem
