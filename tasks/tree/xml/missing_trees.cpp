#include "tasks/tree/xml/missing_trees.hpp"

#include <fmt/format.h>

#include <set>

#include "support/fields.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/xml/includes.hpp"
#include "tasks/tree/xml/vocabulary.hpp"

namespace tandem::xml {
namespace {

/// `known` has the trees' IDs, and gains each that is reported.
void add_missing_subtrees(const Element& parent, std::set<std::string>& known, std::vector<std::string>& notes) {
  for (const Element& node : parent.children) {
    if (is_call(node) && known.insert(node.attributes["ID"]).second) {
      notes.push_back(fmt::format(
          R"({}: No tree has the ID "{}", so this SubTree becomes a stub. Define or include the tree, or correct the ID.)",
          node.place, excerpt(node.attributes["ID"])));
    }
    add_missing_subtrees(node, known, notes);
  }
}

}  // namespace

std::vector<std::string> missing_trees(const std::filesystem::path& path) {
  Losses ignored;
  const Contents contents = read_contents(path, ignored);
  std::set<std::string> ids;
  for (const Element& tree : contents.trees) ids.insert(tree.attributes["ID"]);
  std::vector<std::string> notes;
  if (const std::string main = contents.root.attributes[main_attribute]; !main.empty() && !ids.contains(main)) {
    notes.push_back(fmt::format(R"({}: No tree has the ID "{}", so main_tree_to_execute has no effect. {})",
                                contents.root.place, excerpt(main), suggestion(main, Names(ids.begin(), ids.end()))));
  }
  for (const Element& tree : contents.trees) add_missing_subtrees(tree, ids, notes);
  return notes;
}

}  // namespace tandem::xml
