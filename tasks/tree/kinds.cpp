#include "tasks/tree/kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/settings.hpp"
#include "tasks/tree/stubs.hpp"
#include "tasks/tree/typed_settings.hpp"
#include "tasks/tree/validation.hpp"

namespace tandem {
namespace {

/// Either right over trees will do for a loose node, which is in no tree yet, and for a tree that has lost its stub.
Rights rights_by_tree(const Document& document, const EntityId& id) {
  const EntityId tree = tree_of(document, id);
  if (tree.empty() || outlives_stub(document, tree)) return Rights::of({right::trees, right::implementations});
  return Rights::of({implements_stub(document, tree) ? right::implementations : right::trees});
}

/// This spares most edits the climb to their tree's root.
bool covers_every_tree(Rights held, const Document& document) {
  static const Rights trees = Rights::of({right::trees});
  static const Rights implementations = Rights::of({right::implementations});
  return held.overlap(trees) && (held.overlap(implementations) || document.count(kind::stub) == 0);
}

Rights rights_to_rank(const Document& document, const EntityId& id) {
  return Rights::of({right::board}) | (document.living(id) ? Rights{} : rights_over(document, id));
}

FieldSpec attributes_field(const char* id, std::string label = {}) {
  return {.id = id, .label = std::move(label), .shape = Shape::attributes, .blank = Attributes{}};
}

/// With the fields that nodes, trees and stubs share.
FieldSpecs with_details(std::vector<FieldSpec> fields) {
  const FieldSpec rank{.id = field::rank,
                       .label = translatable("place on the board"),
                       .shape = Shape::number,
                       .blank = 0.0,
                       .rights = rights_to_rank};
  fields.insert(fields.end(), {text_field(field::comment), rank, attributes_field(field::attributes),
                               attributes_field(field::xml, translatable("spelling in XML"))});
  return fields_of(std::move(fields));
}

std::string parameter_shown(const FieldSpec& spec, const Document&, const EntityId&, const Value& value) {
  const Port& port = *port_of(spec.id);
  std::string words = in_words(port, value);
  if (port.type == PortType::choice && std::holds_alternative<std::string>(value))
    std::ranges::replace(words, '_', ' ');
  return std::holds_alternative<double>(value) && !port.unit.empty() ? words + " " + tr(port.unit) : words;
}

FieldSpecs node_fields() {
  std::vector<FieldSpec> fields{type_field(node_types()),
                                {.id = field::disabled, .shape = Shape::flag, .blank = false, .at_creation = true},
                                place_field(),
                                {.id = field::weight, .shape = Shape::number, .blank = 1.0},
                                canvas_field(field::at),
                                text_field(field::name)};
  for (const NodeType& type : node_types()) {
    for (const Port& port : type.ports) {
      fields.push_back({.id = field::parameter(type.id, port.id),
                        .label = port.label,
                        .shape = Shape::parameter,
                        .blank = port.initial,
                        .type = type.id,
                        .names = named_in_parameter,
                        .censor = censor_parameter,
                        .shown = parameter_shown});
    }
  }
  return with_details(std::move(fields));
}

std::string clause_in_words(const Clause& clause) {
  const ClauseType& type = *find_clause_type(clause.type);
  return type.summary(Settings{type, clause}, clause.negated);
}

std::vector<ClauseSpec> clause_specs() {
  std::vector<ClauseSpec> specs;
  for (const ClauseType& type : clause_types()) {
    specs.push_back({.id = type.id, .name = type.name, .in_words = clause_in_words});
    for (const Port& port : type.ports) specs.back().settings.push_back(port.id);
  }
  return specs;
}

std::string node_title(const Document& document, const EntityId& node) {
  const EntityId stub = stub_of(document, node);
  return stub.empty() ? tr(type_of(document, node).name) : title(document, stub);
}

std::string node_summary(const Document& document, const EntityId& node) {
  const EntityId stub = stub_of(document, node);
  const bool renamed = !stub.empty() && !document.get<std::string>(node, field::name).empty();
  return with_commas({renamed ? title(document, stub) : type_of(document, node).summary(Settings{document, node}),
                      in_words(document.read(node, field::attributes))});
}

std::string node_type_name(const std::string& type) {
  const NodeType* declared = find_node_type(type);
  return declared != nullptr ? tr(declared->name) : type;
}

std::string node_likeness(const Document& document, const EntityId& node) {
  return fmt::format("{} {} {} {}", type_of(document, node).id, stub_of(document, node).text,
                     document.get<bool>(node, field::disabled), summary(document, node));
}

EntityKind node_kind() {
  return {.kind = kind::node,
          .noun = translatable("node"),
          .counted = [](std::size_t count) { return count == 1 ? tr("1 node") : tr("{} nodes", count); },
          .fields = node_fields(),
          .clauses = clause_specs(),
          .most = max_nodes,
          .room = [](const Document& document, const EntityId& id) { return type_of(document, id).max_children; },
          .holds = {kind::node},
          .rights = rights_by_tree,
          .all_covered = covers_every_tree,
          .problems = node_problems,
          .harmless = harmless_in_node,
          .title = node_title,
          .summary = node_summary,
          .type_name = node_type_name,
          // Translators: Ends "{} has locked {} and {}."
          .locked_with = translatable("the nodes under it"),
          .likeness = node_likeness};
}

EntityKind tree_kind() {
  return {.kind = kind::tree,
          .noun = translatable("tree"),
          .counted = [](std::size_t count) { return count == 1 ? tr("1 tree") : tr("{} trees", count); },
          .fields = with_details({attributes_field(field::xml_root, translatable("root element"))}),
          .named = true,
          .named_after = kind::stub,
          .anchor = std::string{main_tree().key()},
          .room = [](const Document&, const EntityId&) { return std::size_t{1}; },
          .holds = {kind::node},
          .has_root = true,
          .rights = rights_by_tree};
}

EntityKind variable_kind() {
  return {.kind = kind::variable,
          .noun = translatable("variable"),
          .counted = [](std::size_t count) { return count == 1 ? tr("1 variable") : tr("{} variables", count); },
          .fields = fields_of({{.id = field::value, .shape = Shape::constant, .blank = 0.0, .at_creation = true}}),
          .named = true,
          .typed_as = Typed::variable,
          .right = right::variables,
          .title = [](const Document&, const EntityId& id) { return fmt::format("${}", id.key()); }};
}

EntityKind group_kind() {
  return {.kind = kind::group,
          .noun = translatable("group"),
          .counted = [](std::size_t count) { return count == 1 ? tr("1 group") : tr("{} groups", count); },
          .fields = fields_of({canvas_field(field::at), canvas_field(field::size), text_field(field::name),
                               text_field(field::comment)}),
          .rights = rights_by_tree};
}

EntityKind stub_kind() {
  FieldSpec returns = choice_field(field::returns, {"failure", "success", "running"});
  returns.label = translatable("default");
  returns.shown = [](const FieldSpec&, const Document& document, const EntityId& stub, const Value& value) {
    return default_in_words(document, stub, std::get<std::string>(value));
  };
  FieldSpec status = choice_field(field::status, {stub_statuses.begin(), stub_statuses.end()});
  status.rights = [](const Document&, const EntityId&) { return Rights::of({right::board, right::implementations}); };
  status.shown = [](const FieldSpec&, const Document&, const EntityId&, const Value& value) {
    const auto* const found = std::ranges::find(stub_statuses, std::get<std::string>(value));
    return found == stub_statuses.end() ? in_words(value)
                                        : tr(column_name(static_cast<std::size_t>(found - stub_statuses.begin())));
  };
  const FieldSpec uses{
      .id = field::uses,
      .label = translatable("variables"),
      .blank = std::string{},
      .names = [](const FieldSpec&, const Value& value) { return variables_listed(std::get<std::string>(value)); },
      .censor = censor_uses};
  const FieldSpec ports{.id = field::ports, .shape = Shape::ports, .blank = StubPorts{}, .censor = censor_ports};
  return {.kind = kind::stub,
          .noun = translatable("stub"),
          .counted = [](std::size_t count) { return count == 1 ? tr("1 stub") : tr("{} stubs", count); },
          .fields = with_details({type_field(stub_forms()), returns, status, uses, ports}),
          .named = true,
          .right = right::stubs};
}

}  // namespace

std::string field::parameter(std::string_view type_id, std::string_view port) {
  return std::string{type_id}.append(".").append(port);
}

std::vector<EntityKind> tree_kinds() { return {node_kind(), tree_kind(), variable_kind(), group_kind(), stub_kind()}; }

Document empty_tree() {
  Document document;
  document.put(main_tree(), field::deleted, Cell{.value = false});
  return document;
}

EntityId tree_of(const Document& document, const EntityId& node) {
  const EntityId* above = &node;
  while (above->is(kind::node) && document.living(*above)) above = &document.parent(*above);
  return above->is(kind::tree) ? *above : EntityId{};
}

}  // namespace tandem
