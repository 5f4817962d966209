#pragma once

// The kinds of node and clause that a program is made of. The arena runs them, and a craft declares them.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tasks/document/value.hpp"

namespace tandem {

/// What a port takes. All but the last four can also be given a variable of a matching type.
enum class PortType : std::uint8_t {
  number,
  flag,
  text,
  choice,     ///< One of the port's options.
  target,     ///< The name of a character or a place; the options are suggestions. Empty is unfinished.
  any,        ///< A constant or variable of the same type as the port "variable" beside it. Empty is unfinished.
  variable,   ///< A VariableRef. Empty text is unfinished.
  tree,       ///< The name of another tree. Empty is unfinished.
  stub,       ///< The name of a stub. Empty is unfinished.
  predicate,  ///< A Predicate.
};

/// A parameter of a node or a clause.
struct Port {
  std::string id;     ///< In files: "per_second".
  std::string label;  ///< In the inspector: "Per second".
  PortType type = PortType::number;
  Value initial;
  std::string help;
  double min = -1e6;
  double max = 1e6;
  bool whole = false;
  std::string unit;
  std::vector<std::string> options;
  bool numeric = false;  ///< For a port of type variable: only a number variable will do.
};

enum class Family : std::uint8_t { composite, decorator, condition, action, subtree };

/// The values of one node's or clause's ports, as a document has them.
class Settings;

namespace arena {
/// What a running node or clause sees of the game; see arena/tick.hpp.
class Tick;

/// A node is idle before it first runs, and after it is cut off.
enum class Status : std::uint8_t { idle, running, success, failure };
}  // namespace arena

/// Whether a node runs its children one after another, and what it goes on from.
enum class Turns : std::uint8_t { none, after_success, after_failure };

/// The one declaration of a node, from which the palette, inspector, validation, files and interpreter derive.
struct NodeType {
  std::string id;    ///< "binary_selector"
  std::string name;  ///< "Binary Selector"
  Family family = Family::action;
  std::size_t max_children = 0;
  std::vector<Port> ports;
  std::string help;
  std::string (*summary)(const Settings&) = nullptr;  ///< The settings in words: "If $health > 5".
  arena::Status (*tick)(arena::Tick&) = nullptr;
  /// For a node whose result turns on conditions: see Tick::retest. Without it, a node's last result stands.
  arena::Status (*retest)(arena::Tick&) = nullptr;
  bool (*endless)(const Settings&) = nullptr;  ///< Whether it runs until it is cut off.
  Turns turns = Turns::none;
  bool weighs_children = false;
  bool child_optional = false;
  std::vector<std::string> child_labels;  ///< By position, where that gives a child its meaning.

  /// Whether it stands for one of the document's stubs, which its first port names.
  bool is_stub() const { return !ports.empty() && ports.front().type == PortType::stub; }
};

struct ClauseType {
  std::string id;    ///< "can_see"
  std::string name;  ///< "Can see"
  std::vector<Port> ports;
  std::string help;
  std::string (*summary)(const Settings&, bool negated) = nullptr;
  bool (*holds)(arena::Tick&) = nullptr;
};

}  // namespace tandem
