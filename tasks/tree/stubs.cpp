#include "tasks/tree/stubs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "support/translation.hpp"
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

/// Makes one entity read as another does, but for being deleted.
Writes settings_copied(const Document& document, const EntityId& from, const EntityId& to) {
  Writes writes;
  for (const auto& [name, spec] : find_kind(from)->fields) {
    const Value& value = document.read(from, name);
    if (name != field::deleted && value != document.read(to, name)) writes.push_back({to, name, value});
  }
  return writes;
}

/// What must change outside a stub when it gets another name.
Writes taken_along(const Document& document, const EntityId& from, const EntityId& to) {
  const EntityId old_tree = implementation_of(from);
  const EntityId new_tree = implementation_of(to);
  const bool has_tree = document.living(old_tree);
  Writes writes;
  if (has_tree) {
    writes = Writes{{old_tree, field::deleted, true}, {new_tree, field::deleted, false}} +
             settings_copied(document, old_tree, new_tree);
    for (const EntityId& root : document.children(old_tree))
      writes.push_back({root, field::place, Place{new_tree, key_of(document, root)}});
  }
  // Whatever names the stub names its tree too.
  const EntityId& named = has_tree ? old_tree : from;
  const std::vector<EntityId> users = document.users(named);
  for (const EntityId& user : std::set(users.begin(), users.end())) {
    for (const auto& [name, cell] : *document.find(user)) {
      if (std::ranges::count(named_by(user, name, cell.value), named) > 0)
        writes.push_back({user, name, std::string{to.key()}});
    }
  }
  return writes;
}

Refusal tree_in_the_way(std::string_view name) {
  return Refusal{tr("There is already a tree called {}. Choose another name.", name)};
}

}  // namespace

std::span<const StubForm> stub_forms() {
  static constexpr std::array forms{StubForm{"action", "action_stub"}, StubForm{"sense", "sense_stub"},
                                    StubForm{"decorator", "decorator_stub"}, StubForm{"composite", "composite_stub"}};
  return forms;
}

const char* column_name(std::size_t column) {
  return std::array{translatable("To do"), translatable("In progress"), translatable("Done")}.at(column);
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

bool outlives_stub(const Document& document, const EntityId& tree) {
  const EntityId stub = EntityId::named(kind::stub, tree.key());
  return tree != main_tree() && document.find(stub) != nullptr && !document.living(stub);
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

std::string default_in_words(const Document& document, const EntityId& stub, std::string_view returns) {
  const bool sense = node_type_for(document, stub).family == Family::condition;
  if (returns == "running") return tr("Keeps running");
  // Translators: "Holds" is said of a test that is true.
  if (returns == "success") return sense ? tr("Holds") : tr("Succeeds");
  return sense ? tr("Does not hold") : tr("Fails");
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
  if (const EntityId tree = implementation_of(stub); document.living(tree) && !outlives_stub(document, tree))
    return tree_in_the_way(name);
  return *added + Writes{{stub, field::type, std::string{form}},
                         {stub, field::returns, std::string{form == "sense" ? "failure" : "success"}}};
}

Result<Writes> rename_stub(const Document& document, const EntityId& stub, std::string_view name) {
  if (!document.living(stub)) return Refusal{tr("That stub has been deleted.")};
  if (name == stub.key()) return Writes{};
  const EntityId renamed = EntityId::named(kind::stub, name);
  const auto& form = document.get<std::string>(stub, field::type);
  if (const Result<Writes> free = declare_stub(document, name, form); !free) return free.refusal();
  if (document.living(implementation_of(stub)) && document.living(implementation_of(renamed)))
    return tree_in_the_way(name);
  return Writes{{stub, field::deleted, true}, {renamed, field::deleted, false}} +
         settings_copied(document, stub, renamed) + taken_along(document, stub, renamed);
}

Writes entailed_by_renaming(const Document& document, std::span<const Write> writes) {
  EntityId from;
  EntityId to;
  for (const Write& write : writes) {
    if (write.entity.is(kind::stub) && write.field == field::deleted)
      (std::get<bool>(write.value) ? from : to) = write.entity;
  }
  if (from.empty() || to.empty() || from == to || !rename_stub(document, from, to.key())) return {};
  std::map<std::pair<EntityId, std::string>, const Value*> written;
  for (const Write& write : writes) written[{write.entity, write.field}] = &write.value;
  const auto is_missing = [&](const Write& write) {
    const auto found = written.find({write.entity, write.field});
    return found == written.end() || *found->second != write.value;
  };
  Writes along = taken_along(document, from, to);
  if (std::ranges::any_of(along, is_missing)) return {};
  Writes settings = settings_copied(document, from, to);
  std::erase_if(settings, is_missing);
  return std::move(along) + settings;
}

Result<Writes> begin_implementing(const Document& document, const EntityId& stub) {
  if (!document.living(stub)) return Refusal{tr("That stub has been deleted.")};
  Result<Writes> added = add_tree(document, stub.key());
  if (!added) return added;
  return *added + set_field(stub, field::status, std::string{"in_progress"});
}

Writes use_stub(const EntityId& node, const NodeType& type, std::string_view stub) {
  return set_field(node, field::parameter(type.id, type.ports.front().id), std::string{stub});
}

}  // namespace tandem
