#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tasks/arena/behaviour.hpp"
#include "tasks/document/problem.hpp"

namespace tandem::arena {

/// While a tree runs, every value is a number: a flag is 0 or 1, and text is an index of Program::texts. Validation
/// has made sure that the kinds are never mixed.
struct Argument {
  double constant = 0;
  std::optional<std::size_t> variable;
};

/// The arguments of a node or a clause, in the order of its ports.
struct Arguments {
  std::span<const Port> ports;
  std::vector<Argument> values;
};

struct CompiledClause {
  const ClauseType* type = nullptr;
  bool negated = false;
  Arguments arguments;
};

struct CompiledNode {
  EntityId id;
  const NodeType* type = nullptr;
  Arguments arguments;
  bool any = false;  ///< With `clauses`, its condition.
  std::vector<CompiledClause> clauses;
  double weight = 1;
  std::vector<std::size_t> children;  ///< The first of a node that calls a tree is its own copy of that tree's root.
  std::optional<Status> stand_in;     ///< What a stub gives while there is no tree to call.
  std::size_t end = 0;                ///< One past its last descendant.
};

struct CompiledVariable {
  std::string name;
  Value initial;
  double number = 0;
};

/// What runs a character. It leaves out what is disabled, loose, unfinished or in error.
struct Program {
  std::vector<CompiledNode> nodes;  ///< Parents first, from the root; empty if there is nothing to run.
  std::vector<CompiledVariable> variables;
  std::vector<std::string> texts;
  /// What `problems` does not say: nodes that were left out for size, and ones that shut their siblings out.
  std::vector<Problem> notes;
};

/// That of the craft in the document that has one. Otherwise it is empty.
Program compile(const Document& document);

}  // namespace tandem::arena
