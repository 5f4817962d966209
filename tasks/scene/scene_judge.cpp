#include "tasks/scene/scene_judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/scene/scene_level.hpp"

namespace tandem::arena {
namespace {

using RuleType = SceneRule::Type;

std::vector<EntityId> made_from(const Document& document, std::string_view prefab) {
  std::vector<EntityId> objects = objects_in_order(document);
  std::erase_if(objects, [&](const EntityId& object) { return prefab_of(document, object).id != prefab; });
  return objects;
}

std::string noun_of(const SceneRule& rule) { return tr_in_a_sentence(find_prefab(rule.prefab)->name); }

std::string as_count(double amount) { return fmt::format("{:g}", amount); }
std::string as_seconds(double amount) { return tr("{:g} s", amount); }

/// `fact` is a sentence that says what the amount is.
Verdict in_range(const SceneRule& rule, double amount, const std::string& fact, std::string (*shown)(double),
                 Way way = {}) {
  const bool enough = amount >= rule.min;
  if (enough && amount <= rule.max.value_or(amount)) return {.passed = true, .reason = fact, .way = std::move(way)};
  const std::string limit = enough ? tr("That should be at most {}.", shown(rule.max.value_or(0)))
                                   : tr("That should be at least {}.", shown(rule.min));
  return {.reason = fact + " " + limit, .way = std::move(way)};
}

std::string reachable_in(double seconds, const std::string& goal, bool several, Manner manner) {
  if (manner == Manner::unseen) {
    return several ? tr("The furthest {} can be reached unseen in {:.1f} s.", goal, seconds)
                   : tr("The {} can be reached unseen in {:.1f} s.", goal, seconds);
  }
  return several ? tr("The furthest {} can be reached in {:.1f} s.", goal, seconds)
                 : tr("The {} can be reached in {:.1f} s.", goal, seconds);
}

double seconds_for(std::size_t steps) { return seconds_of(static_cast<Steps>(steps)); }

/// Watches the guards, so a waypoint that no guard walks to counts for nothing.
Verdict judge_patrols(const Level& level, const SceneRule& rule) {
  constexpr double shortest_patrol_m = 1;
  std::set<std::size_t> patrolling;
  for (World world{level}; world.now() < longest_way; world.advance({}, Role::slime)) {
    for (std::size_t index = 0; index < level.guards.size(); ++index) {
      if (distance(world.guards()[index].at, level.guards[index].route.front()) >= shortest_patrol_m)
        patrolling.insert(index);
    }
  }
  const std::size_t count = patrolling.size();
  const std::string fact =
      count == 1 ? tr("The scene has 1 guard walking {:g} m or more to a waypoint.", shortest_patrol_m)
                 : tr("The scene has {} guards walking {:g} m or more to a waypoint.", count, shortest_patrol_m);
  return in_range(rule, static_cast<double>(count), fact, as_count);
}

Verdict judge_area(const Document& document, const SceneRule& rule) {
  const std::vector<EntityId> objects = made_from(document, rule.prefab);
  // Translators: {} is the name of an object in the library, such as "Exit".
  if (objects.empty()) return {.reason = tr("The scene has no {}.", noun_of(rule))};
  const Vec low = rule.area.min;
  const Vec high = rule.area.max;
  for (const EntityId& object : objects) {
    const Point at = pose_of(document, object).position;
    if (at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y) continue;
    return {.reason = tr("The {} at ({:g}, {:g}) should be between ({:g}, {:g}) and ({:g}, {:g}).", noun_of(rule), at.x,
                         at.y, low.x, low.y, high.x, high.y)};
  }
  return {.passed = true, .reason = tr("Passed.")};
}

}  // namespace

Verdict SceneJudge::verdict_on(const std::string& check, std::span<const SceneRule> rules) {
  Verdict verdict = judge(rules.front());
  for (std::size_t index = 1; verdict.passed && index < rules.size(); ++index) {
    if (Verdict next = judge(rules[index]); !next.passed) verdict = std::move(next);
  }
  verdict.id = check;
  return verdict;
}

Verdict SceneJudge::judge(const SceneRule& rule) {
  if (!has_scene(document_)) return {.reason = tr("There is no scene.")};
  if (rule.type == RuleType::patrol) return judge_patrols(level_of(document_), rule);
  if (rule.type == RuleType::inside) return judge_area(document_, rule);
  if (rule.type == RuleType::count) {
    const std::size_t count = made_from(document_, rule.prefab).size();
    // Translators: {} is a count, such as "2 walls".
    return in_range(rule, static_cast<double>(count), tr("The scene has {}.", find_prefab(rule.prefab)->counted(count)),
                    as_count);
  }
  if (rule.type == RuleType::sound) {
    const std::vector<Problem> found = scene_problems(document_);
    return {.passed = found.empty(), .reason = found.empty() ? tr("Passed.") : found[0].summary + " " + found[0].fix};
  }
  if (made_from(document_, "start").empty()) return {.reason = tr("The scene has no Start.")};
  return rule.type == RuleType::walk || rule.type == RuleType::delay ? judge_time(rule) : judge_reach(rule);
}

Verdict SceneJudge::judge_reach(const SceneRule& rule) {
  const std::vector<EntityId> goals = made_from(document_, rule.prefab);
  if (goals.empty()) return {.reason = tr("The scene has no {}.", noun_of(rule))};
  const auto to_goals = rule.prefab == "exit" ? &Ways::to_exits : &Ways::to_coins;
  const Manner manner = rule.type == RuleType::reach_unseen ? Manner::unseen : Manner::heedless;
  Way longest;
  for (std::size_t index = 0; index < goals.size(); ++index) {
    if (const std::optional<Way>& way = (ways(manner).*to_goals)[index]) {
      if (way->size() > longest.size()) longest = *way;
      continue;
    }
    const Point at = pose_of(document_, goals[index]).position;
    const std::optional<Way>& heedless = (ways(Manner::heedless).*to_goals)[index];
    return {.reason = heedless ? tr("A guard sees the player on every way to the {} at ({:g}, {:g}).", noun_of(rule),
                                    at.x, at.y)
                               : tr("Walls block every way to the {} at ({:g}, {:g}).", noun_of(rule), at.x, at.y),
            .way = heedless.value_or(Way{})};
  }
  return {.passed = true,
          .reason = reachable_in(seconds_for(longest.size()), noun_of(rule), goals.size() > 1, manner),
          .way = longest};
}

Verdict SceneJudge::judge_time(const SceneRule& rule) {
  const Way* quickest = quickest_way_out(Manner::heedless);
  if (quickest == nullptr) return {.reason = tr("There is no way to an exit.")};
  if (rule.type == RuleType::walk) {
    const double seconds = seconds_for(quickest->size());
    return in_range(rule, seconds, tr("With no guards, the way to the exit takes {:.1f} s.", seconds), as_seconds,
                    *quickest);
  }
  const Way* unseen = quickest_way_out(Manner::unseen);
  if (unseen == nullptr) return {.reason = tr("A guard sees the player on every way to an exit."), .way = *quickest};
  const double delay = seconds_for(unseen->size() - quickest->size());
  return in_range(rule, delay, tr("Avoiding the guards costs the player {:.1f} s.", delay), as_seconds, *unseen);
}

const Ways& SceneJudge::ways(Manner manner) {
  if (!ways_.contains(manner)) ways_[manner] = find_ways(level_of(document_), manner);
  return ways_[manner];
}

const Way* SceneJudge::quickest_way_out(Manner manner) {
  const Way* quickest = nullptr;
  for (const std::optional<Way>& way : ways(manner).to_exits) {
    if (way && (quickest == nullptr || way->size() < quickest->size())) quickest = &*way;
  }
  return quickest;
}

}  // namespace tandem::arena
