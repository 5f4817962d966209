#include "tasks/tree/validation.hpp"

#include <algorithm>
#include <cmath>

#include "support/translation.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/settings.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

std::string_view type_in_words(const Value& value) {
  if (std::holds_alternative<bool>(value)) return tr("yes or no");
  if (std::holds_alternative<double>(value)) return tr("a number");
  if (std::holds_alternative<std::string>(value)) return tr("text");
  return std::holds_alternative<VariableRef>(value) ? tr("a variable") : tr("a condition");
}

bool accepts(const Port& port, double number) {
  return number >= port.min && number <= port.max && (!port.whole || number == std::floor(number));
}

/// Finds the problems in one node's own cells.
class NodeCheck {
 public:
  NodeCheck(const Document& document, const EntityId& node, std::vector<Problem>& found)
      : document_{document}, node_{node}, found_{found} {}

  void run() {
    const Settings settings{document_, node_};
    const NodeType& type = type_of(document_, node_);
    for (const Port& port : settings.ports()) {
      field_ = field::parameter(type.id, port.id);
      check(settings, port);
    }
    field_ = field::weight;
    check_number({.label = translatable("Weight"), .min = 0}, document_.get<double>(node_, field::weight));
  }

 private:
  std::string who() const { return excerpt(title(document_, node_)); }

  void report(Severity severity, std::string summary, std::string fix) {
    found_.push_back({node_, severity, field_, std::move(summary), std::move(fix)});
  }

  void error(std::string summary, std::string fix) { report(Severity::error, std::move(summary), std::move(fix)); }

  /// The starting value of the variable that this names. Null if it names none that is living.
  const Value* held_by(const Value& value) const {
    const auto* variable = std::get_if<VariableRef>(&value);
    if (variable == nullptr) return nullptr;
    const EntityId id = EntityId::named(kind::variable, variable->name);
    return document_.living(id) ? &document_.read(id, field::value) : nullptr;
  }

  void check(const Settings& settings, const Port& port) {
    const Value& value = settings.value(port.id);
    if (unfinished(port, value)) {
      const std::string name = tr_in_a_sentence(port.label);
      // Translators: A node, and then the name of one of its settings.
      report(Severity::warning, tr("{}: the {} is missing.", who(), name),
             tr("Set the {} in the inspector. Until then the node is skipped.", name));
    } else if (std::holds_alternative<VariableRef>(value) && held_by(value) == nullptr) {
      error(tr("{}: there is no variable {}.", who(), in_words(value)),
            tr("Add it to the blackboard, or choose another."));
    } else if (check_type(settings, port, value)) {
      check_constant(port, value);
    }
  }

  bool check_type(const Settings& settings, const Port& port, const Value& value) {
    const Value* held = held_by(value);
    switch (port.type) {
      case PortType::variable:
        return same_type(port, value, value, VariableRef{}) && (!port.numeric || same_type(port, value, *held, 0.0));
      case PortType::tree:
      case PortType::stub:
      case PortType::predicate: return same_type(port, value, value, port.initial);
      case PortType::any: {
        const Value& actual = held != nullptr ? *held : value;
        if (const Value* beside = held_by(settings.value("variable"))) return same_type(port, value, actual, *beside);
        return !std::holds_alternative<Predicate>(value) || same_type(port, value, value, 0.0);
      }
      default: return same_type(port, value, held != nullptr ? *held : value, port.initial);
    }
  }

  bool same_type(const Port& port, const Value& written, const Value& actual, const Value& wanted) {
    if (actual.index() == wanted.index()) return true;
    const std::string name = tr_in_a_sentence(port.label);
    // Translators: A node, its setting, a type such as "a number", a value, and the type of that value.
    error(tr("{}: {} must be {}, but {} is {}.", who(), name, type_in_words(wanted), excerpt(in_words(written)),
             type_in_words(actual)),
          tr("Set {} to {}.", name, type_in_words(wanted)));
    return false;
  }

  void check_constant(const Port& port, const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) check_number(port, *number);
    if (const auto* text = std::get_if<std::string>(&value)) check_text(port, *text);
    if (const auto* predicate = std::get_if<Predicate>(&value)) {
      for (const Clause& clause : predicate->clauses) check_clause(clause);
    }
  }

  void check_number(const Port& port, double number) {
    if (accepts(port, number)) return;
    error(tr("{}: {} cannot be {}.", who(), tr_in_a_sentence(port.label), number),
          port.whole ? tr("Use a whole number from {} to {}.", port.min, port.max)
                     : tr("Use a number from {} to {}.", port.min, port.max));
  }

  void check_text(const Port& port, const std::string& text) {
    if (port.type == PortType::choice && std::ranges::find(port.options, text) == port.options.end()) {
      std::vector<std::string> options;
      options.reserve(port.options.size());
      for (const std::string& option : port.options) options.push_back(tr(option));
      error(tr("{}: {} cannot be \"{}\".", who(), tr_in_a_sentence(port.label), excerpt(text)),
            tr("Use one of {}.", with_commas(options)));
    }
    if (port.type == PortType::tree && !document_.living(EntityId::named(kind::tree, text))) {
      error(tr("{}: there is no tree \"{}\".", who(), excerpt(text)), tr("Add that tree, or choose another."));
    }
    if (port.type == PortType::stub && !document_.living(EntityId::named(kind::stub, text))) {
      error(tr("{}: there is no stub \"{}\".", who(), excerpt(text)), tr("Declare it again, or delete this node."));
    }
  }

  void check_clause(const Clause& clause) {
    const ClauseType* type = find_clause_type(clause.type);
    if (type == nullptr) {
      error(tr("{}: \"{}\" is not a kind of clause.", who(), excerpt(clause.type)), tr("Remove the clause."));
      return;
    }
    const Settings settings{*type, clause};
    for (const Port& port : settings.ports()) check(settings, port);
  }

  const Document& document_;
  const EntityId& node_;
  std::vector<Problem>& found_;
  std::string field_;
};

void check_shape(const Document& document, const EntityId& node, std::vector<Problem>& found) {
  const auto name = [&] { return excerpt(title(document, node)); };
  const auto warn = [&](std::string summary, std::string fix) {
    found.push_back({.entity = node, .summary = std::move(summary), .fix = std::move(fix)});
  };
  const std::size_t limit = room(document, node);
  const std::size_t children = document.child_count(node);
  if (document.parent(node).empty())
    warn(tr("{} is not connected, so it never runs.", name()), tr("Connect it under a node, or delete it."));
  if (limit > 0 && children == 0 && !type_of(document, node).child_optional)
    warn(tr("{} has no children.", name()), tr("Connect a node under it. Until then it is skipped."));
  if (limit == 2 && children == 1)
    warn(tr("{} has only one child.", name()), tr("Connect a second, to run when the condition fails."));
}

/// Finds the nodes that call a tree which, directly or through others, calls theirs.
class RecursionCheck {
 public:
  explicit RecursionCheck(const Document& document) : document_{document} {
    for (const EntityId& callee : document.all(kind::tree)) {
      for (const EntityId& node : document.users(callee)) {
        const EntityId top = tree_of(document, node);
        if (!top.empty() && callee_of(document, node) == callee) calls_[top].push_back({node, callee});
      }
    }
  }

  void run(std::vector<Problem>& found) const {
    for (const auto& [tree, calls] : calls_) {
      std::map<EntityId, bool> comes_back;
      for (const Call& call : calls) {
        const auto [known, fresh] = comes_back.try_emplace(call.callee);
        if (fresh) known->second = reaches(call.callee, tree);
        if (!known->second) continue;
        found.push_back({.entity = call.node,
                         .summary = tr("{} leads back to its own tree.", label(document_, call.node)),
                         .fix = tr("A tree cannot run inside itself. Choose another tree.")});
      }
    }
  }

 private:
  struct Call {
    EntityId node;
    EntityId callee;
  };

  bool reaches(const EntityId& from, const EntityId& to) const {
    std::set<EntityId> seen{from};
    for (std::vector<EntityId> waiting{from}; !waiting.empty() && !seen.contains(to);) {
      const auto calls = calls_.find(waiting.back());
      waiting.pop_back();
      if (calls == calls_.end()) continue;
      for (const Call& call : calls->second) {
        if (seen.insert(call.callee).second) waiting.push_back(call.callee);
      }
    }
    return seen.contains(to);
  }

  const Document& document_;
  std::map<EntityId, std::vector<Call>> calls_;
};

}  // namespace

std::vector<Problem> node_problems(const Document& document, const EntityId& node) {
  std::vector<Problem> found;
  NodeCheck{document, node, found}.run();
  return found;
}

bool harmless_in_node(std::string_view field, const Value& value) {
  const Port* port = port_of(field);
  if (port == nullptr) return field != field::weight;
  if (value.index() != port->initial.index()) return false;
  if (port->type == PortType::number) return accepts(*port, std::get<double>(value));
  return port->type == PortType::flag || port->type == PortType::text || port->type == PortType::target;
}

std::vector<Problem> tree_problems(const Document& document, std::span<const EntityId> nodes) {
  // Another craft's work in a tree file needs no tree.
  const bool needs_roots = craft_of(document).anchor() == main_tree();
  std::vector<Problem> found;
  for (const EntityId& tree : document.all(kind::tree)) {
    if (document.child_count(tree) > 0 || !needs_roots) continue;
    found.push_back(
        {.entity = tree,
         .summary = tree == main_tree() ? tr("The tree has no root.") : tr("The tree {} has no root.", tree.key()),
         .fix = tr("Make a node the root: that is where the tree starts to run.")});
  }
  for (const EntityId& node : nodes) {
    if (!node.is(kind::node)) continue;
    NodeCheck{document, node, found}.run();
    check_shape(document, node, found);
  }
  RecursionCheck{document}.run(found);
  return found;
}

}  // namespace tandem
