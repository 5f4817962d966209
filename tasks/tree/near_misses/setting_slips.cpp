#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "tasks/document/wording.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/near_misses/slips.hpp"
#include "tasks/tree/settings.hpp"

namespace tandem {
namespace {

/// Off by one, by a factor of two, by its sign, or nothing at all.
std::vector<Operand> numbers_near(double number, const Port& port) {
  std::vector<Operand> near;
  for (const double other : std::set{0.0, -number, number / 2, number - 1, number + 1, number * 2}) {
    if (other >= port.min && other <= port.max && (!port.whole || other == std::floor(other))) near.emplace_back(other);
  }
  return near;
}

std::vector<Operand> constants_near(const Value& value, const Port& port) {
  std::vector<Operand> near;
  if (const auto* number = std::get_if<double>(&value)) near = numbers_near(*number, port);
  if (const auto* flag = std::get_if<bool>(&value)) near.emplace_back(!*flag);
  if (std::holds_alternative<std::string>(value)) near.emplace_back(std::string{"something else"});
  std::erase_if(near, [&](const Operand& other) { return to_value(other) == value; });
  return near;
}

class SettingSlips {
 public:
  SettingSlips(const Document& document, const EntityId& node, const arena::Level& level)
      : document_{document}, node_{node}, level_{level} {}

  NearMisses make() && {
    const Settings settings{document_, node_};
    for (const Port& port : settings.ports()) {
      if (port.id == "times" && !settings.is("mode", "times")) continue;  // No other mode reads it.
      field_ = field::parameter(type_of(document_, node_).id, port.id);
      const Value& value = settings.value(port.id);
      if (const auto* predicate = std::get_if<Predicate>(&value)) add_conditions(*predicate);
      for (const Operand& other : others(port, value)) {
        add(fmt::format("{} from {} to", in_a_sentence(port.label), excerpt(in_words(value))), to_value(other));
      }
    }
    return std::move(slips_);
  }

 private:
  void add(std::string change, const Value& value) {
    slips_.push_back({std::move(change), in_words(value), set_field(node_, field_, value)});
  }

  std::vector<Operand> others(const Port& port, const Value& value) const {
    std::vector<Operand> all;
    if (const auto* variable = std::get_if<VariableRef>(&value)) {
      for (const std::string& name : alike(EntityId::named(kind::variable, variable->name), kind::variable))
        all.emplace_back(VariableRef{name});
      return all;
    }
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr || port.type == PortType::text || port.type == PortType::any)
      return constants_near(value, port);
    for (const std::string& name : names_for(port, *text)) {
      if (name != *text) all.emplace_back(name);
    }
    return all;
  }

  std::vector<std::string> names_for(const Port& port, const std::string& name) const {
    if (port.type == PortType::stub) return alike(EntityId::named(kind::stub, name), kind::stub);
    if (port.type == PortType::tree) return alike(EntityId::named(kind::tree, name), kind::tree);
    return port.type == PortType::target ? targets_in(level_) : port.options;
  }

  /// The names of the others that could stand in for a variable, a stub or a tree.
  std::vector<std::string> alike(const EntityId& id, Kind kind) const {
    const auto fits = [&](const EntityId& other) {
      if (kind == kind::tree) return other != main_tree();
      if (kind == kind::stub) return document_.read(other, field::type) == document_.read(id, field::type);
      return document_.read(other, field::value).index() == document_.read(id, field::value).index();
    };
    std::vector<std::string> names;
    for (const EntityId& other : document_.all(kind)) {
      if (other != id && fits(other)) names.emplace_back(other.key());
    }
    return names;
  }

  void add_conditions(const Predicate& predicate) {
    constexpr auto change = "condition to";
    const bool several = predicate.clauses.size() > 1;
    if (several) add(change, Predicate{!predicate.any, predicate.clauses});
    for (std::size_t index = 0; index < predicate.clauses.size(); ++index) {
      Predicate changed = predicate;
      for (const Clause& clause : clauses_near(predicate.clauses[index])) {
        changed.clauses[index] = clause;
        add(change, changed);
      }
      changed.clauses.erase(changed.clauses.begin() + static_cast<std::ptrdiff_t>(index));
      if (several) add(change, changed);
    }
  }

  std::vector<Clause> clauses_near(const Clause& clause) const {
    const ClauseType* own = find_clause_type(clause.type);
    if (own == nullptr) return {};
    std::vector<Clause> near{{clause.type, !clause.negated, clause.arguments}};
    const Settings settings{*own, clause};
    for (const Port& port : own->ports) {
      for (const Operand& other : others(port, settings.value(port.id)))
        near.emplace_back(clause).arguments[port.id] = other;
    }
    for (const ClauseType& type : clause_types()) {
      Clause other{type.id, clause.negated, clause.arguments};
      std::erase_if(other.arguments, [&](const auto& given) { return find_port(type.ports, given.first) == nullptr; });
      const auto lacks = [&](const Port& port) { return unfinished(port, Settings{type, other}.value(port.id)); };
      if (&type != own && std::ranges::none_of(type.ports, lacks)) near.push_back(other);
    }
    return near;
  }

  const Document& document_;
  const EntityId& node_;
  const arena::Level& level_;
  std::string field_;  ///< Of the port in hand.
  NearMisses slips_;
};

}  // namespace

std::vector<std::string> targets_in(const arena::Level& level) {
  std::vector<std::string> names{std::string{id_of(arena::Role::player)}};
  for (const auto& [name, spot] : level.places) names.push_back(name);
  for (const arena::Role role : arena::characters) names.emplace_back(id_of(role));
  return names;
}

NearMisses setting_slips(const Document& document, const EntityId& node, const arena::Level& level) {
  return SettingSlips{document, node, level}.make();
}

NearMisses variable_slips(const Document& document, const EntityId& variable) {
  const Value& initial = document.read(variable, field::value);
  NearMisses slips;
  for (const Operand& other : constants_near(initial, {})) {
    slips.push_back({fmt::format("starting value from {} to", excerpt(in_words(initial))), in_words(to_value(other)),
                     set_field(variable, field::value, to_value(other))});
  }
  return slips;
}

}  // namespace tandem
