#include "tasks/tree/tree_builder.hpp"

#include <utility>

#include "tasks/craft/forest_builder.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/layout.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

class TreeBuilder final : public ForestBuilder {
 public:
  TreeBuilder(const Document& trees, std::size_t member, std::vector<Rights> team)
      : ForestBuilder{trees,
                      member,
                      std::move(team),
                      {.part = kind::node,
                       .position = field::at,
                       .positions = tidy_layout(trees),
                       .holders = trees.all(kind::tree)}} {}

 protected:
  std::optional<BuildStep> add(const Document& mine, const EntityId& part, Point at, const EntityId& parent,
                               const NewId& new_id) const override {
    const NodeType& type = type_of(solution(), part);
    const EntityId stub = stub_of(solution(), part);
    if (!stub.empty() && !mine.living(stub)) return std::nullopt;
    const EntityId id = new_id(kind::node);
    Result<Writes> writes = connect_new(mine, id, at, parent);
    if (writes)
      writes = add_node(id, type.id, at) + *writes + (stub.empty() ? Writes{} : use_stub(id, type, stub.key()));
    return BuildStep{.name = "add_node", .subject = type.id, .writes = std::move(writes), .selects = {id}};
  }

  std::optional<BuildStep> clear(const Document& /*mine*/, const EntityId& part, bool /*wanted*/) const override {
    return BuildStep{.name = "delete", .writes = remove({&part, 1})};
  }

  std::optional<BuildStep> prepare(const Document& mine) const override {
    if (auto step = next_stub(mine)) return step;
    if (auto step = next_tree(mine)) return step;
    return next_variable(mine);
  }

  std::optional<BuildStep> finish(const Document& mine) const override {
    const Value done = std::string{stub_statuses.back()};
    for (const EntityId& stub : mine.all(kind::stub)) {
      if (rights().has(right::implementations) && implemented(mine, stub) && mine.read(stub, field::status) != done)
        return setting(stub, field::status, done);
    }
    return std::nullopt;
  }

 private:
  std::optional<BuildStep> next_stub(const Document& mine) const {
    for (const EntityId& stub : solution().all(kind::stub)) {
      if (mine.living(stub) || !rights().has(right::stubs)) continue;
      const auto& form = solution().get<std::string>(stub, field::type);
      return BuildStep{.name = "declare_stub", .subject = form, .writes = declare_stub(mine, stub.key(), form)};
    }
    return std::nullopt;
  }

  std::optional<BuildStep> next_tree(const Document& mine) const {
    for (const EntityId& tree : solution().all(kind::tree)) {
      if (mine.living(tree) || !rights().overlap(rights_over(solution(), tree))) continue;
      if (!implements_stub(solution(), tree))
        return BuildStep{.name = "add_tree", .writes = add_tree(mine, tree.key())};
      if (!implements_stub(mine, tree)) continue;
      const EntityId stub = EntityId::named(kind::stub, tree.key());
      return BuildStep{.name = "implement", .writes = begin_implementing(mine, stub), .selects = {tree}};
    }
    return std::nullopt;
  }

  std::optional<BuildStep> next_variable(const Document& mine) const {
    if (!rights().has(right::variables)) return std::nullopt;
    for (const EntityId& variable : solution().all(kind::variable)) {
      const Value& value = solution().read(variable, field::value);
      if (!mine.living(variable))
        return BuildStep{.name = "add_variable", .writes = add_variable(mine, variable.key(), value)};
      if (mine.read(variable, field::value) != value) return setting(variable, field::value, value);
    }
    return std::nullopt;
  }
};

}  // namespace

std::unique_ptr<Builder> tree_builder(const Document& solution, std::size_t member, std::vector<Rights> team) {
  return std::make_unique<TreeBuilder>(solution, member, std::move(team));
}

}  // namespace tandem
