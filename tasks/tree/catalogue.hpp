#pragma once

#include <span>
#include <string_view>

#include "tasks/arena/behaviour.hpp"
#include "tasks/tree/kinds.hpp"

namespace tandem {

std::span<const NodeType> node_types();
std::span<const ClauseType> clause_types();
const NodeType* find_node_type(std::string_view id);
const ClauseType* find_clause_type(std::string_view id);
const Port* find_port(std::span<const Port> ports, std::string_view id);
/// The port that a node's field is the parameter of; null for any other field.
const Port* port_of(std::string_view field);
std::string_view family_name(Family family);

/// The type of a node that the document has.
const NodeType& type_of(const Document& document, const EntityId& node);

}  // namespace tandem
