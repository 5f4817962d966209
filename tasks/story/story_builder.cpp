#include "tasks/story/story_builder.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "tasks/document/writes.hpp"
#include "tasks/story/graph.hpp"
#include "tasks/story/story_edits.hpp"

namespace tandem::story {
namespace {

bool from_start(const EntityId& id) { return id.key().starts_with("0."); }

/// One thing that a story still lacks.
struct Lack {
  std::optional<std::size_t> member;  ///< Who is to see to it. With none everyone does, since no pull would bring it.
  Rights needs;
  std::function<BuildStep(const NewId&)> step;
};

/// Compares a story with the solution. A point is known by its name, and a component by its type and its place in turn.
class Lacks {
 public:
  Lacks(const Document& solution, const Document& mine, const std::vector<Rights>& team)
      : solution_{solution}, mine_{mine}, team_{team} {
    match_points();
    for (std::size_t turn = 1; const EntityId& person : solution.all(kind::object)) {
      if (!mine.living(person)) continue;
      built_[person] = person;
      if (solution.child_count(person) + mine.child_count(person) > 0)
        match_under(person, whose_turn(right::dialogue, turn++));
    }
    match_arcs();
    for (const auto& [id, member] : makers_) match_settings(id, member);
  }

  std::vector<Lack> all;

 private:
  std::size_t whose_turn(const Right& right, std::size_t turn) const {
    std::vector<std::size_t> able;
    for (std::size_t member = 0; member < team_.size(); ++member) {
      if (team_[member].has(right)) able.push_back(member);
    }
    return able.empty() ? team_.size() : able[turn % able.size()];
  }

  void discard(const EntityId& id) {
    if (!from_start(id)) return;
    all.push_back({.needs = rights_over(mine_, id), .step = [this, id](const NewId&) {
                     return BuildStep{
                         .name = "delete",
                         .writes = id.is(kind::step) ? remove(subtree(mine_, id)) : delete_part(mine_, id)};
                   }});
  }

  void match_points() {
    std::multimap<std::string, EntityId> by_name;
    for (const EntityId& point : in_order_made(mine_, kind::point)) {
      if (point != start()) by_name.emplace(mine_.get<std::string>(point, field::name), point);
    }
    std::map<std::string, std::size_t> turns;  // Points of one name are one member's, who makes them in order.
    for (const EntityId& point : in_order_made(solution_, kind::point)) {
      const auto& name = solution_.get<std::string>(point, field::name);
      const std::size_t member = whose_turn(right::story, turns.try_emplace(name, turns.size()).first->second);
      if (point != start() && !by_name.contains(name)) {
        all.push_back({member, Rights::of({right::story}), [name](const NewId& new_id) {
                         const EntityId id = new_id(kind::point);
                         return BuildStep{.name = "add_point",
                                          .writes = add_point(id) + set_field(id, field::name, name),
                                          .selects = {id}};
                       }});
        continue;
      }
      built_[point] = point == start() ? point : by_name.extract(by_name.lower_bound(name)).mapped();
      makers_[point] = member;
      match_under(point, member);
    }
    for (const auto& [name, point] : by_name) discard(point);
  }

  void match_under(const EntityId& parent, std::size_t member) {
    for (const bool no : {false, true}) {
      const std::vector<EntityId> have = section_of(mine_, built_.at(parent), no);
      auto next = have.begin();
      for (const EntityId& wanted : section_of(solution_, parent, no)) {
        const Component* type = component_of(solution_, wanted);
        const auto found =
            std::find_if(next, have.end(), [&](const EntityId& one) { return component_of(mine_, one) == type; });
        if (found == have.end()) {
          lack_component(*type, {built_.at(parent), next == have.end() ? EntityId{} : *next, no}, member,
                         rights_over(solution_, wanted));
          next = have.end();
          break;
        }
        std::for_each(next, found, [&](const EntityId& passed) { discard(passed); });
        next = found + 1;
        built_[wanted] = *found;
        makers_[wanted] = member;
        match_under(wanted, member);
      }
      std::for_each(next, have.end(), [&](const EntityId& extra) { discard(extra); });
    }
  }

  void lack_component(const Component& type, const Spot& spot, std::size_t member, Rights needs) {
    all.push_back(
        {member, needs, [this, &type, spot](const NewId& new_id) {
           const EntityId id = new_id(kind_of(type));
           return BuildStep{
               .name = "add_component", .subject = type.id, .writes = add_bare(mine_, id, type, spot), .selects = {id}};
         }});
  }

  void match_arcs() {
    std::set<Ends> have;
    std::set<Ends> wanted;
    for (const EntityId& arc : mine_.all(kind::arc)) have.insert(ends_of(mine_, arc));
    for (const EntityId& arc : solution_.all(kind::arc)) {
      const auto [from, to] = ends_of(solution_, arc);
      if (!built_.contains(from) || !built_.contains(to) || to == start()) continue;
      const Ends ends{built_.at(from), built_.at(to)};
      if (!wanted.insert(ends).second || have.contains(ends)) continue;
      all.push_back({makers_.at(to), Rights::of({right::story}), [this, ends](const NewId& new_id) {
                       return BuildStep{.name = "add_arc", .writes = add_arc(mine_, new_id(kind::arc), ends)};
                     }});
    }
    for (const EntityId& arc : mine_.all(kind::arc)) {
      if (!wanted.contains(ends_of(mine_, arc))) discard(arc);
    }
  }

  void match_settings(const EntityId& id, std::size_t member) {
    const EntityId& own = built_.at(id);
    for (const FieldSpec* spec : shown_fields(solution_, id)) {
      if (spec->at_creation || spec->id == field::place) continue;
      Value value = solution_.read(id, spec->id);
      if (const EntityId named{spec->shape == Shape::reference ? std::get<std::string>(value) : ""};
          !named.empty() && !named.is(kind::implicit)) {
        if (!built_.contains(named)) continue;
        value = built_.at(named).text;
      }
      if (mine_.read(own, spec->id) == value) continue;
      all.push_back({mine_.cell(own, spec->id) == nullptr ? std::optional{member} : std::nullopt,
                     rights_over(mine_, own), [own, spec, value](const NewId&) {
                       return BuildStep{
                           .name = "set_field", .subject = spec->id, .writes = set_field(own, spec->id, value)};
                     }});
    }
  }

  const Document& solution_;
  const Document& mine_;
  const std::vector<Rights>& team_;
  std::map<EntityId, EntityId> built_;  ///< Mine for each of the solution's that I have.
  std::map<EntityId, std::size_t> makers_;
};

class StoryBuilder final : public Builder {
 public:
  StoryBuilder(const Document& solution, std::size_t member, std::vector<Rights> team)
      : solution_{solution}, member_{member}, team_{std::move(team)} {}

  /// One for each entity, and about one more for its slots.
  std::size_t gestures() const override {
    return 2 * (solution_.entities().size() - solution_.count(kind::object)) / team_.size();
  }

  std::optional<BuildStep> next(const Document& mine, const NewId& new_id) const override {
    const Lacks lacks{solution_, mine, team_};
    const auto first = std::ranges::find_if(lacks.all, [&](const Lack& lack) {
      return lack.member.value_or(member_) == member_ && team_[member_].overlap(lack.needs);
    });
    return first == lacks.all.end() ? std::nullopt : std::optional{first->step(new_id)};
  }

  bool complete(const Document& mine) const override {
    const Lacks lacks{solution_, mine, team_};
    return std::ranges::none_of(lacks.all, [&](const Lack& lack) {
      return lack.member ? *lack.member < team_.size() : team_[member_].overlap(lack.needs);
    });
  }

 private:
  const Document& solution_;
  std::size_t member_;
  std::vector<Rights> team_;
};

}  // namespace

std::unique_ptr<Builder> story_builder(const Document& solution, std::size_t member, std::vector<Rights> team) {
  return std::make_unique<StoryBuilder>(solution, member, std::move(team));
}

}  // namespace tandem::story
