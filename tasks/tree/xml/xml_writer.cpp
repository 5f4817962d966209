#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/text.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/settings.hpp"
#include "tasks/tree/stubs.hpp"
#include "tasks/tree/tree_file.hpp"
#include "tasks/tree/xml/faults.hpp"
#include "tasks/tree/xml/shortfalls.hpp"
#include "tasks/tree/xml/tree_xml.hpp"

namespace tandem::xml {
namespace {

/// The attributes that say these settings, if it can say them.
std::optional<Attributes> said_by(const Equivalent& equivalent, const Settings& settings) {
  Attributes attributes{equivalent.attributes};
  for (const Port& port : settings.ports()) {
    const Value& value = settings.value(port.id);
    const auto fixed = equivalent.settings.find(port.id);
    if (port.id != equivalent.port) {
      if (value != (fixed != equivalent.settings.end() ? fixed->second : port.initial)) return std::nullopt;
      continue;
    }
    const auto* number = std::get_if<double>(&value);
    const double count = number != nullptr ? std::round(*number * equivalent.per_unit) : 0;
    if (number == nullptr || count / equivalent.per_unit != *number || *number < port.min || *number > port.max)
      return std::nullopt;
    attributes.set(equivalent.counted, fmt::format("{:.0f}", std::max(count, equivalent.least)));
  }
  return attributes;
}

std::string marked_as_json(const Json& json) { return std::string{json_prefix} + json.dump(); }

std::string parameter_text(const Port& port, const Value& value) {
  if (const auto* variable = std::get_if<VariableRef>(&value)) return "{" + variable->name + "}";
  if (const auto* text = std::get_if<std::string>(&value); text != nullptr && port.type != PortType::any) {
    const bool misread = trimmed(*text).ends_with('}') || *text == "=" || text->starts_with(json_prefix);
    return misread ? marked_as_json(*text) : *text;
  }
  const Json json = parameter_json(port, value);
  return json.is_object() ? marked_as_json(json) : json.dump();
}

/// Those that the order names come first, in that order.
void put_in_order(Attributes& attributes, const std::string& order) {
  Attributes ordered;
  std::istringstream names{order};
  for (std::string name; names >> name;) {
    if (attributes.has(name)) ordered.set(name, attributes.take(name));
  }
  attributes.all.insert(attributes.all.begin(), ordered.all.begin(), ordered.all.end());
}

/// Elements that keep the places that they had in their file. New ones come last.
class InFileOrder {
 public:
  void add(const std::string& index, Element element) {
    all_.emplace(std::tuple{index.empty(), index.size(), index}, std::move(element));
  }

  void move_into(Element& parent) {
    for (auto& [index, element] : all_) parent.children.push_back(std::move(element));
  }

 private:
  std::multimap<std::tuple<bool, std::size_t, std::string>, Element> all_;
};

class TreeWriter {
 public:
  TreeWriter(const Document& document, Version version, Losses& losses)
      : document_{document}, version_{version}, losses_{losses} {}

  Element root() {
    const Attributes& file = spelt(main_tree());
    Element root{.tag = "root", .comment = file[spelling::header]};
    add_attributes(root, document_.get<Attributes>(main_tree(), field::xml_root));
    if (!imported() && version_ == Version::v4) root.attributes.set("BTCPP_format", "4");
    bool names_main = !imported();
    InFileOrder trees;
    for (const EntityId& tree : document_.all(kind::tree)) {
      const bool never_there = imported() && tree == main_tree() && is_new(tree);
      if (document_.child_count(tree) == 0 && (never_there || implements_stub(document_, tree))) continue;
      trees.add(spelt(tree)[spelling::index], tree_element(tree));
      names_main = names_main || (is_new(tree) && !root.attributes.has(main_attribute));
    }
    if (names_main) root.attributes.set(main_attribute, id_of(main_tree()));
    trees.move_into(root);
    Element models = models_element();
    if (!models.children.empty() || !models.comment.empty()) root.children.push_back(std::move(models));
    return root;
  }

 private:
  const Attributes& spelt(const EntityId& id) const { return document_.get<Attributes>(id, field::xml); }
  bool imported() const { return spelt(main_tree()).has(spelling::version); }
  bool is_new(const EntityId& tree) const { return !spelt(tree).has(spelling::index); }
  std::string id_of(const EntityId& id) const {
    return spelt(id).has(spelling::id) ? spelt(id)[spelling::id] : std::string{id.key()};
  }

  void lose(const std::string& sentence) {
    if (std::ranges::count(losses_, sentence) == 0) losses_.push_back(sentence);
  }

  void add_attributes(Element& element, const Attributes& attributes) {
    for (const auto& [name, text] : attributes.all) {
      if (is_name(name) && !element.attributes.has(name)) {
        element.attributes.all.push_back({name, text});
      } else {
        lose(fmt::format("The attribute \"{}\" is left out, because XML cannot have that name there.", excerpt(name)));
      }
    }
  }

  Element element_for(std::string tag, const EntityId& id) {
    Element element{.tag = std::move(tag), .comment = document_.get<std::string>(id, field::comment)};
    if (!id_of(id).empty()) element.attributes.set("ID", id_of(id));
    add_attributes(element, document_.get<Attributes>(id, field::attributes));
    return element;
  }

  Element tree_element(const EntityId& tree) {
    Element element = element_for("BehaviorTree", tree);
    if (tree == main_tree() && document_.count(kind::variable) > 0) {
      Json values = Json::object();
      for (const EntityId& variable : document_.all(kind::variable))
        values[std::string{variable.key()}] =
            parameter_json({.type = PortType::tree}, document_.read(variable, field::value));
      element.attributes.set(variables_attribute, marked_as_json(values));
    }
    add_children(element, tree);
    return element;
  }

  void add_children(Element& element, const EntityId& parent) {
    for (const EntityId& child : document_.children(parent)) {
      if (runs_in_xml(document_, child)) element.children.push_back(node_element(child));
    }
  }

  Element node_element(const EntityId& node) {
    const NodeType& type = type_of(document_, node);
    const auto [id, settings] = id_and_settings(node, type);
    const std::string category = category_for(node, type, id);
    Element element{.tag = category.empty() ? id : category,
                    .comment = document_.get<std::string>(node, field::comment)};
    if (!category.empty()) element.attributes.set("ID", id);
    if (const auto& name = document_.get<std::string>(node, field::name); !name.empty())
      element.attributes.set("name", name);
    add_attributes(element, settings);
    add_attributes(element, document_.get<Attributes>(node, field::attributes));
    put_in_order(element.attributes, spelt(node)[spelling::order]);
    if (!type.child_optional || document_.child_count(node) == 0) {
      add_children(element, node);
      // Only here is it known that a node with no model needs a child.
      if (type.max_children > 0 && !type.child_optional && element.children.empty() && built_in_form(id).empty())
        lose(fault_note(fmt::format("{} has no child. Give it one, or remove it.", excerpt(id))));
      return element;
    }
    lose("A sense with a child becomes a sequence of the two.");
    const bool dynamic = Settings{document_, node}.value("dynamic") == Value{true};
    Element sequence{.tag = dynamic ? "ReactiveSequence" : "Sequence", .children = {std::move(element)}};
    add_children(sequence, node);
    return sequence;
  }

  bool calls_tree(const EntityId& node, const NodeType& type) const {
    return type.family == Family::subtree || document_.child_count(callee_of(document_, node)) > 0;
  }

  /// A subtree has the blackboard to itself there, unless it is told to share it as Tandem's do.
  Attributes remapping(const EntityId& node) const {
    const char* name = version_ == Version::v4 ? "_autoremap" : "__shared_blackboard";
    const bool said =
        !is_new(callee_of(document_, node)) || document_.get<Attributes>(node, field::attributes).has(name);
    return said || document_.count(kind::variable) == 0 ? Attributes{} : Attributes{{{name, "true"}}};
  }

  std::pair<std::string, Attributes> id_and_settings(const EntityId& node, const NodeType& type) {
    if (calls_tree(node, type)) return {id_of(callee_of(document_, node)), remapping(node)};
    if (type.is_stub()) return {id_of(stub_of(document_, node)), {}};
    const Settings settings{document_, node};
    if (const Equivalent* equivalent = equivalent_of(node, type, settings)) {
      if (!equivalent->caveat.empty() && !came_with_caveat(document_, *equivalent))
        lose(std::string{equivalent->caveat});
      if (equivalent->least > 0 && settings.value(equivalent->port) == Value{0.0})
        lose("A Timeout of 0 is written as 1 ms, because BehaviorTree.CPP sets no timer for 0.");
      return {std::string{equivalent->id}, said_by(*equivalent, settings).value()};
    }
    own_types_.insert(&type);
    Attributes attributes;
    for (const Port& port : type.ports) attributes.set(port.id, parameter_text(port, settings.value(port.id)));
    return {own_id(type), attributes};
  }

  /// The one that it was written as, while that still fits.
  const Equivalent* equivalent_of(const EntityId& node, const NodeType& type, const Settings& settings) const {
    const Equivalent* usual = nullptr;
    for (const Equivalent& one : equivalents()) {
      if (one.type != type.id || !said_by(one, settings)) continue;
      const auto named = [&](const Attribute& wanted) {
        return spelt(node)[spelling::order].find(wanted.name) != std::string::npos;
      };
      if (one.id == spelt(node)[spelling::id] && std::ranges::all_of(one.attributes, named)) return &one;
      if (usual == nullptr && one.only_in.value_or(version_) == version_) usual = &one;
    }
    return usual;
  }

  /// Empty if the ID is to be the tag.
  std::string category_for(const EntityId& node, const NodeType& type, const std::string& id) const {
    std::string was = spelt(node)[spelling::tag];
    const bool can_be_tag = is_name(id) && form_in(id).empty();
    if (calls_tree(node, type)) {
      if (was == spelling::bare && can_be_tag) return "";
      return was == "SubTreePlus" || was == "Action" ? was : "SubTree";
    }
    const bool leaf = type.family == Family::action || type.family == Family::condition;
    if (was == category_of(type.family) || (leaf && (form_in(was) == "action" || form_in(was) == "sense"))) return was;
    if (leaf && spelt(stub_of(document_, node))[spelling::tag].starts_with("SubTree")) return "SubTree";
    return can_be_tag ? "" : std::string{category_of(type.family)};
  }

  /// The elements in text that was kept as it was.
  std::vector<Element> kept_in(const EntityId& id) {
    return parse("<kept>" + spelt(id)[spelling::model] + "</kept>", "The model of " + title(document_, id), losses_)
        .children;
  }

  Element model_of(const EntityId& stub) {
    const bool subtree = spelt(stub)[spelling::tag].starts_with("SubTree");
    Element model =
        element_for(std::string{subtree ? "SubTree" : category_of(node_type_for(document_, stub).family)}, stub);
    for (const StubPort& port : document_.get<StubPorts>(stub, field::ports)) {
      const std::string tag = port.direction + "_port";
      add_attributes(model.children.emplace_back(Element{.tag = is_name(tag) ? tag : "inout_port", .text = port.help}),
                     port.attributes);
    }
    std::ranges::move(kept_in(stub), std::back_inserter(model.children));
    return model;
  }

  static Element model_of(const NodeType& type) {
    Element model{.tag = std::string{category_of(type.family)}, .attributes = {{{"ID", own_id(type)}}}};
    for (const Port& port : type.ports)
      model.children.push_back({.tag = "input_port", .attributes = {{{"name", port.id}}}, .text = port.help});
    return model;
  }

  Element models_element() {
    InFileOrder models;
    for (const EntityId& tree : document_.all(kind::tree)) {
      for (Element& model : kept_in(tree)) models.add(spelt(tree)[spelling::model_index], std::move(model));
    }
    for (const EntityId& stub : document_.all(kind::stub)) {
      if (!spelt(stub).has(spelling::inferred) && !implemented(document_, stub))
        models.add(spelt(stub)[spelling::index], model_of(stub));
    }
    for (const NodeType* type : own_types_) models.add("", model_of(*type));
    if (!own_types_.empty())
      lose(
          "Nodes that BehaviorTree.CPP lacks are written as Tandem…, with models. A program that runs them must "
          "register them.");
    Element element{.tag = "TreeNodesModel", .comment = spelt(main_tree())[spelling::models_comment]};
    models.move_into(element);
    return element;
  }

  const Document& document_;
  Version version_;
  Losses& losses_;
  std::set<const NodeType*> own_types_;
};

}  // namespace

std::string write_trees(const Document& document, std::optional<Version> version, Losses& losses) {
  const std::string read_as = document.get<Attributes>(main_tree(), field::xml)[spelling::version];
  const Version origin = read_as.empty() ? version.value_or(Version::v4) : read_as == "3" ? Version::v3 : Version::v4;
  add_shortfalls(document, losses);
  Element root = TreeWriter{document, origin, losses}.root();
  if (version && version != origin) change_version(root, *version, losses);
  add_faults(root, version.value_or(origin), losses);
  return print(root);
}

}  // namespace tandem::xml
