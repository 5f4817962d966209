#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {

namespace kind {
constexpr Kind node{'n'};
constexpr Kind tree{'t'};
constexpr Kind variable{'v'};
constexpr Kind group{'g'};  ///< On the canvas. Its `at` is its top left corner.
constexpr Kind stub{'s'};   ///< Declares an action or a sense that the catalogue lacks; see stubs.hpp.
}  // namespace kind

namespace field {
constexpr auto weight = translatable("weight");  ///< a node's share under a Probability Selector
constexpr auto value = translatable("value");    ///< a variable's starting value: bool, number or text
constexpr auto rank = "rank";  ///< its place on the feature board, from 1; 0 until the board is reordered

constexpr auto attributes =
    translatable("attributes");        ///< Attributes: what a node gives its stub's ports, or another tool
constexpr auto xml = "xml";            ///< Attributes: how it was written in an XML file, to write it so again
constexpr auto xml_root = "xml_root";  ///< Attributes: on the main tree, those of that file's root element

constexpr auto returns = "returns";              ///< what a stub gives until it is implemented
constexpr auto status = translatable("status");  ///< a stub's column on the feature board
constexpr auto uses = "uses";  ///< the names of the variables that a stub is to use, with spaces between
constexpr auto ports = translatable("ports");  ///< StubPorts

/// "wait.seconds". The type is part of the field, so a change of type hides a parameter and never reinterprets it.
std::string parameter(std::string_view type_id, std::string_view port);
}  // namespace field

namespace right {
/// All but those that implement stubs.
// Translators: This and the like end "In this task, you may not change {}."
constexpr Right trees{.name = "trees", .part = translatable("the trees")};
constexpr Right implementations{
    .name = "implementations", .part = translatable("the implementations of stubs"), .feature = "stubs"};
constexpr Right variables{.name = "variables", .part = translatable("the variables")};
constexpr Right stubs{.name = "stubs", .part = translatable("the stubs"), .feature = "stubs"};
/// Its order, and the columns of its stubs.
constexpr Right board{.name = "board", .part = translatable("the feature board"), .feature = "board"};
}  // namespace right

std::vector<EntityKind> tree_kinds();

/// The tree that the character runs. Every document of trees has it.
inline EntityId main_tree() { return {"t:main"}; }
/// Holds the main tree, with no root.
Document empty_tree();

/// The tree that a living node hangs in; empty if it, or a node above it, is loose.
EntityId tree_of(const Document& document, const EntityId& node);
inline std::vector<EntityId> loose_nodes(const Document& document) { return loose(document, kind::node); }

}  // namespace tandem
