#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tasks/document/order_key.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/layout.hpp"
#include "tasks/tree/stubs.hpp"
#include "tasks/tree/tree_file.hpp"
#include "tasks/tree/xml/declarations.hpp"
#include "tasks/tree/xml/tree_xml.hpp"

namespace tandem::xml {
namespace {

/// A node's element, while it is being understood.
struct Use {
  const Element& element;
  std::string category;  ///< Its tag, if that is not its ID.
  std::string id;
  Attributes rest;                 ///< The attributes that have not been taken yet.
  Attributes spelt;                ///< For the field `xml`.
  std::vector<std::string> taken;  ///< The others' names, in the order that they would be written.

  std::string take(std::string_view name) {
    if (rest.has(name)) taken.emplace_back(name);
    return rest.take(name);
  }

  bool suits(const NodeType& type) const {
    const bool leaves = (category == "Action" || category == "Condition") && type.max_children == 0;
    return element.children.size() <= type.max_children &&
           (category.empty() || leaves || category == category_of(type.family));
  }
};

/// The port's value, if the attribute is a whole number within its range and would be written the same again.
std::optional<double> counted_in(const Attributes& attributes, const Equivalent& equivalent) {
  const std::string text = attributes[equivalent.counted];
  const int count = whole_number(text).value_or(0);
  const Port& port = *find_port(find_node_type(equivalent.type)->ports, equivalent.port);
  const double value = count / equivalent.per_unit;
  const bool in_range = count >= equivalent.least && value >= port.min && value <= port.max;
  return std::to_string(count) == text && in_range ? std::optional{value} : std::nullopt;
}

bool means(const Use& use, const Equivalent& equivalent) {
  const auto given = [&](const Attribute& wanted) { return use.rest[wanted.name] == wanted.text; };
  // A threshold that the equivalent does not name would not be at its default.
  const bool has_more = use.id == "Parallel" && std::ranges::count_if(use.rest.all, is_port, &Attribute::name) >
                                                    std::ssize(equivalent.attributes);
  return equivalent.id == use.id && !has_more && use.suits(*find_node_type(equivalent.type)) &&
         std::ranges::all_of(equivalent.attributes, given) &&
         (equivalent.counted.empty() || counted_in(use.rest, equivalent));
}

/// A part of a tree file, which one of Tandem's own attributes holds.
Document read_embedded(const char* key, const Json& json, const Element& element) {
  std::vector<Mistake> mistakes;
  Document document = read_tree(Json{{"format", 1}, {key, json}}.dump(), element.place, mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return document;
}

Json json_or_text(const std::string& text) {
  const Result<Json> json = parse_json(text.substr(text.starts_with(json_prefix) ? json_prefix.size() : 0));
  return json ? *json : Json(text);
}

Json parameter_in(const Port& port, const std::string& text) {
  if (text.starts_with('{') && text.ends_with('}') && valid_name(text.substr(1, text.size() - 2)))
    return "$" + text.substr(1, text.size() - 2);
  const bool textual = std::holds_alternative<std::string>(port.initial) && port.type != PortType::any;
  if (!textual) return json_or_text(text);
  const Json quoted = text.starts_with(json_prefix) ? json_or_text(text) : Json{};
  return parameter_json(port, quoted.is_string() ? quoted.get<std::string>() : text);
}

class NodeReader {
 public:
  NodeReader(Document& document, Declarations& declared, Losses& losses)
      : document_{document}, declared_{declared}, losses_{losses} {}

  void read_tree(const Element& tree) {
    if (tree.children.size() > 1)
      throw tree.children[1].refusal("A tree has one root. Put its nodes under a <Sequence>.");
    if (tree.attributes.has(variables_attribute))
      copy_into(document_,
                contents(read_embedded("variables", json_or_text(tree.attributes[variables_attribute]), tree)));
    read_children(tree, declared_.tree(tree.attributes["ID"]));
  }

 private:
  void read_children(const Element& element, const EntityId& parent) {
    if (!element.text.empty()) losses_.push_back(element.place + ": The text inside this element is left out.");
    for (std::size_t index = 0; index < element.children.size(); ++index) {
      const EntityId node = read_node(element.children[index]);
      declared_.set(node, field::place, Place{parent, spaced_key(index, element.children.size(), node)});
      read_children(element.children[index], node);
    }
  }

  EntityId read_node(const Element& element) {
    if (nodes_ == max_nodes)
      throw element.refusal(fmt::format("There are more than {} nodes. Make the trees smaller.", max_nodes));
    EntityId node = EntityId::counted(kind::node, 0, ++nodes_);
    Use use{.element = element, .id = element.tag, .rest = element.attributes};
    if (!form_in(element.tag).empty()) {
      use.category = element.tag;
      use.id = use.take("ID");
      if (use.id.empty())
        throw element.refusal(fmt::format(R"(<{}> does not say which one. Add ID="NAME".)", element.tag));
      if (element.tag != "SubTree" || declared_.tree(use.id).empty()) use.spelt.set(spelling::tag, element.tag);
    }
    const std::string name = use.rest["name"].empty() ? "" : use.take("name");
    if (!read_equivalent(node, use) && !read_own(node, use) && !read_call(node, use)) read_stub(node, use);
    declared_.set(node, field::name, name);
    declared_.set_comment(node, element);
    for (const Attribute& attribute : use.rest.all) use.taken.push_back(attribute.name);
    if (!std::ranges::equal(use.taken, element.attributes.all, {}, {}, &Attribute::name))
      use.spelt.set(spelling::order, order_of(element));
    declared_.set(node, field::attributes, use.rest);
    declared_.set(node, field::xml, use.spelt);
    return node;
  }

  static std::string order_of(const Element& element) {
    constexpr std::size_t longest = 2'000;
    std::string order;
    for (const Attribute& attribute : element.attributes.all) {
      if (order.size() + attribute.name.size() < longest) order += (order.empty() ? "" : " ") + attribute.name;
    }
    return order;
  }

  void create(const EntityId& node, std::string_view type) { copy_into(document_, add_node(node, type, {})); }

  bool read_equivalent(const EntityId& node, Use& use) {
    const auto found = std::ranges::find_if(equivalents(), [&](const Equivalent& one) { return means(use, one); });
    if (found == equivalents().end()) return false;
    create(node, found->type);
    for (const auto& [port, value] : found->settings) declared_.set(node, field::parameter(found->type, port), value);
    for (const Attribute& attribute : found->attributes) use.take(attribute.name);
    if (!found->counted.empty()) {
      declared_.set(node, field::parameter(found->type, found->port), counted_in(use.rest, *found).value());
      use.take(found->counted);
    }
    if (!found->caveat.empty() && !came_with_caveat(document_, *found)) remember_caveat(use.id);
    if (found->only_in) use.spelt.set(spelling::id, use.id);
    // The two versions' Parallels differ only in their attributes' names.
    if (!found->attributes.empty() && found->only_in) use.spelt.set(spelling::order, order_of(use.element));
    return true;
  }

  /// Such a node goes back to the meaning that it had, so writing need not warn of it.
  void remember_caveat(const std::string& id) {
    Attributes file = document_.get<Attributes>(main_tree(), field::xml);
    file.set(spelling::unlike, file.has(spelling::unlike) ? file[spelling::unlike] + " " + id : id);
    declared_.set(main_tree(), field::xml, file);
  }

  bool read_own(const EntityId& node, Use& use) {
    if (!use.id.starts_with("Tandem")) return false;
    const auto type = std::ranges::find(node_types(), use.id, own_id);
    if (type == node_types().end() || !use.suits(*type) || !callee_free(*type)) return false;
    Json json = Json::object({{"type", type->id}});
    for (const Port& port : type->ports) {
      if (use.rest.has(port.id)) json[port.id] = parameter_in(port, use.take(port.id));
    }
    const Document alone = read_embedded("root", json, use.element);
    for (const auto& [name, cell] : *alone.find(alone.children(main_tree()).at(0))) {
      if (name != field::place) document_.put(node, name, cell);
    }
    return true;
  }

  /// The others are written by the IDs of what they call.
  static bool callee_free(const NodeType& type) { return !type.is_stub() && type.family != Family::subtree; }

  bool read_call(const EntityId& node, Use& use) {
    const EntityId tree = declared_.tree(use.id);
    const bool named_so =
        use.category.starts_with("SubTree") || (!declared_.has_model(use.id) && form_in(use.category) != "sense");
    if (tree.empty() || !named_so || !use.element.children.empty()) return false;
    if (use.category == "Control" || use.category == "Decorator") return false;
    create(node, "subtree");
    declared_.set(node, field::parameter("subtree", "tree"), std::string{tree.key()});
    if (use.category.empty()) use.spelt.set(spelling::tag, spelling::bare);
    return true;
  }

  void read_stub(const EntityId& node, Use& use) {
    const std::size_t children = use.element.children.size();
    if (children > 1 && built_in_form(use.id) == "decorator")
      throw use.element.refusal(
          fmt::format("{} takes one child, but has {}. Put them under a <Sequence>.", use.id, children));
    const std::string_view by_children = children > 1 ? "composite" : children == 1 ? "decorator" : "action";
    const std::string_view form = use.category.empty() ? by_children : form_in(use.category);
    const EntityId stub = declared_.stub_for(use.id, form, use.element, use.rest);
    const NodeType* type = &node_type_for(document_, stub);
    const bool fits = children <= type->max_children && (children == 0 || !type->child_optional);
    if (!use.category.empty() || !fits)
      type = find_node_type(std::ranges::find(stub_forms(), form, &StubForm::id)->node_type);
    if (children > (type->child_optional ? 0 : type->max_children)) {
      throw use.element.refusal(fmt::format("<{}> takes {}, but {} has {}. Use <Control>, or move them.", use.category,
                                            form == "decorator" ? "one child" : "no children", excerpt(use.id),
                                            children));
    }
    create(node, type->id);
    copy_into(document_, use_stub(node, *type, stub.key()));
  }

  Document& document_;
  Declarations& declared_;
  Losses& losses_;
  std::uint32_t nodes_ = 0;
};

}  // namespace

Document read_trees(const std::filesystem::path& path, Losses& losses) {
  const Contents contents = read_contents(path, losses);
  if (!contents.root.text.empty()) losses.push_back(contents.root.place + ": The text inside <root> is left out.");
  Document document = empty_tree();
  Declarations declared{document, contents, losses};
  NodeReader reader{document, declared, losses};
  for (const Element& tree : contents.trees) reader.read_tree(tree);
  for (const auto& [node, at] : tidy_layout(document)) declared.set(node, field::at, at);
  return document;
}

}  // namespace tandem::xml
