#pragma once

// How BehaviorTree.CPP's nodes and Tandem's correspond. The ids and ports are those of its versions 3.8 and 4.6.

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "tasks/catalogue.hpp"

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
  std::string_view caveat;                     ///< How it runs differently there.
};
/// Where several fit, the first is the usual one.
std::span<const Equivalent> equivalents();

/// Another of its built-in nodes. It becomes a stub, and needs no model.
struct BuiltIn {
  std::string_view form;
  std::optional<Version> only_in;
  bool fails = false;
};
const BuiltIn* find_built_in(std::string_view id);

/// The default that a stub gets when it is read, since XML has no place for one.
std::string imported_default(std::string_view id, std::string_view form);

/// The tag of a family's models, and of its nodes where they are written with an ID: "Control".
std::string_view category_of(Family family);
/// The form of the stub that such a tag declares; empty for any other tag.
std::string_view form_in(std::string_view category);

/// For a node that it lacks: "TandemSeek".
std::string own_id(const NodeType& type);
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
constexpr auto models_comment = "models_comment";

constexpr auto bare = "bare";  ///< A tree was called by its ID alone.
}  // namespace spelling

}  // namespace tandem::xml
