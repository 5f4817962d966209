#include "harness/results/privacy/censor.hpp"

#include <algorithm>
#include <utility>

#include "support/overloaded.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/scene/objects.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem::results {
namespace {

bool is_offered(const Port* port, const std::string& text) {
  if (port == nullptr) return false;
  const auto* initial = std::get_if<std::string>(&port->initial);
  return (initial != nullptr && *initial == text) || std::ranges::count(port->options, text) > 0;
}

struct Censoring {
  const Censor& censor;

  void text(std::string& typed, Typed sort = Typed::prose) const {
    if (!typed.empty()) censor(typed, sort);
  }

  void id(EntityId& entity) const {
    const EntityKind* kind = find_kind(entity);
    if (kind == nullptr || !kind->named || entity == main_tree() || entity == ground()) return;
    std::string name{entity.key()};
    text(name, entity.is(Kind::variable) ? Typed::variable : Typed::name);
    entity = EntityId::named(kind->kind, name);
  }

  void id(RowId& row) const { id(row.entity); }

  template <typename Id>
  void ids(std::set<Id>& all) const {
    std::set<Id> censored;
    for (Id one : all) {
      id(one);
      censored.insert(std::move(one));
    }
    all = std::move(censored);
  }

  void operand(auto& held, const Port* port) const {
    const bool names = port != nullptr && (port->type == PortType::tree || port->type == PortType::stub);
    if (auto* typed = std::get_if<std::string>(&held); typed != nullptr && !is_offered(port, *typed))
      text(*typed, names ? Typed::name : Typed::value);
    if (auto* variable = std::get_if<VariableRef>(&held)) text(variable->name, Typed::variable);
  }

  void clause(Clause& one) const {
    const ClauseType* type = find_clause_type(one.type);
    for (auto& [port, argument] : one.arguments)
      operand(argument, type != nullptr ? find_port(type->ports, port) : nullptr);
  }

  void attributes(Attributes& held) const {
    for (Attribute& one : held.all) {
      text(one.name, Typed::name);
      text(one.text, Typed::value);
    }
  }

  /// Its name is that of an attribute of the stub's nodes.
  void stub_port(StubPort& port) const {
    if (port.direction != "input" && port.direction != "output" && port.direction != "inout")
      text(port.direction, Typed::value);
    for (Attribute& one : port.attributes.all) {
      text(one.text, one.name == "name" ? Typed::name : Typed::value);
      if (one.name != "name" && one.name != "type" && one.name != "default") text(one.name, Typed::name);
    }
    text(port.help, Typed::value);
  }

  void variable_list(std::string& uses) const {
    for (EntityId variable : variables_listed(std::exchange(uses, ""))) {
      id(variable);
      uses = with_use(uses, variable.key(), true);
    }
  }

  void write(Write& cell) const {
    const FieldSpec* spec = find_field(cell.entity, cell.field);
    const bool typed = spec == nullptr || (spec->shape != Shape::choice && spec->shape != Shape::reference);
    id(cell.entity);
    if (auto* uses = std::get_if<std::string>(&cell.value); uses != nullptr && cell.field == field::uses) {
      variable_list(*uses);
    } else if (typed) {
      operand(cell.value, spec != nullptr ? spec->port : nullptr);
    }
    if (auto* held = std::get_if<Attributes>(&cell.value)) attributes(*held);
    if (auto* ports = std::get_if<StubPorts>(&cell.value)) {
      for (StubPort& one : *ports) stub_port(one);
    }
    if (auto* place = std::get_if<Place>(&cell.value)) id(place->parent);
    if (auto* predicate = std::get_if<Predicate>(&cell.value)) {
      for (Clause& one : predicate->clauses) clause(one);
    }
  }

  void prose(std::string& typed) const { text(typed); }
  void prose(Answer& answer) const { text(answer.text); }
  void prose(OutsideId& outside) const {
    for (std::string* part : {&outside.participant, &outside.study, &outside.session}) text(*part);
  }
  void prose(std::map<std::string, std::string>& by_id) const {
    for (auto& [key, typed] : by_id) text(typed);
  }

  void work(std::string& typed) const { text(typed, Typed::value); }
  void work(EntityId& entity) const { id(entity); }
  template <typename Id>
  void work(std::set<Id>& all) const {
    ids(all);
  }
  void work(std::vector<Dismissal>& rows) const {
    for (Dismissal& dismissal : rows) id(dismissal.row);
  }
  void work(Transaction& transaction) const { censor_writes(transaction.writes, censor); }

  void operator()(Telemetry& one) const { std::visit(*this, one); }
  /// A field that is declared to hold text, in a type that has no overload above, does not compile.
  void operator()(auto& fact) const {
    each_field(fact, [&]<typename One>(One, auto& value) {
      if constexpr (One::holds == Holds::prose || One::holds == Holds::identity) prose(value);
      if constexpr (One::holds == Holds::work) work(value);
    });
  }
};

void add_port_words(std::span<const Port> ports, std::set<std::string>& words) {
  for (const Port& port : ports) {
    words.insert(port.options.begin(), port.options.end());
    if (const auto* initial = std::get_if<std::string>(&port.initial)) words.insert(*initial);
  }
}

}  // namespace

void censor_fact(Fact& fact, const Censor& censor) {
  auto* reported = std::get_if<event::ToolReported>(&fact);
  const std::string details = reported != nullptr ? reported->details : "";
  std::visit(Censoring{censor}, fact);
  if (reported != nullptr && reported->details != details) reported->details = "{}";  // They must stay JSON.
}

void clear_personal_fields(Fact& fact) {
  const auto clear = [](auto& one) {
    each_field(one, []<typename One>(One, auto& value) {
      if constexpr (One::holds == Holds::personal) value = {};
    });
  };
  std::visit(Overloaded{[&](Telemetry& telemetry) { std::visit(clear, telemetry); }, clear}, fact);
}

void censor_writes(std::span<Write> writes, const Censor& censor) {
  for (Write& cell : writes) Censoring{censor}.write(cell);
}

std::set<std::string> public_words(const Study& study) {
  std::set<std::string> words{std::string{main_tree().key()}};
  for (const NodeType& type : node_types()) add_port_words(type.ports, words);
  for (const ClauseType& type : clause_types()) add_port_words(type.ports, words);
  for (const auto& [id, task] : study.tasks) {
    for (const Document* tree : {&task.start, &task.solution}) {
      Writes cells = contents(*tree);
      censor_writes(cells, [&](const std::string& text, Typed) { words.insert(text); });
    }
  }
  return words;
}

}  // namespace tandem::results
