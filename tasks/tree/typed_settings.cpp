#include "tasks/tree/typed_settings.hpp"

#include <algorithm>
#include <utility>

#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

bool is_offered(const Port& port, const std::string& text) {
  const auto* initial = std::get_if<std::string>(&port.initial);
  return (initial != nullptr && *initial == text) || std::ranges::count(port.options, text) > 0;
}

void censor_operand(auto& held, const Port* port, const Censor& censor) {
  const bool names = port != nullptr && (port->type == PortType::tree || port->type == PortType::stub);
  if (auto* typed = std::get_if<std::string>(&held);
      typed != nullptr && (port == nullptr || !is_offered(*port, *typed)))
    censor_text(*typed, names ? Typed::name : Typed::value, censor);
  if (auto* variable = std::get_if<VariableRef>(&held)) censor_text(variable->name, Typed::variable, censor);
}

void add_port_words(std::span<const Port> ports, std::set<std::string>& words) {
  for (const Port& port : ports) {
    words.insert(port.options.begin(), port.options.end());
    if (const auto* initial = std::get_if<std::string>(&port.initial)) words.insert(*initial);
  }
}

}  // namespace

std::vector<EntityId> named_in_parameter(const FieldSpec& spec, const Value& value) {
  std::vector<EntityId> named;
  const auto add_variable = [&](const auto& held) {
    if (const auto* variable = std::get_if<VariableRef>(&held))
      named.push_back(EntityId::named(kind::variable, variable->name));
  };
  add_variable(value);
  if (const auto* predicate = std::get_if<Predicate>(&value)) {
    for (const Clause& clause : predicate->clauses) {
      for (const auto& [port, operand] : clause.arguments) add_variable(operand);
    }
  } else if (const auto* text = std::get_if<std::string>(&value)) {
    const PortType type = port_of(spec.id)->type;
    if (type == PortType::stub) named.push_back(EntityId::named(kind::stub, *text));
    // A stub's nodes also run the tree that implements it.
    if (type == PortType::stub || type == PortType::tree) named.push_back(EntityId::named(kind::tree, *text));
  }
  return named;
}

void censor_parameter(const FieldSpec& spec, Value& value, const Censor& censor) {
  censor_operand(value, port_of(spec.id), censor);
  auto* predicate = std::get_if<Predicate>(&value);
  if (predicate == nullptr) return;
  for (Clause& clause : predicate->clauses) {
    const ClauseType* type = find_clause_type(clause.type);
    for (auto& [port, argument] : clause.arguments)
      censor_operand(argument, type != nullptr ? find_port(type->ports, port) : nullptr, censor);
  }
}

void censor_uses(const FieldSpec& /*spec*/, Value& value, const Censor& censor) {
  auto& uses = std::get<std::string>(value);
  for (EntityId variable : variables_listed(std::exchange(uses, ""))) {
    censor_id(variable, censor);
    uses = with_use(uses, variable.key(), true);
  }
}

void censor_ports(const FieldSpec& /*spec*/, Value& value, const Censor& censor) {
  for (StubPort& port : std::get<StubPorts>(value)) {
    if (port.direction != "input" && port.direction != "output" && port.direction != "inout")
      censor_text(port.direction, Typed::value, censor);
    for (Attribute& one : port.attributes.all) {
      // A port's name is that of an attribute of the stub's nodes.
      censor_text(one.text, one.name == "name" ? Typed::name : Typed::value, censor);
      if (one.name != "name" && one.name != "type" && one.name != "default") censor_text(one.name, Typed::name, censor);
    }
    censor_text(port.help, Typed::value, censor);
  }
}

std::set<std::string> port_words() {
  std::set<std::string> words;
  for (const NodeType& type : node_types()) add_port_words(type.ports, words);
  for (const ClauseType& type : clause_types()) add_port_words(type.ports, words);
  return words;
}

}  // namespace tandem
