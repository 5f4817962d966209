#pragma once

// The names and the typed text inside the values of a tree's fields.

#include <set>
#include <string>
#include <vector>

#include "tasks/document/kinds.hpp"

namespace tandem {

std::vector<EntityId> named_in_parameter(const FieldSpec& spec, const Value& value);

void censor_parameter(const FieldSpec& spec, Value& value, const Censor& censor);
void censor_uses(const FieldSpec& spec, Value& value, const Censor& censor);
void censor_ports(const FieldSpec& spec, Value& value, const Censor& censor);

/// The options and defaults of all ports.
std::set<std::string> port_words();

}  // namespace tandem
