#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem {

/// An error is what cannot run, and holds a tree back from partners. A warning is unfinished work.
enum class Severity : std::uint8_t { warning, error };

struct Problem {
  EntityId entity;
  Severity severity = Severity::warning;
  std::string field;  ///< The parameter concerned, if there is one.
  std::string summary;
  std::string fix;
};

/// Whether a living node has an error. That depends only on its own cells and on the variables and trees that they
/// name, which is what lets a branch keep count of its errors edit by edit.
bool has_error(const Document& document, const EntityId& id);

/// The fields of a living node that are in error.
std::set<std::string> fields_in_error(const Document& document, const EntityId& id);

/// False if this value can put none of the entity's fields in error, whatever the others hold: any name, say, or a
/// number within its port's range.
bool may_cause_error(const EntityId& id, std::string_view field, const Value& value);

/// Every error and warning, errors first. It reads the whole document, so keep the result while the revision lasts.
std::vector<Problem> problems(const Document& document);

/// Those of these nodes, and those of the trees, of the calls between them and of the scene. Any other node's are as
/// they were at its latest revision.
std::vector<Problem> problems(const Document& document, std::span<const EntityId> nodes);

}  // namespace tandem
