#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/tree_file.hpp"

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
  return EntityId::counted(Kind::node, writer, counter);
}

}  // namespace tandem
