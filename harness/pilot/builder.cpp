#include "harness/pilot/builder.hpp"

#include <algorithm>
#include <utility>

#include "tasks/layout.hpp"

namespace tandem::pilot {
namespace {

bool is_setting(const std::string& name) { return name != field::at && name != field::place; }

bool from_starting_tree(const EntityId& node) { return node.key().starts_with("0."); }

}  // namespace

Builder::Builder(const Document& solution, std::size_t share, std::size_t shares) : solution_{solution}, share_{share} {
  const std::map<EntityId, Point> positions = tidy_layout(solution);
  bool forked = false;
  const auto add_children = [&](const EntityId& parent, std::size_t parents_share) {
    const std::vector<EntityId> children = solution.children(parent);
    const bool first_fork = children.size() > 1 && !std::exchange(forked, true);
    for (std::size_t i = 0; i < children.size(); ++i) {
      parts_.push_back({.id = children[i],
                        .at = positions.at(children[i]),
                        .share = first_fork ? i % shares : parents_share,
                        .previous = i == 0 ? EntityId{} : children[i - 1]});
    }
  };
  for (const EntityId& tree : solution.all(Kind::tree)) add_children(tree, 0);
  for (std::size_t done = 0; done < parts_.size();) {
    const Part part = parts_[done++];
    add_children(part.id, part.share);
  }
}

std::size_t Builder::gestures() const {
  constexpr std::size_t cells_of_a_new_node = 5;
  std::size_t count = 0;
  for (const Part& part : parts_) {
    if (part.share == share_) count += 1 + solution_.find(part.id)->size() - cells_of_a_new_node;
  }
  return count;
}

std::optional<EditorIntent> Builder::next(const Document& mine) const {
  if (auto intent = prepare(mine)) return intent;
  const std::map<EntityId, EntityId> built = counterparts(mine);
  for (const Part& part : parts_) {
    if (part.share != share_) continue;
    if (built.contains(part.id)) {
      if (auto intent = missing_setting(mine, part, built.at(part.id))) return intent;
    } else if (built.contains(solution_.parent(part.id)) && (part.previous.empty() || built.contains(part.previous))) {
      return intent::AddNode{.type = solution_.get<std::string>(part.id, field::type),
                             .at = part.at,
                             .parent = built.at(solution_.parent(part.id))};
    }
  }
  return std::nullopt;
}

bool Builder::complete(const Document& mine) const {
  const std::map<EntityId, EntityId> built = counterparts(mine);
  return !prepare(mine) && std::ranges::all_of(parts_, [&](const Part& part) {
    return built.contains(part.id) && !missing_setting(mine, part, built.at(part.id));
  });
}

std::optional<EditorIntent> Builder::prepare(const Document& mine) const {
  for (const EntityId& node : mine.all(Kind::node)) {
    if (from_starting_tree(node)) return intent::Delete{{node}};
  }
  for (const EntityId& tree : solution_.all(Kind::tree)) {
    if (!mine.living(tree)) return intent::AddTree{std::string{tree.key()}};
  }
  for (const EntityId& variable : solution_.all(Kind::variable)) {
    const Value& value = solution_.read(variable, field::value);
    if (!mine.living(variable)) return intent::AddVariable{.name = std::string{variable.key()}, .value = value};
    if (mine.read(variable, field::value) != value) {
      return intent::SetField{.entity = variable, .field = field::value, .value = value};
    }
  }
  return std::nullopt;
}

std::optional<EditorIntent> Builder::missing_setting(const Document& mine, const Part& part,
                                                     const EntityId& built) const {
  for (const auto& [name, cell] : *solution_.find(part.id)) {
    // A pull never overwrites, so a partner's node can keep a value that the solution does not have.
    const bool settled = part.share != share_ && mine.cell(built, name) != nullptr;
    if (is_setting(name) && !settled && mine.read(built, name) != cell.value) {
      return intent::SetField{.entity = built, .field = name, .value = cell.value};
    }
  }
  return std::nullopt;
}

std::map<EntityId, EntityId> Builder::counterparts(const Document& mine) const {
  std::map<std::pair<double, double>, EntityId> by_position;
  for (const EntityId& node : mine.all(Kind::node)) {
    const auto& at = mine.get<Point>(node, field::at);
    by_position[{at.x, at.y}] = node;
  }
  std::map<EntityId, EntityId> built;
  for (const EntityId& tree : mine.all(Kind::tree)) built[tree] = tree;
  for (const Part& part : parts_) {
    if (const auto found = by_position.find({part.at.x, part.at.y}); found != by_position.end()) {
      built[part.id] = found->second;
    }
  }
  return built;
}

}  // namespace tandem::pilot
