#pragma once

// What the writers of a JSON file's sections share.

#include <initializer_list>
#include <string>

#include "support/json.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

/// Null for a place, which a file gives by nesting, and for a condition, which its craft writes.
Json value_json(const Value& value);

/// Adds those of these fields that an entity needs, or that say more than a blank would.
void add_fields(Json& json, const Document& document, const EntityId& id, std::initializer_list<const char*> fields);

/// Indented, with a point, a clause or a leaf on one line.
std::string file_text(const Json& json);

}  // namespace tandem
