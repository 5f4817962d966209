#include "tasks/craft/forest_builder.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "tasks/document/kinds.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {

ForestBuilder::ForestBuilder(const Document& solution, std::size_t member, std::vector<Rights> team, Forest forest)
    : solution_{solution}, member_{member}, team_{std::move(team)}, forest_{std::move(forest)} {
  bool forked = false;
  const auto add_children = [&](const EntityId& parent, std::size_t parents_member) {
    const std::vector<EntityId> children = parent.empty() ? loose(solution, forest_.part) : solution.children(parent);
    const bool first_fork = children.size() > 1 && !std::exchange(forked, true);
    for (std::size_t i = 0; i < children.size(); ++i) {
      parts_.push_back({.id = children[i],
                        .member = first_fork || !nests(parent) ? builder_of(children[i], i) : parents_member,
                        .previous = i == 0 || parent.empty() ? EntityId{} : children[i - 1]});
    }
  };
  for (const EntityId& holder : forest_.holders) add_children(holder, 0);
  for (std::size_t done = 0; done < parts_.size();) {
    const Part part = parts_[done++];
    add_children(part.id, part.member);
  }
}

BuildStep ForestBuilder::setting(const EntityId& entity, const std::string& field, Value value) {
  return {.name = "set_field", .subject = field, .writes = set_field(entity, field, std::move(value))};
}

std::size_t ForestBuilder::builder_of(const EntityId& id, std::size_t turn) const {
  std::vector<std::size_t> able;
  for (std::size_t member = 0; member < team_.size(); ++member) {
    if (team_[member].overlap(rights_over(solution_, id))) able.push_back(member);
  }
  return able.empty() ? team_.size() : able[turn % able.size()];
}

std::size_t ForestBuilder::gestures() const {
  std::size_t count = 0;
  for (const Part& part : parts_) {
    const auto is_later = [&](const auto& cell) {
      return is_setting(cell.first) && !find_field(part.id, cell.first)->at_creation;
    };
    if (part.member == member_)
      count += 1 + static_cast<std::size_t>(std::ranges::count_if(*solution_.find(part.id), is_later));
  }
  return count;
}

std::optional<BuildStep> ForestBuilder::next(const Document& mine, const NewId& new_id) const {
  const Counterparts built = counterparts(mine);
  if (auto step = groundwork(mine, built)) return step;
  for (const Part& part : parts_) {
    if (part.member != member_) continue;
    const EntityId& parent = solution_.parent(part.id);
    if (built.contains(part.id)) {
      if (auto step = missing_setting(mine, part, built.at(part.id))) return step;
    } else if (built.contains(parent) && (part.previous.empty() || built.contains(part.previous))) {
      if (auto step = add(mine, part.id, forest_.positions.at(part.id), built.at(parent), new_id)) return step;
    }
  }
  return finish(mine);
}

bool ForestBuilder::complete(const Document& mine) const {
  const Counterparts built = counterparts(mine);
  return !groundwork(mine, built) && !finish(mine) && std::ranges::all_of(parts_, [&](const Part& part) {
    return part.member == team_.size() || (built.contains(part.id) && !missing_setting(mine, part, built.at(part.id)));
  });
}

std::optional<BuildStep> ForestBuilder::groundwork(const Document& mine, const Counterparts& built) const {
  std::set<EntityId> wanted;
  for (const auto& [part, counterpart] : built) wanted.insert(counterpart);
  for (const EntityId& id : mine.all(forest_.part)) {
    const bool from_start = id.key().starts_with("0.");
    if (!from_start || !rights().overlap(rights_over(mine, id))) continue;
    if (auto step = clear(mine, id, wanted.contains(id))) return step;
  }
  return prepare(mine);
}

std::optional<BuildStep> ForestBuilder::missing_setting(const Document& mine, const Part& part,
                                                        const EntityId& built) const {
  for (const auto& [name, cell] : *solution_.find(part.id)) {
    // A pull never overwrites, so a partner's part can keep a value that the solution does not have.
    const bool settled = part.member != member_ && mine.cell(built, name) != nullptr;
    if (is_setting(name) && !settled && mine.read(built, name) != cell.value) return setting(built, name, cell.value);
  }
  return std::nullopt;
}

ForestBuilder::Counterparts ForestBuilder::counterparts(const Document& mine) const {
  using Mark = std::tuple<std::string, double, double>;
  std::map<Mark, EntityId> by_mark;
  for (const EntityId& id : mine.all(forest_.part)) {
    const auto& at = mine.get<Point>(id, forest_.position);
    by_mark[{mine.get<std::string>(id, field::type), at.x, at.y}] = id;
  }
  Counterparts built;
  for (const EntityId& holder : forest_.holders) {
    if (holder.empty() || mine.living(holder)) built[holder] = holder;
  }
  for (const Part& part : parts_) {
    const Point at = forest_.positions.at(part.id);
    const auto found = by_mark.find({solution_.get<std::string>(part.id, field::type), at.x, at.y});
    if (found != by_mark.end()) built[part.id] = found->second;
  }
  return built;
}

}  // namespace tandem
