#pragma once

// A stub declares a node that the catalogue lacks, so that it can be used at once. The tree of the same name, once
// there is one with a root, implements it.

#include <array>
#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.hpp"
#include "tasks/document/document.hpp"
#include "tasks/tree/catalogue.hpp"

namespace tandem {

/// What a stub can be.
struct StubForm {
  std::string_view id;
  std::string_view node_type;  ///< Of the nodes that use it.
};
std::span<const StubForm> stub_forms();

/// The columns of the feature board.
constexpr auto stub_statuses = std::to_array<const char*>({"to_do", "in_progress", "done"});
/// In English: "In progress".
const char* column_name(std::size_t column);

/// The stub that a node stands for; empty for any other node.
EntityId stub_of(const Document& document, const EntityId& node);
const NodeType& node_type_for(const Document& document, const EntityId& stub);
/// Actions and senses can be implemented. The other forms come from other tools.
bool is_primitive(const Document& document, const EntityId& stub);

/// The tree that implements a stub, whether or not it exists.
EntityId implementation_of(const EntityId& stub);
bool implements_stub(const Document& document, const EntityId& tree);
/// Whether a stub of the tree's name has been deleted. Declaring that again makes the tree its implementation.
bool outlives_stub(const Document& document, const EntityId& tree);
bool implemented(const Document& document, const EntityId& stub);
/// The tree that a Subtree or a stub's node runs, whether or not it exists; empty for any other node.
EntityId callee_of(const Document& document, const EntityId& node);
/// What a stub gives until it is implemented.
arena::Status default_of(const Document& document, const EntityId& stub);
/// What a value of its field `returns` is called: "Does not hold", "Succeeds".
std::string default_in_words(const Document& document, const EntityId& stub, std::string_view returns);

/// The tops of the subtrees that cannot run because a sense before them is still a stub, and fails: its child, and
/// what follows it in a Sequencer.
std::set<EntityId> locked_by_senses(const Document& document);

/// The variables in a stub's field `uses`, and that text with one put in or taken out.
std::vector<EntityId> variables_listed(const std::string& uses);
std::string with_use(const std::string& uses, std::string_view variable, bool used);

/// At first an action succeeds, and a sense fails.
Result<Writes> declare_stub(const Document& document, std::string_view name, std::string_view form);
/// Its settings, its tree and the nodes that use either go along.
Result<Writes> rename_stub(const Document& document, const EntityId& stub, std::string_view name);
/// If these writes rename a stub, those of them that only take the rest along. Otherwise none.
Writes entailed_by_renaming(const Document& document, std::span<const Write> writes);
/// Adds the stub's tree, and moves the stub on to "in progress".
Result<Writes> begin_implementing(const Document& document, const EntityId& stub);
/// Makes a node stand for a stub.
Writes use_stub(const EntityId& node, const NodeType& type, std::string_view stub);

}  // namespace tandem
