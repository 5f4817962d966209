#include "tasks/tree/tree_craft.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "support/translation.hpp"
#include "tasks/arena/arena_craft.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/compile.hpp"
#include "tasks/tree/near_misses/slips.hpp"
#include "tasks/tree/stubs.hpp"
#include "tasks/tree/tree_builder.hpp"
#include "tasks/tree/tree_file.hpp"
#include "tasks/tree/typed_settings.hpp"
#include "tasks/tree/validation.hpp"
#include "tasks/tree/xml/tree_formats.hpp"

namespace tandem {
namespace {

void forget_positions(Json& node) {
  if (!node.is_object()) return;
  node.erase("at");
  if (!node.contains("children")) return;
  for (Json& child : node["children"]) forget_positions(child);
}

/// Whether a change declares a stub, or begins the tree that implements one.
bool starts_on_stub(const Document& after, const Change& change) {
  const EntityId& id = change.entity;
  return makes(change) && (id.is(kind::stub) || (id.is(kind::tree) && implements_stub(after, id)));
}

class TreeCraft final : public arena::ArenaCraft {
 public:
  TreeCraft()
      : ArenaCraft{{.id = "tree",
                    .noun = translatable("tree"),
                    .nouns = "trees",
                    .products = "behaviour trees",
                    .extension = ".tree.json",
                    .example = R"({"format": 1})",
                    .kinds = tree_kinds(),
                    .part = kind::node,
                    .rights = {right::trees, right::implementations, right::variables, right::stubs, right::board}}} {}

  std::vector<Problem> problems(const Document& document, std::span<const EntityId> parts) const override {
    return tree_problems(document, parts);
  }

  Document read(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) const override {
    return read_tree(text, file, mistakes);
  }
  std::string write(const Document& document) const override { return write_tree(document); }

  /// As its file would be, but for the arrangement of the canvas.
  Json essence(const Document& document) const override {
    Json tree = *parse_json(write_tree(document));
    tree.erase("format");
    tree.erase("groups");
    forget_positions(tree["root"]);
    for (const char* tops : {"loose", "trees"}) {
      for (Json& top : tree[tops]) forget_positions(top);
    }
    return tree;
  }

#ifndef __EMSCRIPTEN__  // The browser client opens no files, and is built without XML.
  std::span<const FileFormat> formats() const override { return tree_formats(); }
#endif

  std::optional<arena::Program> program(const Document& work) const override { return arena::compile_tree(work); }
  void add_near_misses(const Document& solution, const arena::Level& level, NearMisses& misses) const override {
    add_tree_misses(solution, level, misses);
  }

  /// So is any tree but the main one that the start has begun.
  bool given(const Document& start, const Document& solution, const EntityId& entity) const override {
    if (find_kind(entity)->named) return Craft::given(start, solution, entity);
    const EntityId tree = tree_of(solution, entity);
    return tree != main_tree() && start.child_count(tree) > 0;
  }
  std::unique_ptr<Builder> builder(const Document& solution, std::size_t member,
                                   std::vector<Rights> team) const override {
    return tree_builder(solution, member, std::move(team));
  }

  Writes entailed(const Document& before, std::span<const Write> writes) const override {
    return entailed_by_renaming(before, writes);
  }

  std::vector<std::string> counted(const Document& after, const Changes& changes) const override {
    std::vector<std::string> columns;
    if (std::ranges::any_of(changes, [&](const Change& one) { return starts_on_stub(after, one); }))
      columns.emplace_back("stubs_uses");
    if (std::ranges::none_of(changes, makes) && std::ranges::count(changes, field::rank, &Change::field) > 0)
      columns.emplace_back("board_uses");
    return columns;
  }

  std::set<std::string> offered_words() const override {
    std::set<std::string> words = port_words();
    words.emplace(main_tree().key());
    return words;
  }

  std::vector<OutlinePart> outline(const Document& document) const override {
    std::vector<OutlinePart> sections{{.tops = document.children(main_tree())}};
    for (const EntityId& tree : document.all(kind::tree)) {
      if (tree != main_tree())
        sections.push_back({.title = "Tree " + title(document, tree), .tops = document.children(tree)});
    }
    sections.push_back({.title = "Not connected", .tops = loose_nodes(document)});
    return sections;
  }
};

}  // namespace

const Craft& tree_craft() {
  static const TreeCraft craft;
  return craft;
}

}  // namespace tandem
