#include "tasks/tree/xml/shortfalls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "tasks/craft.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/layout.hpp"
#include "tasks/tree/settings.hpp"
#include "tasks/tree/stubs.hpp"
#include "tasks/tree/validation.hpp"
#include "tasks/tree/xml/vocabulary.hpp"

namespace tandem::xml {

bool runs_in_xml(const Document& document, const EntityId& node) {
  const NodeType& type = type_of(document, node);
  if (document.get<bool>(node, field::disabled)) return false;
  if (type.family == Family::subtree) return !callee_of(document, node).key().empty();
  return !type.is_stub() || !stub_of(document, node).empty();
}

void add_shortfalls(const Document& document, Losses& losses) {
  const auto report = [&](Kind kind, std::string_view what, const std::function<bool(const EntityId&)>& concerns) {
    constexpr std::size_t most_named = 3;
    std::vector<std::string> names;
    for (const EntityId& id : in_order_made(document, kind)) {
      if (concerns(id)) names.push_back(excerpt(title(document, id)));
    }
    const std::size_t more = names.size() - std::min(names.size(), most_named);
    names.resize(names.size() - more);
    if (!names.empty())
      losses.push_back(
          fmt::format("{}: {}{}.", what, fmt::join(names, ", "), more > 0 ? fmt::format(" and {} more", more) : ""));
  };
  const auto any = [](const EntityId&) { return true; };
  const auto has = [&](const char* name) {
    return [&document, name](const EntityId& id) { return document.read(id, name) != blank_value(id, name); };
  };
  report(kind::node, "Loose nodes are left out, with all under them",
         [&](const EntityId& id) { return document.parent(id).empty(); });
  report(kind::node, "Disabled nodes, and those that call nothing yet, are left out, with all under them",
         [&](const EntityId& id) { return !runs_in_xml(document, id); });
  report(kind::node, "Unfinished nodes, and those in error, are skipped by Tandem but written as they are",
         [&](const EntityId& id) {
           return runs_in_xml(document, id) && !document.parent(id).empty() &&
                  (has_error(document, id) || !finished({document, id}));
         });
  report(kind::node, "Weights are left out", has(field::weight));
  report(kind::group, "Groups on the canvas are left out", any);
  report(kind::variable, "Only Tandem reads the starting values of the variables", any);
  report(kind::variable, "Version 4 shares no variable whose name begins with _ with a subtree",
         [&](const EntityId& id) { return id.key().starts_with('_') && document.all(kind::tree).size() > 1; });
  report(kind::stub, "Implemented stubs become subtrees",
         [&](const EntityId& id) { return implemented(document, id); });
  report(kind::stub, "The defaults of stubs are left out", [&](const EntityId& id) {
    return !implemented(document, id) && document.get<std::string>(id, field::returns) !=
                                             imported_default(id.key(), document.get<std::string>(id, field::type));
  });
  report(kind::stub, "Stubs that are named like BehaviorTree.CPP's own nodes will be read as those",
         [&](const EntityId& id) {
           const auto& spelt = document.get<Attributes>(id, field::xml);
           const bool from_xml = spelt.has(spelling::inferred) || spelt.has(spelling::index);
           return !from_xml && !implemented(document, id) && !built_in_form(id.key()).empty();
         });
  report(kind::stub, "Stubs that are named like the nodes that Tandem writes will be read as those",
         [&](const EntityId& id) {
           return std::ranges::count(node_types(), id.key(), own_id) > 0 &&
                  !document.get<Attributes>(id, field::xml).has(spelling::inferred);
         });
  report(kind::stub, "The variables that stubs are to use are left out", has(field::uses));
  report(kind::stub, "The comments of stubs that had no model are left out", [&](const EntityId& id) {
    return has(field::comment)(id) && document.get<Attributes>(id, field::xml).has(spelling::inferred);
  });
  const auto on_board = [&](const auto& entry) {
    return document.living(entry.first) && (has(field::rank)(entry.first) || has(field::status)(entry.first));
  };
  if (std::ranges::any_of(document.entities(), on_board)) losses.emplace_back("The feature board is left out.");
  for (const Craft* craft : crafts_in(document)) {
    if (craft->section() != nullptr) losses.push_back(fmt::format("The {} is left out.", craft->noun));
  }
  const auto placed_by_hand = [&](const auto& tidy) {
    return document.get<Point>(tidy.first, field::at) != tidy.second;
  };
  if (std::ranges::any_of(tidy_layout(document), placed_by_hand))
    losses.emplace_back("Positions on the canvas are left out. Reading the file lays the trees out afresh.");
}

}  // namespace tandem::xml
