#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "support/json.hpp"
#include "support/overloaded.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/scene/objects.hpp"
#include "tasks/tree/settings.hpp"
#include "tasks/tree/tree_file.hpp"

namespace tandem {
namespace {

Json number_json(double number) {
  const bool whole = number == std::floor(number) && std::abs(number) < 0x1p53;
  return whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json value_json(const Value& value);

void add_settings(Json& json, const Settings& settings) {
  for (const Port& port : settings.ports()) {
    const Value& value = settings.value(port.id);
    // A choice is spelt out even at its default, since a comparison without its operator cannot be read.
    if (value != port.initial || port.type == PortType::choice) json[port.id] = parameter_json(port, value);
  }
}

Json predicate_json(const Predicate& predicate) {
  Json clauses = Json::array();
  for (const Clause& clause : predicate.clauses) {
    Json json = Json::object({{"type", clause.type}});
    if (const ClauseType* type = find_clause_type(clause.type)) add_settings(json, Settings{*type, clause});
    if (clause.negated) json["not"] = true;
    clauses.push_back(std::move(json));
  }
  return Json::object({{predicate.any ? "any" : "all", std::move(clauses)}});
}

Json attributes_json(const Attributes& attributes) {
  Json json = Json::object();
  for (const auto& [name, text] : attributes.all) json[name] = text;
  return json;
}

Json ports_json(const StubPorts& ports) {
  Json list = Json::array();
  for (const auto& [direction, attributes, help] : ports) {
    list.push_back({{"direction", direction}, {"attributes", attributes_json(attributes)}});
    if (!help.empty()) list.back()["help"] = help;
  }
  return list;
}

Json value_json(const Value& value) {
  return std::visit(Overloaded{[](bool flag) { return Json(flag); }, [](double number) { return number_json(number); },
                               [](const std::string& text) { return Json(text); },
                               [](const VariableRef& variable) { return Json("$" + variable.name); },
                               [](const Point& at) { return Json::array({number_json(at.x), number_json(at.y)}); },
                               [](const Place&) { return Json(nullptr); },  // A file gives places by nesting.
                               [](const Attributes& attributes) { return attributes_json(attributes); },
                               [](const StubPorts& ports) { return ports_json(ports); },
                               [](const Predicate& predicate) { return predicate_json(predicate); }},
                    value);
}

void add_fields(Json& json, const Document& document, const EntityId& id, std::initializer_list<const char*> fields) {
  for (const char* field : fields) {
    const Value& value = document.read(id, field);
    if ((find_field(id, field)->at_creation && field != std::string_view{field::disabled}) ||
        value != blank_value(id, field))
      json[field] = value_json(value);
  }
}

Json node_json(const Document& document, const EntityId& node) {
  Json json = Json::object();
  add_fields(json, document, node, {field::type, field::name, field::comment});
  add_settings(json, Settings{document, node});
  add_fields(json, document, node,
             {field::attributes, field::xml, field::disabled, field::weight, field::rank, field::at});
  for (const EntityId& child : document.children(node)) json["children"].push_back(node_json(document, child));
  return json;
}

Json root_json(const Document& document, const EntityId& tree) {
  return document.child_count(tree) > 0 ? node_json(document, document.children(tree).front()) : Json(nullptr);
}

Json object_json(const Document& document, const EntityId& object) {
  Json json = Json::object();
  add_fields(json, document, object, {field::type, field::name, field::position, field::rotation, field::scale});
  for (const EntityId& note : notes_on(document, object))
    add_fields(json["notes"].emplace_back(), document, note, {field::text, field::resolved});
  for (const EntityId& child : document.children(object)) json["children"].push_back(object_json(document, child));
  return json;
}

Json scene_json(const Document& document) {
  Json json = Json::object();
  add_fields(json, document, ground(), {field::size});
  json["objects"] = Json::array();
  for (const EntityId& top : loose(document, Kind::object)) json["objects"].push_back(object_json(document, top));
  return json;
}

void add_declarations(Json& json, const Document& document) {
  for (const EntityId& stub : document.all(Kind::stub)) {
    add_fields(json["stubs"][std::string{stub.key()}], document, stub,
               {field::type, field::returns, field::status, field::uses, field::comment, field::rank, field::ports,
                field::attributes, field::xml});
  }
  for (const EntityId& tree : document.all(Kind::tree)) {
    Json details = Json::object();
    add_fields(details, document, tree, {field::comment, field::rank, field::attributes, field::xml, field::xml_root});
    if (!details.empty()) json["tree_details"][std::string{tree.key()}] = std::move(details);
  }
}

bool flat(const Json& json) {
  return std::ranges::all_of(json, [](const Json& item) { return item.is_primitive(); });
}

/// Like Json::dump, but with a point, a clause or a leaf on one line.
void print(const Json& json, std::size_t depth, std::string& out) {
  if (json.is_primitive()) {
    out += json.dump(-1, ' ', false, Json::error_handler_t::replace);
    return;
  }
  const bool one_line = depth > 0 && std::ranges::all_of(json, [](const Json& item) {
                          return item.is_primitive() || (item.is_array() && flat(item));
                        });
  const auto new_line = [&](std::size_t indent) { out.append("\n").append(2 * indent, ' '); };
  out += json.is_array() ? '[' : '{';
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (item != json.begin()) out += one_line ? ", " : ",";
    if (!one_line) new_line(depth + 1);
    if (json.is_object()) {
      print(item.key(), depth, out);
      out += ": ";
    }
    print(*item, depth + 1, out);
  }
  if (!one_line) new_line(depth);
  out += json.is_array() ? ']' : '}';
}

}  // namespace

Json parameter_json(const Port& port, const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  const bool names = port.type == PortType::tree || port.type == PortType::stub;
  return text != nullptr && text->starts_with('$') && !names ? Json("$" + *text) : value_json(value);
}

std::string write_tree(const Document& document) {
  Json json = Json::object({{"format", 1}, {"variables", Json::object()}, {"loose", Json::array()}});
  for (const EntityId& variable : document.all(Kind::variable)) {
    json["variables"][std::string{variable.key()}] = value_json(document.read(variable, field::value));
  }
  for (const EntityId& node : loose_nodes(document)) json["loose"].push_back(node_json(document, node));
  json["root"] = root_json(document, main_tree());
  for (const EntityId& tree : document.all(Kind::tree)) {
    if (tree != main_tree()) json["trees"][std::string{tree.key()}] = root_json(document, tree);
  }
  for (const EntityId& group : in_order_made(document, Kind::group)) {
    add_fields(json["groups"].emplace_back(), document, group, {field::name, field::comment, field::at, field::size});
  }
  add_declarations(json, document);
  if (has_scene(document)) json["scene"] = scene_json(document);
  std::string text;
  print(json, 0, text);
  return text + "\n";
}

}  // namespace tandem
