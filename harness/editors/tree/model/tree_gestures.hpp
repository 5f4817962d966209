#pragma once

// What can be done to a tree.

#include <map>
#include <string>
#include <vector>

#include "harness/client/editor/intents.hpp"

namespace tandem::intent {

/// Adds a node, under the parent and over the child if they are given, and selects it.
struct AddNode {
  static constexpr auto logged_as = "add_node";
  std::string type;
  Point at;
  EntityId parent;
  EntityId child;
  std::string stub;  ///< The name of the one that it stands for, if it is of such a type.
  std::string subject() const { return type; }
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct Connect {
  static constexpr auto logged_as = "connect";
  EntityId node;
  EntityId parent;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct Disconnect {
  static constexpr auto logged_as = "disconnect";
  EntityId node;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct Move {
  static constexpr auto logged_as = "move";
  std::map<EntityId, Point> positions;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct AddVariable {
  static constexpr auto logged_as = "add_variable";
  std::string name;
  Value value;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct RenameVariable {
  static constexpr auto logged_as = "rename_variable";
  std::string from;
  std::string to;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct AddTree {
  static constexpr auto logged_as = "add_tree";
  std::string name;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// Puts a node on the wire above `child`.
struct Insert {
  static constexpr auto logged_as = "insert";
  EntityId node;
  EntityId child;
  Point at;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// Adds the nodes of copied text, with their top at this point, and selects them.
struct Paste {
  static constexpr auto logged_as = "paste";
  std::string text;
  Point at;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// Adds a canvas group and selects it, or, given one, sets its frame.
struct FrameGroup {
  static constexpr auto logged_as = "frame_group";
  EntityId group;
  Point at;
  Point size;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

struct DeclareStub {
  static constexpr auto logged_as = "declare_stub";
  std::string name;
  std::string form;
  std::string subject() const { return form; }
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// The stub stays selected if it was, or its tree.
struct RenameStub {
  static constexpr auto logged_as = "rename_stub";
  EntityId stub;
  std::string name;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// Adds the tree that is to implement a stub, and brings it into view.
struct Implement {
  static constexpr auto logged_as = "implement";
  EntityId stub;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

/// Puts features, or the stubs of one, in this order on the feature board.
struct Rank {
  static constexpr auto logged_as = "rank";
  std::vector<EntityId> ranked;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};

}  // namespace tandem::intent
