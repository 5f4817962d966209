#include "tasks/tree/stubs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "tasks/tree/edits.hpp"

namespace tandem {
namespace {

std::string text_of_first_port(const Document& document, const EntityId& node, const NodeType& type) {
  const auto* name = std::get_if<std::string>(&document.read(node, field::parameter(type.id, type.ports.front().id)));
  return name != nullptr ? *name : "";
}

bool locks(const Document& document, const EntityId& stub) {
  return !implemented(document, stub) && default_of(document, stub) == arena::Status::failure;
}

void add_locked(const Document& document, const EntityId& sense, std::set<EntityId>& locked) {
  for (const EntityId& child : document.children(sense)) locked.insert(child);
  const EntityId& parent = document.parent(sense);
  if (type_of(document, parent).turns != Turns::after_success || locked.contains(sense)) return;
  const std::vector<EntityId> siblings = document.children(parent);
  locked.insert(std::next(std::ranges::find(siblings, sense)), siblings.end());
}

}  // namespace

std::span<const StubForm> stub_forms() {
  static constexpr std::array forms{StubForm{"action", "action_stub"}, StubForm{"sense", "sense_stub"},
                                    StubForm{"decorator", "decorator_stub"}, StubForm{"composite", "composite_stub"}};
  return forms;
}

EntityId stub_of(const Document& document, const EntityId& node) {
  const NodeType& type = type_of(document, node);
  const std::string name = type.is_stub() ? text_of_first_port(document, node, type) : "";
  return name.empty() ? EntityId{} : EntityId::named(kind::stub, name);
}

const NodeType& node_type_for(const Document& document, const EntityId& stub) {
  const auto form = std::ranges::find(stub_forms(), document.get<std::string>(stub, field::type), &StubForm::id);
  return *find_node_type((form != stub_forms().end() ? *form : stub_forms().front()).node_type);
}

bool is_primitive(const Document& document, const EntityId& stub) {
  const Family family = node_type_for(document, stub).family;
  return family == Family::action || family == Family::condition;
}

EntityId implementation_of(const EntityId& stub) { return EntityId::named(kind::tree, stub.key()); }

bool implements_stub(const Document& document, const EntityId& tree) {
  return tree != main_tree() && document.living(EntityId::named(kind::stub, tree.key()));
}

bool implemented(const Document& document, const EntityId& stub) {
  return document.child_count(implementation_of(stub)) > 0;
}

EntityId callee_of(const Document& document, const EntityId& node) {
  const NodeType& type = type_of(document, node);
  const bool calls = type.family == Family::subtree ||
                     (type.is_stub() && (type.family == Family::action || type.family == Family::condition));
  return calls ? EntityId::named(kind::tree, text_of_first_port(document, node, type)) : EntityId{};
}

arena::Status default_of(const Document& document, const EntityId& stub) {
  const auto& result = document.get<std::string>(stub, field::returns);
  if (result == "running") return arena::Status::running;
  return result == "success" ? arena::Status::success : arena::Status::failure;
}

std::set<EntityId> locked_by_senses(const Document& document) {
  std::set<EntityId> locked;
  for (const EntityId& stub : document.all(kind::stub)) {
    if (!locks(document, stub)) continue;
    for (const EntityId& node : document.users(stub)) {
      const bool sense = type_of(document, node).family == Family::condition && stub_of(document, node) == stub;
      if (sense && !document.get<bool>(node, field::disabled)) add_locked(document, node, locked);
    }
  }
  return locked;
}

std::vector<EntityId> variables_listed(const std::string& uses) {
  std::vector<EntityId> variables;
  std::istringstream words{uses};
  for (std::string name; words >> name;) variables.push_back(EntityId::named(kind::variable, name));
  return variables;
}

std::string with_use(const std::string& uses, std::string_view variable, bool used) {
  std::set<std::string> names;
  for (const EntityId& listed : variables_listed(uses)) names.emplace(listed.key());
  names.erase(std::string{variable});
  if (used) names.emplace(variable);
  return fmt::to_string(fmt::join(names, " "));
}

Result<Writes> declare_stub(const Document& document, std::string_view name, std::string_view form) {
  const EntityId stub = EntityId::named(kind::stub, name);
  Result<Writes> added = add_named(document, kind::stub, name);
  if (!added) return added;
  if (document.living(implementation_of(stub)))
    return Refusal{fmt::format("There is already a tree called {}. Choose another name.", name)};
  return *added + Writes{{stub, field::type, std::string{form}},
                         {stub, field::returns, std::string{form == "sense" ? "failure" : "success"}}};
}

Result<Writes> begin_implementing(const Document& document, const EntityId& stub) {
  if (!document.living(stub)) return Refusal{"That stub has been deleted."};
  Result<Writes> added = add_tree(document, stub.key());
  if (!added) return added;
  return *added + set_field(stub, field::status, std::string{"in_progress"});
}

Writes use_stub(const EntityId& node, const NodeType& type, std::string_view stub) {
  return set_field(node, field::parameter(type.id, type.ports.front().id), std::string{stub});
}

}  // namespace tandem
