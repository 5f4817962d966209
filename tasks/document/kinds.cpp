#include "tasks/document/kinds.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "support/one_of.hpp"

namespace tandem {
namespace {

/// By letter and by hash, because every edit asks many times.
struct IndexedKind {
  const EntityKind* kind = nullptr;
  bool nests = false;
  bool merges = false;
  std::unordered_map<std::string_view, const FieldSpec*> fields;

  const FieldSpec* find(std::string_view field) const {
    const auto found = fields.find(field);
    return found == fields.end() ? nullptr : found->second;
  }
};

const IndexedKind& indexed(Kind kind) {
  static const auto by_letter = [] {
    std::array<IndexedKind, 256> all;
    for (const EntityKind* one : declared_kinds()) {
      IndexedKind& entry = all.at(static_cast<unsigned char>(one->kind));
      entry = {.kind = one, .nests = one->fields.contains(field::place)};
      for (const auto& [id, spec] : one->fields) {
        entry.fields.emplace(id, &spec);
        entry.merges = entry.merges || spec.merging.has_value();
      }
    }
    return all;
  }();
  return by_letter[static_cast<unsigned char>(kind)];
}

const IndexedKind& indexed(const EntityId& id) { return indexed(Kind{id.text.size() > 1 ? id.text[0] : '\0'}); }

}  // namespace

FieldSpecs fields_of(std::vector<FieldSpec> fields) {
  // It reads as true while blank, so what was never created is not living.
  fields.push_back({.id = field::deleted, .shape = Shape::flag, .blank = true, .at_creation = true});
  FieldSpecs specs;
  for (FieldSpec& spec : fields) {
    if (spec.label.empty()) spec.label = spec.id;
    specs.emplace(spec.id, spec);
  }
  return specs;
}

FieldSpec text_field(const char* id) { return {.id = id, .shape = Shape::text, .blank = std::string{}}; }

FieldSpec canvas_field(const char* id) {
  return {.id = id, .shape = Shape::point, .blank = Point{}, .at_creation = true, .personal = true};
}

FieldSpec choice_field(const char* id, std::vector<std::string> options) {
  return {.id = id, .shape = Shape::choice, .blank = options.front(), .options = std::move(options)};
}

FieldSpec place_field() { return {.id = field::place, .shape = Shape::place, .blank = Place{}}; }

const EntityKind* find_kind(const EntityId& id) { return indexed(id).kind; }

const FieldSpec* find_field(const EntityId& id, std::string_view field) { return indexed(id).find(field); }

const ClauseSpec* find_clause(std::string_view type) {
  for (const EntityKind* kind : declared_kinds()) {
    const auto found = std::ranges::find(kind->clauses, type, &ClauseSpec::id);
    if (found != kind->clauses.end()) return &*found;
  }
  return nullptr;
}

bool is_any_of(const EntityId& id, std::span<const Kind> kinds) {
  return std::ranges::any_of(kinds, [&](Kind kind) { return id.is(kind); });
}

bool is_anchor(const EntityId& id) {
  const EntityKind* kind = find_kind(id);
  return kind != nullptr && !kind->anchor.empty() && id.key() == kind->anchor;
}

Document anchors_of(const Document& document) {
  Document anchors;
  for (const EntityKind* kind : declared_kinds()) {
    const EntityId id = EntityId::named(kind->kind, kind->anchor);
    if (!document.living(id)) continue;
    for (const auto& [field, cell] : *document.find(id)) {
      if (find_field(id, field)->at_creation) anchors.put(id, field, cell);
    }
  }
  return anchors;
}

const Value& blank_value(const EntityId& id, std::string_view field) {
  if (const FieldSpec* spec = find_field(id, field)) return spec->blank;
  // Another kind's field keeps its shape, so that what has no `place`, say, reads as having no parent.
  for (const EntityKind* kind : declared_kinds()) {
    if (const FieldSpec* spec = indexed(kind->kind).find(field)) return spec->blank;
  }
  static const Value nothing = std::string{};
  return nothing;
}

std::optional<Value> merged(const Document& document, const Write& write) {
  const FieldSpec* spec = merges(write.entity) ? find_field(write.entity, write.field) : nullptr;
  if (spec == nullptr || !spec->merging) return std::nullopt;
  return spec->merging->merged(document.read(write.entity, write.field), write.value);
}

bool merges(const EntityId& id) { return indexed(id).merges; }

std::vector<const FieldSpec*> shown_fields(const Document& document, const EntityId& id) {
  std::vector<const FieldSpec*> shown;
  const EntityKind* kind = find_kind(id);
  if (kind == nullptr) return shown;
  const auto& type = document.get<std::string>(id, field::type);
  for (const auto& [name, spec] : kind->fields) {
    if (spec.type.empty() || spec.type == type) shown.push_back(&spec);
  }
  return shown;
}

bool nests(const EntityId& id) { return indexed(id).nests; }

std::size_t room(const Document& document, const EntityId& id) {
  const EntityKind* kind = find_kind(id);
  return kind != nullptr && kind->room != nullptr && document.living(id) ? kind->room(document, id) : 0;
}

bool at_limit(const Document& document, const EntityId& id, std::size_t more) {
  const EntityKind& kind = *find_kind(id);
  return document.count(kind.kind) + more >= kind.most;
}

std::vector<EntityId> named_by(const EntityId& id, std::string_view field, const Value& value) {
  if (is_one_of<bool, double, Point, Place>(value)) return {};
  const FieldSpec* spec = find_field(id, field);
  if (spec == nullptr) return {};
  if (spec->names != nullptr) return spec->names(*spec, value);
  if (spec->shape != Shape::reference || value == spec->blank) return {};
  return {{std::get<std::string>(value)}};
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
