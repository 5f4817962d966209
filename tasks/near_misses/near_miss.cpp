#include "tasks/near_misses/near_miss.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tasks/near_misses/slips.hpp"
#include "tasks/scene/poses.hpp"
#include "tasks/tree/wording.hpp"

namespace tandem {
namespace {

class NearMissMaker {
 public:
  NearMissMaker(const arena::Level& level, const Document& solution) : level_{level}, solution_{solution} {}

  std::vector<NearMiss> make() && {
    for (const EntityId& tree : solution_.all(Kind::tree)) {
      for (const EntityId& root : solution_.children(tree))
        add_node(root, tree == main_tree() ? "root" : fmt::format("trees.{}", tree.key()));
    }
    for (const EntityId& variable : solution_.all(Kind::variable))
      add(title(solution_, variable), fmt::format("variables.{}", variable.key()), variable_slips(solution_, variable));
    if (has_scene(solution_)) {
      add_objects(loose(solution_, Kind::object), "scene.objects");
      add(title(solution_, ground()), "scene", stray_objects(solution_));
    }
    return std::move(made_);
  }

 private:
  void add(const std::string& part, const std::string& place, Slips slips) {
    for (Slip& slip : slips)
      made_.push_back({part, place, std::move(slip.change), std::move(slip.to), std::move(slip.writes)});
  }

  void add_node(const EntityId& node, const std::string& place) {
    if (solution_.get<bool>(node, field::disabled)) return;
    add(label(solution_, node), place, shape_slips(solution_, node, level_));
    add(label(solution_, node), place, setting_slips(solution_, node, level_));
    for (std::size_t index = 0; const EntityId& child : solution_.children(node))
      add_node(child, fmt::format("{}.children[{}]", place, index++));
  }

  void add_objects(const std::vector<EntityId>& objects, const std::string& list) {
    for (std::size_t index = 0; const EntityId& object : objects) {
      const std::string place = fmt::format("{}[{}]", list, index++);
      add(label(solution_, object) + " " + in_words(pose_of(solution_, object).position), place,
          object_slips(solution_, object));
      add_objects(solution_.children(object), place + ".children");
    }
  }

  const arena::Level& level_;
  const Document& solution_;
  std::vector<NearMiss> made_;
};

}  // namespace

Document NearMiss::made_in(Document solution) const {
  copy_into(solution, writes);
  return solution;
}

std::vector<NearMiss> near_misses(const arena::Arena& arena, const Document& solution) {
  return NearMissMaker{arena.level, solution}.make();
}

std::vector<NearMiss> still_passing(const arena::Arena& arena, const Document& solution, std::vector<NearMiss> misses) {
  std::erase_if(misses, [&](const NearMiss& miss) { return !passes_every_check(arena, miss.made_in(solution)); });
  return misses;
}

std::string listed(const std::vector<NearMiss>& misses) {
  std::string text;
  const NearMiss* before = nullptr;
  for (const NearMiss& miss : misses) {
    const bool same_part = before != nullptr && before->place == miss.place;
    if (!same_part) text += fmt::format("{}{}, at {}", before == nullptr ? "" : "\n", miss.part, miss.place);
    if (same_part && before->change == miss.change) {
      text += ", " + miss.to;
    } else {
      text += fmt::format("\n    {}{}{}", miss.change, miss.to.empty() ? "" : " ", miss.to);
    }
    before = &miss;
  }
  return text.empty() ? text : text + "\n";
}

}  // namespace tandem
