#include "tasks/document/entity_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "support/text.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

/// A file says the rest by nesting, and the fields of one type go by their craft's own keys.
bool is_a_key(const FieldSpec& spec) {
  return spec.id != field::deleted && spec.shape != Shape::place && spec.shape != Shape::reference && spec.type.empty();
}

}  // namespace

FilePath FilePath::operator/(std::string_view key) const { return {(text.empty() ? "" : text + ".") + excerpt(key)}; }
FilePath FilePath::operator[](std::size_t index) const { return {fmt::format("{}[{}]", text, index)}; }

std::string described(const Json& json) {
  if (json.is_structured()) return json.is_array() ? "a list" : "an object";
  return excerpt(json.dump());
}

void EntityReader::mistake(const FilePath& path, std::string cause, std::string fix) {
  mistakes_.push_back({file_, path.text, std::move(cause), std::move(fix)});
}

bool EntityReader::expect(bool holds, const Json& json, const FilePath& path, std::string_view wanted) {
  if (!holds) mistake(path, fmt::format("This cannot be {}.", described(json)), fmt::format("Write {}.", wanted));
  return holds;
}

void EntityReader::unknown_key(const FilePath& path, std::string_view key, std::string_view owner,
                               std::string_view keys) {
  mistake(path / key, fmt::format("{} has no \"{}\".", owner, excerpt(key)), fmt::format("Use one of {}.", keys));
}

bool EntityReader::check_name(std::string_view name, const FilePath& path) {
  if (valid_name(name)) return true;
  mistake(path, fmt::format("\"{}\" cannot be a name.", excerpt(name)), "Use 1 to 64 letters, digits and underscores.");
  return false;
}

void EntityReader::put(const EntityId& id, const std::string& field, std::optional<Value> value) {
  if (value) document.put(id, field, Cell{.value = std::move(*value)});
}

bool EntityReader::read_entity(const EntityId& id, const Json& json, const FilePath& path, const Names& other_keys) {
  const EntityKind& kind = *find_kind(id);
  if (!expect(json.is_object(), json, path, fmt::format("an object with the {}'s fields", kind.noun))) return false;
  const std::size_t mistakes_before = mistakes_.size();
  Names keys = other_keys;
  for (const auto& [name, spec] : kind.fields) {
    if (!is_a_key(spec)) continue;
    keys.emplace_back(name);
    if (spec.at_creation && !json.contains(name))
      mistake(path, fmt::format("The {} has no {}.", kind.noun, name), fmt::format("Add \"{}\".", name));
  }
  for (const auto& item : json.items()) {
    if (std::ranges::count(other_keys, item.key()) == 0 && !read_field(id, item.key(), item.value(), path))
      unknown_key(path, item.key(), "The " + kind.noun, fmt::to_string(fmt::join(keys, ", ")));
  }
  if (mistakes_.size() > mistakes_before) return false;
  put(id, field::deleted, false);
  return true;
}

bool EntityReader::read_field(const EntityId& id, const std::string& key, const Json& json, const FilePath& owner) {
  const FieldSpec* spec = find_field(id, key);
  if (spec == nullptr || !is_a_key(*spec)) return false;
  put(id, key, read_value(*spec, json, owner / key));
  return true;
}

std::optional<Value> EntityReader::read_value(const FieldSpec& spec, const Json& json, const FilePath& path) {
  if (spec.shape == Shape::point) return read_point(json, path);
  if (spec.shape == Shape::attributes) return read_attributes(json, path);
  if (spec.shape == Shape::ports) return read_ports(json, path);
  const std::optional<Operand> constant = read_like(spec.blank, json, path);
  if (!constant) return std::nullopt;
  const bool allowed = spec.shape != Shape::choice || std::ranges::count(spec.options, json.get<std::string>()) > 0;
  if (!expect(allowed, json, path, fmt::format("one of {}", fmt::join(spec.options, ", ")))) return std::nullopt;
  return to_value(*constant);
}

Point EntityReader::read_point(const Json& json, const FilePath& path) {
  const auto near = [](const Json& one) { return one.is_number() && std::abs(one.get<double>()) <= max_coordinate; };
  const bool valid = json.is_array() && json.size() == 2 && near(json[0]) && near(json[1]);
  if (!valid)
    mistake(path, "This is not a point.",
            fmt::format("Write two numbers, such as [4, 2], each within {} of 0.", max_coordinate));
  return valid ? Point{json[0].get<double>(), json[1].get<double>()} : Point{};
}

std::string EntityReader::read_text(const Json& json, const FilePath& path) {
  return std::get<std::string>(read_like(std::string{}, json, path).value_or(std::string{}));
}

Attributes EntityReader::read_attributes(const Json& json, const FilePath& path) {
  Attributes attributes;
  const std::string wanted = fmt::format(R"(an object of up to {} texts, such as {{"speed": "0.2"}})", max_attributes);
  if (!expect(json.is_object() && json.size() <= max_attributes, json, path, wanted)) return attributes;
  for (const auto& item : json.items())
    attributes.all.push_back({read_text(item.key(), path), read_text(item.value(), path / item.key())});
  return attributes;
}

StubPorts EntityReader::read_ports(const Json& json, const FilePath& path) {
  StubPorts ports;
  const std::string wanted = fmt::format("a list of up to {} ports", max_attributes);
  if (!expect(json.is_array() && json.size() <= max_attributes, json, path, wanted)) return ports;
  for (const Json& one : json) {
    const FilePath at = path[ports.size()];
    StubPort& port = ports.emplace_back();
    const bool whole = one.contains("direction") && one.contains("attributes") && one.size() == 2 + one.count("help");
    if (!expect(whole, one, at,
                R"(a port such as {"direction": "input", "attributes": {"name": "goal"}, "help": "Where to go"})"))
      continue;
    port = {.direction = read_text(one["direction"], at / "direction"),
            .attributes = read_attributes(one["attributes"], at / "attributes"),
            .help = read_text(one.value("help", Json("")), at / "help")};
  }
  return ports;
}

std::optional<Operand> EntityReader::read_constant(const Json& json, const FilePath& path) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number()) return json.get<double>();
  if (!expect(json.is_string(), json, path, "a number, true, false or text in quotes")) return std::nullopt;
  if (character_count(json.get_ref<const std::string&>()) <= max_text) return json.get<std::string>();
  mistake(path, fmt::format("The text is longer than {} characters.", max_text), "Shorten it.");
  return std::nullopt;
}

std::optional<Operand> EntityReader::read_like(const Value& example, const Json& json, const FilePath& path,
                                               const std::string& or_else) {
  const bool fits = std::holds_alternative<bool>(example)
                        ? expect(json.is_boolean(), json, path, "true or false, without quotes" + or_else)
                    : std::holds_alternative<double>(example)
                        ? expect(json.is_number(), json, path, "a number, without quotes" + or_else)
                        : expect(json.is_string(), json, path, "text in quotes" + or_else);
  return fits ? read_constant(json, path) : std::nullopt;
}

}  // namespace tandem
