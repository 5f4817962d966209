#include "tasks/document/document_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "support/overloaded.hpp"

// A write is [entity, field, value], with [author, time] after them if it carries a stamp. A constant is plain JSON.
// The other values are [x, y], {"variable": name}, {"parent": id, "key": key}, and {"all": clauses} or
// {"any": clauses}, where a clause is [type, negated, arguments]. Attributes are {"attributes": [[name, text], ...]},
// and a stub's ports are {"ports": [[direction, [[name, text], ...], help], ...]}.

namespace tandem {
namespace {

void require(bool holds, const char* what) {
  if (!holds) throw Refusal{std::string{"Malformed "} + what + "."};
}

bool is_list(const Json& json, std::size_t size) { return json.is_array() && json.size() == size; }

Json value_to_json(const Value& value);

Json predicate_to_json(const Predicate& predicate) {
  Json clauses = Json::array();
  for (const Clause& clause : predicate.clauses) {
    Json arguments = Json::object();
    for (const auto& [port, operand] : clause.arguments) arguments[port] = value_to_json(to_value(operand));
    clauses.push_back(Json::array({clause.type, clause.negated, std::move(arguments)}));
  }
  return Json::object({{predicate.any ? "any" : "all", std::move(clauses)}});
}

Json attributes_to_json(const Attributes& attributes) {
  Json list = Json::array();
  for (const auto& [name, text] : attributes.all) list.push_back(Json::array({name, text}));
  return list;
}

Json ports_to_json(const StubPorts& ports) {
  Json list = Json::array();
  for (const auto& [direction, attributes, help] : ports)
    list.push_back(Json::array({direction, attributes_to_json(attributes), help}));
  return list;
}

Json value_to_json(const Value& value) {
  return std::visit(
      Overloaded{
          [](const VariableRef& variable) { return Json::object({{"variable", variable.name}}); },
          [](const Place& place) { return Json::object({{"parent", place.parent}, {"key", place.key}}); },
          [](const Predicate& predicate) { return predicate_to_json(predicate); },
          [](const Attributes& attributes) { return Json::object({{"attributes", attributes_to_json(attributes)}}); },
          [](const StubPorts& ports) { return Json::object({{"ports", ports_to_json(ports)}}); },
          [](const auto& plain) { return Json(plain); }},
      value);
}

Operand operand_from_json(const Json& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  require(json.size() == 1 && json.contains("variable"), "value");
  return VariableRef{json.at("variable").get<std::string>()};
}

Predicate predicate_from_json(const Json& json) {
  require(json.size() == 1 && json.front().is_array(), "condition");
  Predicate predicate{.any = json.contains("any")};
  for (const Json& one : json.front()) {
    require(is_list(one, 3) && one[2].is_object(), "clause");
    Clause clause{.type = one[0].get<std::string>(), .negated = one[1].get<bool>()};
    for (const auto& item : one[2].items()) clause.arguments.emplace(item.key(), operand_from_json(item.value()));
    predicate.clauses.push_back(std::move(clause));
  }
  return predicate;
}

Attributes attributes_from_json(const Json& json) {
  require(json.is_array(), "attributes");
  Attributes attributes;
  for (const Json& one : json) {
    require(is_list(one, 2), "attribute");
    attributes.all.push_back({one[0].get<std::string>(), one[1].get<std::string>()});
  }
  return attributes;
}

StubPorts ports_from_json(const Json& json) {
  require(json.is_array(), "ports");
  StubPorts ports;
  for (const Json& one : json) {
    require(is_list(one, 3), "port");
    ports.push_back({one[0].get<std::string>(), attributes_from_json(one[1]), one[2].get<std::string>()});
  }
  return ports;
}

Value value_from_json(const Json& json) {
  if (json.is_array()) return json.get<Point>();
  if (json.contains("all") || json.contains("any")) return predicate_from_json(json);
  if (json.contains("attributes")) return attributes_from_json(json.at("attributes"));
  if (json.contains("ports")) return ports_from_json(json.at("ports"));
  if (!json.contains("parent")) return to_value(operand_from_json(json));
  require(json.size() == 2, "place");
  return Place{json.at("parent").get<EntityId>(), json.at("key").get<std::string>()};
}

constexpr auto needs_no_escape = [] {
  std::array<bool, 256> plain{};
  for (std::size_t byte = ' '; byte <= '~'; ++byte) plain.at(byte) = byte != '"' && byte != '\\';
  return plain;
}();

void append_built(std::string& text, const Json& json) {
  text += json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// With a point or an exponent, as the library writes it, so that SQL reads every one as a real number.
void append_number(std::string& text, double number) {
  const std::string digits = fmt::to_string(number);
  text += digits;
  if (digits.find_first_of(".e") == std::string::npos) text += ".0";
}

void append_value(std::string& text, const Value& value) {
  if (const auto* words = std::get_if<std::string>(&value)) {
    append_json(text, *words);
  } else if (const auto* flag = std::get_if<bool>(&value)) {
    text += *flag ? "true" : "false";
  } else if (const auto* point = std::get_if<Point>(&value)) {
    append_number(text += '[', point->x);
    append_number(text += ',', point->y);
    text += ']';
  } else if (const auto* place = std::get_if<Place>(&value)) {
    append_json(text += R"({"parent":)", place->parent.text);
    append_json(text += R"(,"key":)", place->key);
    text += '}';
  } else {
    append_built(text, value_to_json(value));
  }
}

}  // namespace

void to_json(Json& json, const EntityId& id) { json = id.text; }

void from_json(const Json& json, EntityId& id) {
  json.get_to(id.text);
  require(id.empty() || (id.text.size() > 1 && id.text[1] == ':'), "id");
}

void to_json(Json& json, const Point& point) { json = Json::array({point.x, point.y}); }

void from_json(const Json& json, Point& point) {
  require(is_list(json, 2) && json[0].is_number() && json[1].is_number(), "point");
  point = {json[0].get<double>(), json[1].get<double>()};
}

void to_json(Json& json, const Stamp& stamp) { json = Json::array({stamp.author, stamp.time}); }

void from_json(const Json& json, Stamp& stamp) {
  require(is_list(json, 2) && json[0].is_number_integer() && json[1].is_number_integer(), "stamp");
  stamp = {json[0].get<Author>(), json[1].get<Time>()};
  require(json[0] == stamp.author, "author");
}

void to_json(Json& json, const Write& write) {
  json = Json::array({write.entity, write.field, value_to_json(write.value)});
  if (write.stamp) json.push_back(*write.stamp);
}

void from_json(const Json& json, Write& write) {
  require(is_list(json, 3) || is_list(json, 4), "write");
  write = {json[0].get<EntityId>(), json[1].get<std::string>(), value_from_json(json[2])};
  if (json.size() == 4) write.stamp = json[3].get<Stamp>();
}

void append_json(std::string& text, std::int64_t number) {
  const fmt::format_int digits{number};
  text.append(digits.data(), digits.size());
}

void append_json(std::string& text, const std::string& words) {
  if (std::ranges::all_of(words, [](unsigned char byte) { return needs_no_escape[byte]; })) {
    ((text += '"') += words) += '"';
  } else {
    append_built(text, Json(words));
  }
}

void append_json(std::string& text, const Stamp& stamp) {
  append_json(text += '[', stamp.author);
  append_json(text += ',', stamp.time.time_since_epoch().count());
  text += ']';
}

void append_json(std::string& text, const Write& write) {
  append_json(text += '[', write.entity.text);
  append_json(text += ',', write.field);
  append_value(text += ',', write.value);
  if (write.stamp) append_json(text += ',', *write.stamp);
  text += ']';
}

void append_json(std::string& text, const Writes& writes) {
  text += '[';
  for (const Write& write : writes) append_json(text += &write == writes.data() ? "" : ",", write);
  text += ']';
}

}  // namespace tandem
