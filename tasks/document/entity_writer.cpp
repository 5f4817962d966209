#include "tasks/document/entity_writer.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "support/overloaded.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {
namespace {

Json number_json(double number) {
  const bool whole = number == std::floor(number) && std::abs(number) < 0x1p53;
  return whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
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

Json value_json(const Value& value) {
  return std::visit(Overloaded{[](bool flag) { return Json(flag); }, [](double number) { return number_json(number); },
                               [](const std::string& text) { return Json(text); },
                               [](const VariableRef& variable) { return Json("$" + variable.name); },
                               [](const Point& at) { return Json::array({number_json(at.x), number_json(at.y)}); },
                               [](const Place&) { return Json(nullptr); },
                               [](const Attributes& attributes) { return attributes_json(attributes); },
                               [](const StubPorts& ports) { return ports_json(ports); },
                               [](const Predicate&) { return Json(nullptr); }},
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

std::string file_text(const Json& json) {
  std::string text;
  print(json, 0, text);
  return text + "\n";
}

}  // namespace tandem
