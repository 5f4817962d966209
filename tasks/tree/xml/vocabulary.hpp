#pragma once

// How BehaviorTree.CPP's nodes and Tandem's correspond. The ids and ports are those of its versions 3.8 and 4.9.

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "tasks/tree/catalogue.hpp"
#include "tasks/tree/xml/xml.hpp"

namespace tandem::xml {

enum class Version : std::uint8_t { v3 = 3, v4 = 4 };

/// One of its built-in nodes that is also one of Tandem's.
struct Equivalent {
  std::string_view id;
  std::string_view type;
  std::optional<Version> only_in;
  std::map<std::string_view, Value> settings;  ///< Those of the type's that are not at their defaults.
  std::vector<Attribute> attributes;           ///< What it must have to mean that.
  std::string_view counted;                    ///< An attribute with a whole number,
  std::string_view port;                       ///< the port that holds that,
  double per_unit = 1;                         ///< and how many it counts for one of the port's.
  double least = 0;                            ///< A lower count means something else there.
  std::string_view caveat;                     ///< How it runs differently there.
};
/// Where several fit, the first is the usual one.
std::span<const Equivalent> equivalents();
/// Whether the file that a document was read from had this node, and it has a caveat.
bool came_with_caveat(const Document& document, const Equivalent& equivalent);

/// Another of its built-in nodes. It becomes a stub, and needs no model.
struct BuiltIn {
  std::string_view form;
  std::optional<Version> only_in;
  bool fails = false;
};
const BuiltIn* find_built_in(std::string_view id);

/// The form of any of its built-in nodes, in one version or else in either. Empty for any other ID.
std::string_view built_in_form(std::string_view id, std::optional<Version> version = {});

/// The attributes of version 4 that hold a script to run before or after a node.
bool is_script(std::string_view attribute);
/// Whether a node's attribute is one of its ports. The others belong to the library.
bool is_port(std::string_view attribute);
/// Empty if the text is anything else, such as a key.
std::optional<int> whole_number(std::string_view text);
/// Whether it reads this text as true.
bool is_true(std::string_view text);

/// The default that a stub gets when it is read, since XML has no place for one.
std::string imported_default(std::string_view id, std::string_view form);

/// The tag of a family's models, and of its nodes where they are written with an ID: "Control".
std::string_view category_of(Family family);
/// The form of the stub that such a tag declares; empty for any other tag.
std::string_view form_in(std::string_view category);

/// The ID of the node that an element stands for, whether that is its tag or an attribute.
std::string node_id(const Element& node);
/// Whether an element is a SubTree of either version.
bool is_call(const Element& node);
/// The models under a root element, by their IDs.
std::map<std::string, const Element*> models_in(const Element& root);

/// For a node that it lacks: "TandemSeek".
std::string own_id(const NodeType& type);
constexpr auto main_attribute = "main_tree_to_execute";
/// Comes before JSON in an attribute, as in the library's own ports, since it takes text in braces for a key.
constexpr std::string_view json_prefix = "json:";
/// On the main tree: the blackboard's starting values, as JSON.
constexpr auto variables_attribute = "_tandem_variables";

/// The keys of an entity's field `xml`. Each is there only if writing would not give the same without it.
namespace spelling {
constexpr auto id = "id";        ///< Its ID, where Tandem's name or the usual equivalent would give another.
constexpr auto tag = "tag";      ///< The category or "SubTree" that it was written with, or `bare`.
constexpr auto order = "order";  ///< The names of its attributes.
constexpr auto index = "index";  ///< A tree's place among the trees, or a stub's among the models.
constexpr auto model = "model";  ///< A tree's model as XML, or what a stub's holds besides ports.
constexpr auto model_index = "model_index";
constexpr auto inferred = "inferred";  ///< A stub had no model.
// On the main tree, of the whole file:
constexpr auto version = "version";
constexpr auto header = "header";
constexpr auto unlike = "unlike";  ///< The IDs with a caveat that it had, with spaces between.
constexpr auto models_comment = "models_comment";

constexpr auto bare = "bare";  ///< A tree was called by its ID alone.
}  // namespace spelling

}  // namespace tandem::xml
