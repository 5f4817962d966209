#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/scene/kinds.hpp"
#include "tasks/tree/tree_file.hpp"

namespace tandem {

inline std::ostream& operator<<(std::ostream& out, const EntityId& id) { return out << id.text; }

/// The document of a tree file with these keys besides "format". Throws if it has a mistake.
inline Document tree_with(std::string_view keys) {
  std::vector<Mistake> mistakes;
  Document document = read_tree(R"({"format": 1, )" + std::string{keys} + "}", "test.tree.json", mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return document;
}

/// Writer 0's nodes are a file's, from 1 in the order written.
inline EntityId node(std::uint32_t counter, Writer writer = 0) {
  return EntityId::counted(kind::node, writer, counter);
}

inline EntityId object(std::uint32_t counter, Writer writer = 0) {
  return EntityId::counted(kind::object, writer, counter);
}

/// The keys of a tree file whose objects 1 to 3 are a start, an exit and a wall.
constexpr auto small_scene = R"("scene": {"size": [12, 10], "objects": [
  {"type": "start", "position": [1, 1]}, {"type": "exit", "position": [11, 9]}, {"type": "wall", "position": [6, 5]}]})";

}  // namespace tandem
