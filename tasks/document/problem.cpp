#include "tasks/document/problem.hpp"

#include "tasks/document/kinds.hpp"

namespace tandem {

bool has_error(const Document& document, const EntityId& id) { return !fields_in_error(document, id).empty(); }

std::set<std::string> fields_in_error(const Document& document, const EntityId& id) {
  const EntityKind* kind = find_kind(id);
  std::set<std::string> fields;
  if (kind == nullptr || kind->problems == nullptr || !document.living(id)) return fields;
  for (const Problem& problem : kind->problems(document, id)) {
    if (problem.severity == Severity::error) fields.insert(problem.field);
  }
  return fields;
}

bool may_cause_error(const EntityId& id, std::string_view field, const Value& value) {
  const EntityKind* kind = find_kind(id);
  return kind != nullptr && kind->problems != nullptr && (kind->harmless == nullptr || !kind->harmless(field, value));
}

std::vector<EntityId> dependants(const Document& document, const EntityId& id) {
  std::vector<EntityId> others = document.users(id);
  if (!is_scoped(id)) return others;
  const std::vector<EntityId> under = subtree(document, id);
  others.insert(others.end(), under.begin() + 1, under.end());
  return others;
}

bool is_scoped(const EntityId& id) {
  const EntityKind* kind = find_kind(id);
  return kind != nullptr && kind->scoped;
}

}  // namespace tandem
