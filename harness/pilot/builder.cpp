#include "harness/pilot/builder.hpp"

#include <algorithm>
#include <utility>

#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/tree/layout.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem::pilot {
namespace {

bool is_setting(const std::string& name) {
  return name != field::at && name != field::place && name != field::position;
}

bool from_starting_tree(const EntityId& node) { return node.key().starts_with("0."); }

}  // namespace

Builder::Builder(const Document& solution, std::size_t share, std::vector<Rights> team)
    : solution_{solution}, share_{share}, team_{std::move(team)} {
  std::map<EntityId, Point> positions = tidy_layout(solution);
  for (const EntityId& object : solution.all(Kind::object)) positions[object] = pose_of(solution, object).position;
  bool forked = false;
  const auto add_children = [&](const EntityId& parent, std::size_t parents_share) {
    const std::vector<EntityId> children = parent.empty() ? loose(solution, Kind::object) : solution.children(parent);
    const bool first_fork = children.size() > 1 && !std::exchange(forked, true);
    for (std::size_t i = 0; i < children.size(); ++i) {
      parts_.push_back({.id = children[i],
                        .at = positions.at(children[i]),
                        .share = first_fork || !nests(parent) ? builder_of(children[i], i) : parents_share,
                        .previous = i == 0 || parent.empty() ? EntityId{} : children[i - 1]});
    }
  };
  add_children({}, 0);
  for (const EntityId& tree : solution.all(Kind::tree)) add_children(tree, 0);
  for (std::size_t done = 0; done < parts_.size();) {
    const Part part = parts_[done++];
    add_children(part.id, part.share);
  }
}

std::size_t Builder::builder_of(const EntityId& id, std::size_t turn) const {
  std::vector<std::size_t> able;
  for (std::size_t member = 0; member < team_.size(); ++member) {
    if (team_[member].overlap(rights_over(solution_, id))) able.push_back(member);
  }
  return able.empty() ? team_.size() : able[turn % able.size()];
}

std::size_t Builder::gestures() const {
  std::size_t count = 0;
  for (const Part& part : parts_) {
    const auto is_later = [&](const auto& cell) {
      return is_setting(cell.first) && !find_field(part.id, cell.first)->at_creation;
    };
    if (part.share == share_)
      count += 1 + static_cast<std::size_t>(std::ranges::count_if(*solution_.find(part.id), is_later));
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
      if (auto intent = add(mine, part, built.at(solution_.parent(part.id)))) return intent;
    }
  }
  return finish(mine);
}

std::optional<EditorIntent> Builder::add(const Document& mine, const Part& part, const EntityId& parent) const {
  const auto& type = solution_.get<std::string>(part.id, field::type);
  if (part.id.is(Kind::object)) return intent::PlaceObject{.prefab = type, .position = part.at, .parent = parent};
  const EntityId stub = stub_of(solution_, part.id);
  if (!stub.empty() && !mine.living(stub)) return std::nullopt;
  return intent::AddNode{.type = type, .at = part.at, .parent = parent, .stub = std::string{stub.key()}};
}

bool Builder::complete(const Document& mine) const {
  const std::map<EntityId, EntityId> built = counterparts(mine);
  return !prepare(mine) && !finish(mine) && std::ranges::all_of(parts_, [&](const Part& part) {
    return part.share == team_.size() || (built.contains(part.id) && !missing_setting(mine, part, built.at(part.id)));
  });
}

std::optional<EditorIntent> Builder::clear(const Document& mine) const {
  std::set<EntityId> kept;
  for (const auto& [part, built] : counterparts(mine)) kept.insert(built);
  for (const EntityId& id : mine.all(part_kind(mine))) {
    const bool in_the_way = from_starting_tree(id) && (id.is(Kind::node) || !kept.contains(id));
    if (!in_the_way || !team_[share_].overlap(rights_over(mine, id))) continue;
    if (id.is(Kind::object)) return intent::DeleteObjects{{id}};
    return intent::Delete{{id}};
  }
  return std::nullopt;
}

std::optional<EditorIntent> Builder::prepare(const Document& mine) const {
  if (auto intent = clear(mine)) return intent;
  const Rights rights = team_[share_];
  for (const EntityId& stub : solution_.all(Kind::stub)) {
    if (!mine.living(stub) && rights.has(Right::stubs))
      return intent::DeclareStub{.name = std::string{stub.key()},
                                 .form = solution_.get<std::string>(stub, field::type)};
  }
  for (const EntityId& tree : solution_.all(Kind::tree)) {
    if (mine.living(tree) || !rights.overlap(rights_over(solution_, tree))) continue;
    if (!implements_stub(solution_, tree)) return intent::AddTree{std::string{tree.key()}};
    if (implements_stub(mine, tree)) return intent::Implement{EntityId::named(Kind::stub, tree.key())};
  }
  for (const EntityId& variable :
       rights.has(Right::variables) ? solution_.all(Kind::variable) : std::vector<EntityId>{}) {
    const Value& value = solution_.read(variable, field::value);
    if (!mine.living(variable)) return intent::AddVariable{.name = std::string{variable.key()}, .value = value};
    if (mine.read(variable, field::value) != value) {
      return intent::SetField{.entity = variable, .field = field::value, .value = value};
    }
  }
  return std::nullopt;
}

std::optional<EditorIntent> Builder::finish(const Document& mine) const {
  const Value done = std::string{stub_statuses.back()};
  for (const EntityId& stub : mine.all(Kind::stub)) {
    if (team_[share_].has(Right::implementations) && implemented(mine, stub) && mine.read(stub, field::status) != done)
      return intent::SetField{.entity = stub, .field = field::status, .value = done};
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
  using Mark = std::tuple<std::string, double, double>;
  std::map<Mark, EntityId> by_mark;
  for (const EntityId& id : mine.all(part_kind(mine))) {
    const auto& at = mine.get<Point>(id, id.is(Kind::object) ? field::position : field::at);
    by_mark[{mine.get<std::string>(id, field::type), at.x, at.y}] = id;
  }
  std::map<EntityId, EntityId> built{{EntityId{}, EntityId{}}};  // The top of a scene is always there.
  for (const EntityId& tree : mine.all(Kind::tree)) built[tree] = tree;
  for (const Part& part : parts_) {
    const auto found = by_mark.find({solution_.get<std::string>(part.id, field::type), part.at.x, part.at.y});
    if (found != by_mark.end()) built[part.id] = found->second;
  }
  return built;
}

}  // namespace tandem::pilot
