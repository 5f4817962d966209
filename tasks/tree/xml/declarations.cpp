#include "tasks/tree/xml/declarations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/xml/vocabulary.hpp"

namespace tandem::xml {
namespace {

constexpr std::string_view port_suffix = "_port";

void add_called(const Element& parent, std::set<std::string>& ids) {
  for (const Element& node : parent.children) {
    ids.insert(node_id(node));
    add_called(node, ids);
  }
}

/// The one that the file names, or else the first of its own that no tree calls.
std::size_t main_among(const Contents& contents) {
  const auto id = [](const Element& tree) { return tree.attributes["ID"]; };
  auto found = std::ranges::find(contents.trees, contents.root.attributes[main_attribute], id);
  if (found == contents.trees.end()) {
    std::set<std::string> called;
    for (const Element& tree : contents.trees) add_called(tree, called);
    found = std::ranges::find_if(contents.trees, [&](const Element& tree) { return !called.contains(id(tree)); });
  }
  return found == contents.trees.end() ? 0 : static_cast<std::size_t>(found - contents.trees.begin());
}

/// Leaves room for a number that tells two apart.
std::string name_like(std::string_view id) {
  constexpr std::size_t longest = 56;
  std::string name;
  for (const char& byte : id) {
    if (character_count(name) + character_count({&byte, 1}) > longest) break;
    name += valid_name({&byte, 1}) ? byte : '_';
  }
  return name.empty() ? "unnamed" : name;
}

void check_length(const std::string& text, const Element& source) {
  if (character_count(text) > max_text)
    throw source.refusal(fmt::format("A comment or a model here is longer than {} characters. Shorten it.", max_text));
}

}  // namespace

Declarations::Declarations(Document& document, const Contents& contents, Losses& losses) : document_{document} {
  const Element& root = contents.root;
  set(main_tree(), field::xml_root, root.attributes);
  spell(main_tree(), spelling::version, root.attributes["BTCPP_format"] == "4" ? "4" : "3", root);
  spell(main_tree(), spelling::header, root.comment, root);
  spell(main_tree(), spelling::models_comment, contents.models_comment, root);
  const std::size_t main = main_among(contents);
  for (std::size_t index = 0; index < contents.trees.size(); ++index)
    declare_tree(contents.trees[index], index, index == main);
  for (std::size_t index = 0; index < contents.models.size(); ++index)
    declare_model(contents.models[index], index, losses);
}

void Declarations::declare_tree(const Element& tree, std::size_t index, bool main) {
  Attributes attributes = tree.attributes;
  const std::string id = attributes.take("ID");
  if (trees_.contains(id))
    throw tree.refusal(fmt::format("There is already a tree with the ID \"{}\". Rename one.", excerpt(id)));
  const EntityId entity = trees_[id] = main ? main_tree() : declare(kind::tree, id);
  attributes.take(variables_attribute);
  set(entity, field::attributes, attributes);
  set_comment(entity, tree);
  Attributes spelt = document_.get<Attributes>(entity, field::xml);
  if (id != entity.key()) spelt.set(spelling::id, id);
  spelt.set(spelling::index, std::to_string(index));
  set(entity, field::xml, spelt);
}

void Declarations::declare_model(const Element& model, std::size_t index, Losses& losses) {
  Attributes attributes = model.attributes;
  const std::string id = attributes.take("ID");
  const auto own = [&](const NodeType& type) { return own_id(type) == id; };
  if (std::ranges::any_of(node_types(), own)) return;  // Writing makes these again.
  const EntityId described = model.tag == "SubTree" ? tree(id) : EntityId{};
  if (id.empty() || form_in(model.tag).empty() || has_model(id) ||
      document_.get<Attributes>(described, field::xml).has(spelling::model)) {
    losses.push_back(model.place +
                     ": This model has no ID, or one that came before, or an unknown tag, and is left out.");
    return;
  }
  if (!described.empty()) {
    spell(described, spelling::model, print(model, false), model);
    spell(described, spelling::model_index, std::to_string(index), model);
    return;
  }
  modelled_.insert(id);
  const EntityId stub = declare_stub(id, form_in(model.tag));
  StubPorts ports;
  std::string rest;
  for (const Element& part : model.children) {
    if (!part.tag.ends_with(port_suffix)) {
      rest += print(part, false);
      continue;
    }
    if (!part.children.empty() || !part.comment.empty())
      losses.push_back(part.place + ": The comment or the elements of this port are left out.");
    ports.push_back({part.tag.substr(0, part.tag.size() - port_suffix.size()), part.attributes, part.text});
  }
  if (ports.size() > max_attributes)
    throw model.refusal(fmt::format("A model may have {} ports. Remove some.", max_attributes));
  if (!model.text.empty()) losses.push_back(model.place + ": The text inside this model is left out.");
  set(stub, field::ports, ports);
  set(stub, field::attributes, attributes);
  set_comment(stub, model);
  spell(stub, spelling::index, std::to_string(index), model);
  spell(stub, spelling::tag, model.tag.starts_with("SubTree") ? model.tag : "", model);
  spell(stub, spelling::model, rest, model);
}

EntityId Declarations::stub_for(const std::string& id, std::string_view form, const Element& use,
                                const Attributes& given) {
  if (!stubs_.contains(id)) {
    const BuiltIn* built_in = find_built_in(id);
    const EntityId stub = declare_stub(id, built_in != nullptr ? built_in->form : form);
    spell(stub, spelling::inferred, "yes", use);
    spell(stub, spelling::tag, is_call(use) ? use.tag : "", use);
  }
  const EntityId& stub = stubs_.at(id);
  if (has_model(id)) return stub;
  if (form == "composite") set(stub, field::type, std::string{form});
  StubPorts ports = document_.get<StubPorts>(stub, field::ports);
  for (const auto& [name, text] : given.all) {
    const auto is_it = [&](const StubPort& port) { return port.attributes["name"] == name; };
    // Those that begin with an underscore belong to the library, such as _skipIf.
    if (name.starts_with('_') || std::ranges::any_of(ports, is_it) || ports.size() == max_attributes) continue;
    ports.push_back({.direction = text.starts_with('{') ? "inout" : "input", .attributes = {{{"name", name}}}});
  }
  set(stub, field::ports, ports);
  return stub;
}

EntityId Declarations::declare_stub(const std::string& id, std::string_view form) {
  EntityId stub = stubs_[id] = declare(kind::stub, id);
  set(stub, field::type, std::string{form});
  set(stub, field::returns, imported_default(id, form));
  if (id != stub.key()) set(stub, field::xml, Attributes{{{spelling::id, id}}});
  return stub;
}

EntityId Declarations::declare(Kind kind, const std::string& id) {
  std::string name = name_like(id);
  for (std::size_t copy = names_.size(); !names_.insert(name).second; ++copy)
    name = fmt::format("{}_{}", name_like(id), copy);
  EntityId entity = EntityId::named(kind, name);
  set(entity, field::deleted, false);
  return entity;
}

void Declarations::set(const EntityId& id, const std::string& field, Value value) {
  if (document_.read(id, field) != value) document_.put(id, field, Cell{.value = std::move(value)});
}

void Declarations::set_comment(const EntityId& id, const Element& element) {
  check_length(element.comment, element);
  set(id, field::comment, element.comment);
}

void Declarations::spell(const EntityId& id, std::string_view key, const std::string& text, const Element& source) {
  if (text.empty()) return;
  check_length(text, source);
  Attributes spelt = document_.get<Attributes>(id, field::xml);
  spelt.set(key, text);
  set(id, field::xml, spelt);
}

}  // namespace tandem::xml
