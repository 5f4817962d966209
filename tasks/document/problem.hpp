#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

#include "tasks/document/document.hpp"

namespace tandem {

/// An error is what cannot run, and holds a document back from partners. A warning is unfinished work.
enum class Severity : std::uint8_t { warning, error };

struct Problem {
  EntityId entity;
  Severity severity = Severity::warning;
  std::string field;  ///< The field concerned, if there is one.
  std::string summary;
  std::string fix;
};

/// Whether a living entity has an error. That depends only on its own cells, on the entities that they name and, if its
/// kind is scoped, on its ancestors. This is what lets a branch keep count of its errors edit by edit.
bool has_error(const Document& document, const EntityId& id);

/// The fields of a living entity that are in error.
std::set<std::string> fields_in_error(const Document& document, const EntityId& id);

/// False if this value can put none of the entity's fields in error, whatever the others hold: any name, say.
bool may_cause_error(const EntityId& id, std::string_view field, const Value& value);

/// The others whose errors may change when this entity does.
std::vector<EntityId> dependants(const Document& document, const EntityId& id);

bool is_scoped(const EntityId& id);

}  // namespace tandem
