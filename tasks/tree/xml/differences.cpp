#include "tasks/tree/xml/differences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tasks/tree/stubs.hpp"
#include "tasks/tree/xml/vocabulary.hpp"

namespace tandem::xml {
namespace {

/// What a stub's node does here, as the start of a note. Empty if that is all that could be expected of it.
std::string_view stand_in_for(const NodeType& type, std::string_view id) {
  if (type.family == Family::composite) return "run their children in turn until one fails";
  if (type.family == Family::decorator) return "run their child and end as it does";
  return built_in_form(id).empty() || id.starts_with("Always") ? "" : "do nothing but give their default";
}

}  // namespace

std::vector<std::string> differences(const Document& document) {
  std::vector<std::string> notes;
  for (const Equivalent& one : equivalents()) {
    if (came_with_caveat(document, one) && std::ranges::count(notes, one.caveat) == 0) notes.emplace_back(one.caveat);
  }
  std::map<std::string_view, std::set<std::string>> stubs;
  std::set<std::string> scripts;
  for (const EntityId& node : document.all(kind::node)) {
    for (const Attribute& attribute : document.get<Attributes>(node, field::attributes).all) {
      if (is_script(attribute.name)) scripts.insert(attribute.name);
    }
    const EntityId stub = stub_of(document, node);
    if (stub.empty()) continue;
    if (const std::string_view does = stand_in_for(type_of(document, node), stub.key()); !does.empty())
      stubs[does].emplace(stub.key());
  }
  for (const auto& [does, names] : stubs)
    notes.push_back(fmt::format("In Tandem these are stubs, which {}: {}.", does, fmt::join(names, ", ")));
  if (!scripts.empty())
    notes.push_back(fmt::format("Tandem keeps these scripts, but does not run them: {}.", fmt::join(scripts, ", ")));
  return notes;
}

}  // namespace tandem::xml
