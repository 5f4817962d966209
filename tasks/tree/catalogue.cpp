#include "tasks/tree/catalogue.hpp"

#include <algorithm>
#include <map>

#include "support/translation.hpp"
#include "tasks/tree/nodes/declarations.hpp"

namespace tandem {
namespace {

template <typename Declared>
const Declared* with_id(std::span<const Declared> all, std::string_view id) {
  const auto found = std::ranges::find(all, id, &Declared::id);
  return found == all.end() ? nullptr : &*found;
}

}  // namespace

std::span<const NodeType> node_types() {
  static const auto all = [] {
    std::vector<NodeType> types;
    for (const auto& some : {nodes::composites(), nodes::decorators(), nodes::actions(), nodes::stubs()}) {
      types.insert(types.end(), some.begin(), some.end());
    }
    for (NodeType& type : types) {
      if (type.summary == nullptr) type.summary = [](const Settings&) { return std::string{}; };
    }
    return types;
  }();
  return all;
}

std::span<const ClauseType> clause_types() {
  static const auto all = nodes::clauses();
  return all;
}

const NodeType* find_node_type(std::string_view id) { return with_id(node_types(), id); }

const ClauseType* find_clause_type(std::string_view id) { return with_id(clause_types(), id); }

const Port* find_port(std::span<const Port> ports, std::string_view id) { return with_id(ports, id); }

const Port* port_of(std::string_view field) {
  static const auto ports = [] {
    std::map<std::string, const Port*, std::less<>> by_field;
    for (const NodeType& type : node_types()) {
      for (const Port& port : type.ports) by_field[field::parameter(type.id, port.id)] = &port;
    }
    return by_field;
  }();
  if (field.find('.') == std::string_view::npos) return nullptr;  // Most that an edit writes are no parameters.
  const auto found = ports.find(field);
  return found == ports.end() ? nullptr : found->second;
}

std::string_view family_name(Family family) {
  switch (family) {
    case Family::composite: return tr("Composite");
    case Family::decorator: return tr("Decorator");
    case Family::condition: return tr("Condition");
    case Family::action: return tr("Action");
    case Family::subtree: return tr("Subtree");
  }
  return {};
}

const NodeType& type_of(const Document& document, const EntityId& node) {
  static const NodeType unknown{.name = translatable("Unknown node"),
                                .summary = [](const Settings&) { return std::string{}; }};
  const NodeType* type = find_node_type(document.get<std::string>(node, field::type));
  return type != nullptr ? *type : unknown;
}

}  // namespace tandem
