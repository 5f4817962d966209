#include <nlohmann/json.hpp>

#include "support/json.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/entity_writer.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/tree/settings.hpp"
#include "tasks/tree/tree_file.hpp"

namespace tandem {
namespace {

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

void add_declarations(Json& json, const Document& document) {
  for (const EntityId& stub : document.all(kind::stub)) {
    add_fields(json["stubs"][std::string{stub.key()}], document, stub,
               {field::type, field::returns, field::status, field::uses, field::comment, field::rank, field::ports,
                field::attributes, field::xml});
  }
  for (const EntityId& tree : document.all(kind::tree)) {
    Json details = Json::object();
    add_fields(details, document, tree, {field::comment, field::rank, field::attributes, field::xml, field::xml_root});
    if (!details.empty()) json["tree_details"][std::string{tree.key()}] = std::move(details);
  }
}

}  // namespace

Json parameter_json(const Port& port, const Value& value) {
  if (const auto* predicate = std::get_if<Predicate>(&value)) return predicate_json(*predicate);
  const auto* text = std::get_if<std::string>(&value);
  const bool names = port.type == PortType::tree || port.type == PortType::stub;
  return text != nullptr && text->starts_with('$') && !names ? Json("$" + *text) : value_json(value);
}

std::string write_tree(const Document& document) {
  Json json = Json::object({{"format", 1}, {"variables", Json::object()}, {"loose", Json::array()}});
  for (const EntityId& variable : document.all(kind::variable)) {
    json["variables"][std::string{variable.key()}] = value_json(document.read(variable, field::value));
  }
  for (const EntityId& node : loose_nodes(document)) json["loose"].push_back(node_json(document, node));
  json["root"] = root_json(document, main_tree());
  for (const EntityId& tree : document.all(kind::tree)) {
    if (tree != main_tree()) json["trees"][std::string{tree.key()}] = root_json(document, tree);
  }
  for (const EntityId& group : in_order_made(document, kind::group)) {
    add_fields(json["groups"].emplace_back(), document, group, {field::name, field::comment, field::at, field::size});
  }
  add_declarations(json, document);
  for (const Craft* craft : crafts_in(document)) {
    if (const FileSection* section = craft->section()) json[craft->id] = section->write(document);
  }
  return file_text(json);
}

}  // namespace tandem
