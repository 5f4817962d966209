#include "tasks/tree/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {

Settings::Settings(const Document& document, const EntityId& node) {
  const NodeType& type = type_of(document, node);
  ports_ = type.ports;
  for (const Port& port : ports_) values_.push_back(document.read(node, field::parameter(type.id, port.id)));
}

Settings::Settings(const ClauseType& type, const Clause& clause) : ports_{type.ports} {
  for (const Port& port : ports_) {
    const auto given = clause.arguments.find(port.id);
    values_.push_back(given != clause.arguments.end() ? to_value(given->second) : port.initial);
  }
}

const Value& Settings::value(std::string_view port) const {
  return values_.at(static_cast<std::size_t>(std::ranges::find(ports_, port, &Port::id) - ports_.begin()));
}

std::string Settings::operator[](std::string_view port) const {
  const Value& held = value(port);
  const Port& declared = *find_port(ports_, port);
  if (unfinished(declared, held)) return "?";
  return declared.unit.empty() ? in_words(declared, held) : fmt::format("{} {}", in_words(held), tr(declared.unit));
}

std::string Settings::when(std::string_view flag, std::string_view words) const {
  const Value& held = value(flag);
  if (const auto* on = std::get_if<bool>(&held)) return std::string{*on ? words : ""};
  // Translators: A setting that depends on a variable: "dynamic if $alert".
  return tr("{} if {}", words, in_words(held));
}

std::string in_words(const Port& port, const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  return text != nullptr && std::ranges::count(port.options, *text) > 0 ? tr(*text) : in_words(value);
}

std::string with_commas(std::vector<std::string> parts) {
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, ", "));
}

bool unfinished(const Port& port, const Value& value) {
  switch (port.type) {
    case PortType::target:
    case PortType::any:
    case PortType::variable:
    case PortType::stub:
    case PortType::tree: return value == Value{std::string{}};
    case PortType::predicate: {
      const auto* predicate = std::get_if<Predicate>(&value);
      return predicate != nullptr && predicate->clauses.empty();
    }
    default: return false;
  }
}

bool finished(const Settings& settings) {
  return std::ranges::none_of(settings.ports(), [&](const Port& port) {
    const Value& value = settings.value(port.id);
    const auto* predicate = std::get_if<Predicate>(&value);
    const auto clause_finished = [](const Clause& clause) {
      return finished({*find_clause_type(clause.type), clause});
    };
    return unfinished(port, value) ||
           (predicate != nullptr && !std::ranges::all_of(predicate->clauses, clause_finished));
  });
}

}  // namespace tandem
