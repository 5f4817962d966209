#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "support/json.hpp"
#include "support/text.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/entity_reader.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/layout.hpp"
#include "tasks/tree/tree_file.hpp"

namespace tandem {
namespace {

template <typename Declared>
std::string ids_of(std::span<const Declared> all, std::string list = {}) {
  for (const Declared& one : all) list += (list.empty() ? "" : ", ") + one.id;
  return list;
}

std::string other_sections() {
  std::string keys;
  for (const Craft* craft : crafts()) {
    if (craft->section() != nullptr) keys += ", " + craft->id;
  }
  return keys;
}

class TreeReader : EntityReader {
 public:
  using EntityReader::EntityReader;

  Document read(const Json& json) && {
    if (expect(json.is_object(), json, {}, R"(an object such as {"format": 1, "root": {"type": "wait"}})")) {
      if (!json.contains("format")) mistake({"format"}, "The format is missing.", R"(Add "format": 1.)");
      for (const auto& item : json.items()) read_section(item.key(), item.value());
      lay_out();
    }
    return std::move(document);
  }

 private:
  void read_section(const std::string& key, const Json& json) {
    const FilePath path{key};
    if (key == "format") {
      expect(json == 1, json, path, "1, the only format that this version of Tandem reads");
    } else if (key == "root") {
      read_root(json, path, main_tree());
    } else if (const Craft* craft = find_craft(key); craft != nullptr && craft->section() != nullptr) {
      craft->section()->read(*this, json, path);
    } else if (key == "variables" || key == "trees" || key == "stubs" || key == "tree_details") {
      if (!expect(json.is_object(), json, path, "an object, with a key for each name")) return;
      for (const auto& item : json.items()) {
        if (check_name(item.key(), path / item.key())) read_named(key, item.key(), item.value());
      }
    } else if (key == "loose" || key == "groups") {
      read_list(key, json, path);
    } else if (key != "$schema") {
      unknown_key({}, key, "A tree file",
                  "format, variables, root, loose, trees, groups, stubs, tree_details" + other_sections());
    }
  }

  void read_list(const std::string& section, const Json& json, const FilePath& path) {
    if (!expect(json.is_array(), json, path, "a list")) return;
    for (std::size_t index = 0; index < json.size() && !past_limit_; ++index) {
      if (section == "loose") read_node(json[index], path[index], {});
      if (section == "groups") read_entity(EntityId::counted(kind::group, 0, ++groups_), json[index], path[index]);
    }
  }

  void read_named(const std::string& section, const std::string& name, const Json& json) {
    const FilePath path = FilePath{section} / name;
    if (section == "variables") read_variable(name, json, path);
    if (section == "trees") read_named_tree(name, json, path);
    if (section == "stubs") read_entity(EntityId::named(kind::stub, name), json, path);
    if (section == "tree_details") read_entity(EntityId::named(kind::tree, name), json, path);
  }

  void read_variable(const std::string& name, const Json& json, const FilePath& path) {
    const auto value = read_constant(json, path);
    if (!value) return;
    put(EntityId::named(kind::variable, name), field::deleted, false);
    put(EntityId::named(kind::variable, name), field::value, to_value(*value));
  }

  void read_named_tree(const std::string& name, const Json& json, const FilePath& path) {
    const EntityId tree = EntityId::named(kind::tree, name);
    if (tree == main_tree()) {
      mistake(path, R"("main" is the name of the tree under "root".)", "Give this tree another name.");
      return;
    }
    put(tree, field::deleted, false);
    read_root(json, path, tree);
  }

  void read_root(const Json& json, const FilePath& path, const EntityId& tree) {
    if (!json.is_null()) read_node(json, path, {.parent = tree});
  }

  /// The declaration that an object's "type" names.
  template <typename Declared>
  const Declared* read_type(const Json& json, const FilePath& path, std::span<const Declared> all,
                            std::string_view noun) {
    if (!expect(json.is_object(), json, path, fmt::format(R"(a {} such as {{"type": "{}"}})", noun, all.front().id))) {
      return nullptr;
    }
    const auto type = json.find("type");
    if (type == json.end()) {
      mistake(path, fmt::format("The {} has no type.", noun), fmt::format("Add \"type\", one of {}.", ids_of(all)));
      return nullptr;
    }
    for (const Declared& one : all) {
      if (type->is_string() && type->get_ref<const std::string&>() == one.id) return &one;
    }
    mistake(path / "type", fmt::format("{} is not a type of {}.", described(*type), noun),
            fmt::format("Use one of {}.", ids_of(all)));
    return nullptr;
  }

  /// Where a node hangs.
  struct Slot {
    EntityId parent;
    std::size_t index = 0;
    std::size_t siblings = 1;
    std::size_t depth = 1;
  };

  bool within_limits(const FilePath& path, const Slot& slot) {
    if (past_limit_) return false;
    if (nodes_ >= max_nodes) {
      mistake({}, fmt::format("The file has more than {} nodes.", max_nodes), "Make the tree smaller.");
    } else if (slot.depth > max_depth) {
      mistake({path.text.substr(0, path.text.find(".children"))},
              fmt::format("The tree is more than {} nodes deep.", max_depth),
              "Make it shallower, or move a part to a subtree.");
    } else {
      return true;
    }
    past_limit_ = true;
    return false;
  }

  void read_node(const Json& json, const FilePath& path, const Slot& slot) {
    if (!within_limits(path, slot)) return;
    const EntityId id = EntityId::counted(kind::node, 0, ++nodes_);
    const NodeType* type = read_type(json, path, node_types(), "node");
    if (type != nullptr) {
      copy_into(document, add_node(id, type->id, {}));
      if (document.child_count(slot.parent) < room(document, slot.parent)) {
        put(id, field::place, Place{slot.parent, spaced_key(slot.index, slot.siblings, id)});
      }
      if (!json.contains(field::at)) unplaced_.push_back(id);
      read_settings(json, path, id, *type);
    }
    if (json.contains("children")) read_children(json["children"], path / "children", {id, 0, 0, slot.depth + 1}, type);
  }

  void read_settings(const Json& json, const FilePath& path, const EntityId& id, const NodeType& type) {
    for (const auto& item : json.items()) {
      const std::string& key = item.key();
      if (const Port* port = find_port(type.ports, key)) {
        put(id, field::parameter(type.id, key), read_parameter(item.value(), path / key, *port));
      } else if (key != "type" && key != "children" && !read_field(id, key, item.value(), path)) {
        const std::string ports = ids_of<Port>(type.ports);
        unknown_key(path, key, type.name,
                    ports + (ports.empty() ? "" : ", ") + "name, comment, disabled, weight, at, children");
      }
    }
  }

  void read_children(const Json& json, const FilePath& path, Slot slot, const NodeType* type) {
    if (!expect(json.is_array(), json, path, "a list of nodes")) return;
    slot.siblings = json.size();
    if (type != nullptr && json.size() > type->max_children) {
      const std::size_t most = type->max_children;
      mistake(path,
              fmt::format("{} takes {} {}, but has {}.", type->name, most == 0 ? "no" : std::to_string(most),
                          most == 1 ? "child" : "children", json.size()),
              "Put the nodes under a sequencer.");
    }
    for (; slot.index < json.size() && !past_limit_; ++slot.index) read_node(json[slot.index], path[slot.index], slot);
  }

  std::optional<Operand> read_operand(const Json& json, const FilePath& path, const Port& port) {
    if (port.type == PortType::tree || port.type == PortType::stub) return read_like(port.initial, json, path, "");
    const std::string text = json.is_string() ? json.get<std::string>() : "";
    const bool escaped = text.starts_with("$$");
    if (!text.empty() && (port.type == PortType::variable || (text.starts_with('$') && !escaped))) {
      const std::string name = text.substr(text.starts_with('$') ? 1 : 0);
      if (valid_name(name)) return VariableRef{name};
      mistake(path, fmt::format("\"{}\" cannot name a variable.", excerpt(text)),
              "Use letters, digits and underscores. For text that starts with $, write $$.");
      return std::nullopt;
    }
    const Json unescaped = escaped ? Json(text.substr(1)) : Json{};
    const Json& constant = escaped ? unescaped : json;
    if (port.type == PortType::any) return read_constant(constant, path);
    return read_like(port.initial, constant, path, R"(, or a variable such as "$health")");
  }

  std::optional<Value> read_parameter(const Json& json, const FilePath& path, const Port& port) {
    if (port.type == PortType::predicate) return read_predicate(json, path);
    const auto operand = read_operand(json, path, port);
    return operand ? std::optional{to_value(*operand)} : std::nullopt;
  }

  Predicate read_predicate(const Json& json, const FilePath& path) {
    Predicate predicate{.any = json.contains("any")};
    if (!predicate.any && !json.contains("all")) {
      read_clause(json, path, predicate);
    } else if (json.size() > 1) {
      mistake(path, "The condition has more than one key.", R"(Write either {"all": [...]} or {"any": [...]}.)");
    } else if (const FilePath list = path / json.begin().key();
               expect(json.front().is_array(), json.front(), list, "a list of clauses")) {
      const Json& clauses = json.front();
      if (clauses.size() > max_clauses) {
        mistake(list, fmt::format("The condition has more than {} clauses.", max_clauses), "Split it between nodes.");
        return predicate;
      }
      for (std::size_t index = 0; index < clauses.size(); ++index) read_clause(clauses[index], list[index], predicate);
    }
    return predicate;
  }

  void read_clause(const Json& json, const FilePath& path, Predicate& predicate) {
    const ClauseType* type = read_type(json, path, clause_types(), "clause");
    if (type == nullptr) return;
    Clause clause{.type = type->id};
    for (const auto& item : json.items()) {
      const std::string& key = item.key();
      if (const Port* port = find_port(type->ports, key)) {
        if (auto operand = read_operand(item.value(), path / key, *port)) clause.arguments.emplace(key, *operand);
      } else if (key == "not") {
        clause.negated = read_like(false, item.value(), path / key, "") == Operand{true};
      } else if (key != "type") {
        unknown_key(path, key, type->name, ids_of<Port>(type->ports, "not"));
      }
    }
    predicate.clauses.push_back(std::move(clause));
  }

  /// A node with no position keeps its tidy offset from its parent, wherever that is. Parents come first.
  void lay_out() {
    if (unplaced_.empty()) return;
    const auto tidy = tidy_layout(document);
    for (const EntityId& node : unplaced_) {
      Point at = tidy.at(node);
      if (const EntityId& parent = document.parent(node); parent.is(kind::node)) {
        const auto& actual = document.get<Point>(parent, field::at);
        at.x = std::clamp(at.x + actual.x - tidy.at(parent).x, -max_coordinate, max_coordinate);
        at.y = std::clamp(at.y + actual.y - tidy.at(parent).y, -max_coordinate, max_coordinate);
      }
      put(node, field::at, at);
    }
  }

  std::vector<EntityId> unplaced_;
  std::uint32_t nodes_ = 0;
  std::uint32_t groups_ = 0;
  bool past_limit_ = false;
};

}  // namespace

Document read_tree(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) {
  const auto json = parse_json(text);
  if (json) return TreeReader{empty_tree(), file, mistakes}.read(*json);
  mistakes.push_back({.file = file, .cause = json.refusal().what()});
  return empty_tree();
}

}  // namespace tandem
