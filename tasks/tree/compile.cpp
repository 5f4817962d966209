#include "tasks/tree/compile.hpp"

#include <algorithm>
#include <map>

#include "support/overloaded.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/settings.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem::arena {
namespace {

class Compiler {
 public:
  explicit Compiler(const Document& document) : document_{document} {
    for (const EntityId& id : document.all(kind::variable)) {
      const Value& initial = document.read(id, field::value);
      variables_[std::string{id.key()}] = program_.variables.size();
      program_.variables.push_back(
          {.name = std::string{id.key()}, .initial = initial, .number = argument(initial).constant});
    }
  }

  Program compile() && {
    add_tree(main_tree(), 0);
    return std::move(program_);
  }

 private:
  std::optional<std::size_t> add_tree(const EntityId& tree, std::size_t depth) {
    const std::vector<EntityId> root = document_.children(tree);
    if (root.empty() || std::ranges::count(open_trees_, tree) > 0) return std::nullopt;
    open_trees_.push_back(tree);
    const auto index = add(root.front(), depth);
    open_trees_.pop_back();
    return index;
  }

  std::optional<std::size_t> add(const EntityId& id, std::size_t depth) {
    if (!has_room(id, depth) || document_.get<bool>(id, field::disabled) || has_error(document_, id))
      return std::nullopt;
    const Settings settings{document_, id};
    if (!finished(settings)) return std::nullopt;

    const std::size_t index = program_.nodes.size();
    program_.nodes.push_back(node_for(id, settings));
    const NodeType& type = type_of(document_, id);
    std::vector<std::size_t> children;
    const auto adopt = [&](std::optional<std::size_t> child) {
      if (child) children.push_back(*child);
    };
    if (const EntityId callee = callee_of(document_, id); !callee.empty()) adopt(add_tree(callee, depth + 1));
    if (type.is_stub() && children.empty())
      program_.nodes[index].stand_in = default_of(document_, stub_of(document_, id));
    for (const EntityId& child : document_.children(id)) adopt(add(child, depth + 1));
    if (children.empty() && ((type.max_children > 0 && !type.child_optional) || type.family == Family::subtree)) {
      program_.nodes.pop_back();
      return std::nullopt;
    }
    if (type.turns != Turns::none) note_endless(children);
    program_.nodes[index].children = std::move(children);
    program_.nodes[index].end = program_.nodes.size();
    return index;
  }

  /// Subtrees are copied where they are used, so a few small trees can describe an enormous one.
  bool has_room(const EntityId& id, std::size_t depth) {
    if (++visited_ <= max_nodes && depth < max_depth) return true;
    if (!std::exchange(overflowed_, true)) {
      note(id,
           tr("With its subtrees, the tree passes {} nodes or {} levels at {}.", max_nodes, max_depth,
              label(document_, id)),
           tr("What lies beyond is skipped. Use fewer subtrees."));
    }
    return false;
  }

  void note_endless(const std::vector<std::size_t>& siblings) {
    for (std::size_t i = 0; i + 1 < siblings.size(); ++i) {
      const CompiledNode& node = program_.nodes[siblings[i]];
      if (node.type->endless == nullptr || !node.type->endless(Settings{document_, node.id})) continue;
      note(node.id, tr("The nodes to its right never run, because there is no end to {}.", label(document_, node.id)),
           tr("Put it under a Timeout or an Interrupt, or use a Parallel."));
    }
  }

  void note(const EntityId& id, std::string summary, std::string fix) {
    program_.notes.push_back({.entity = id, .summary = std::move(summary), .fix = std::move(fix)});
  }

  CompiledNode node_for(const EntityId& id, const Settings& settings) {
    CompiledNode node{.id = id,
                      .type = &type_of(document_, id),
                      .arguments = arguments(settings),
                      .weight = document_.get<double>(id, field::weight)};
    for (const Port& port : settings.ports()) {
      const auto* predicate = std::get_if<Predicate>(&settings.value(port.id));
      if (predicate == nullptr) continue;
      node.any = predicate->any;
      for (const Clause& clause : predicate->clauses) {
        const ClauseType* type = find_clause_type(clause.type);
        node.clauses.push_back({.type = type, .negated = clause.negated, .arguments = arguments({*type, clause})});
      }
    }
    return node;
  }

  Arguments arguments(const Settings& settings) {
    Arguments compiled{.ports = settings.ports()};
    for (const Port& port : settings.ports()) compiled.values.push_back(argument(settings.value(port.id)));
    return compiled;
  }

  Argument argument(const Value& value) {
    return std::visit(
        Overloaded{[](bool flag) { return Argument{flag ? 1.0 : 0.0}; }, [](double number) { return Argument{number}; },
                   [&](const std::string& text) { return Argument{static_cast<double>(index_of(text))}; },
                   [&](const VariableRef& variable) { return Argument{.variable = variables_.at(variable.name)}; },
                   [](const auto&) { return Argument{}; }},
        value);
  }

  std::size_t index_of(const std::string& text) {
    const auto [entry, fresh] = texts_.try_emplace(text, program_.texts.size());
    if (fresh) program_.texts.push_back(text);
    return entry->second;
  }

  const Document& document_;
  Program program_;
  std::map<std::string, std::size_t> variables_;
  std::map<std::string, std::size_t> texts_;
  std::vector<EntityId> open_trees_;
  std::size_t visited_ = 0;
  bool overflowed_ = false;
};

}  // namespace

Program compile_tree(const Document& document) { return Compiler{document}.compile(); }

}  // namespace tandem::arena
