#include "harness/study/flow/places.hpp"

#include <algorithm>

#include "conditions/counterbalancing.hpp"

namespace tandem {

Places::Places(const Flow& flow, const Study& study) : study_{study}, limited_{!flow.simulated()} {
  for (const Order& order : study.orders) teams_by_order_[order.id] = 0;
  std::map<std::pair<std::size_t, std::string_view>, std::size_t> counted;
  for (const Team& team : flow.teams()) {
    if (flow.counts(team)) ++counted[{team.version, team.order}];
  }
  for (const auto& [version_and_order, teams] : counted) {
    const Study& its = flow.study(version_and_order.first);
    const std::string order{version_and_order.second};
    teams_by_order_[order] += teams;
    teams_by_levels_[its.between_levels(its.order(order))] += teams;
  }
}

void Places::take(const Order& order) {
  ++teams_by_order_.at(order.id);
  ++teams_by_levels_[study_.between_levels(order)];
}

bool Places::full() const {
  return std::ranges::none_of(study_.recruitment.lineups, [&](const Lineup& one) { return open_to(one.levels); });
}

std::size_t Places::teams_with(const Levels& levels) const {
  std::size_t count = 0;
  for (const auto& [theirs, teams] : teams_by_levels_) count += std::ranges::includes(theirs, levels) ? teams : 0;
  return count;
}

const Order& Places::next_order(const Levels& levels, Random random) const {
  std::vector<const Order*> orders = orders_with(levels, true);
  if (orders.empty()) orders = orders_with(levels, false);
  // A booking can name a level that a later version of the study lacks.
  if (orders.empty()) orders = orders_with({}, false);
  // Orders that cross conditions with tasks share their sequences, which a part-filled round must spread evenly too.
  std::map<std::vector<std::string>, std::size_t> by_conditions;
  std::map<std::vector<std::string>, std::size_t> by_tasks;
  for (const Order& order : study_.orders) {
    by_conditions[order.in_turn(&Trial::condition)] += teams_by_order_.at(order.id);
    by_tasks[order.in_turn(&Trial::task)] += teams_by_order_.at(order.id);
  }
  const std::size_t more_than_any_count = teams_with({}) + 1;
  std::vector<std::size_t> fill;
  fill.reserve(orders.size());
  for (const Order* order : orders) {
    std::size_t& weight = fill.emplace_back();
    for (const std::size_t teams :
         {teams_with(study_.between_levels(*order)), teams_by_order_.at(order->id),
          by_conditions[order->in_turn(&Trial::condition)], by_tasks[order->in_turn(&Trial::task)]}) {
      weight = (weight * more_than_any_count) + teams;
    }
  }
  return *orders[least_filled(fill, random)];
}

std::vector<const Order*> Places::orders_with(const Levels& levels, bool with_room) const {
  std::vector<const Order*> orders;
  for (const Order& order : study_.orders) {
    const Levels its = study_.between_levels(order);
    if (std::ranges::includes(its, levels) && (!with_room || has_room(its))) orders.push_back(&order);
  }
  return orders;
}

bool Places::has_room(const Levels& levels) const {
  if (!limited_) return true;
  const Recruitment& rules = study_.recruitment;
  if (rules.target_teams != 0 && teams_with({}) >= rules.target_teams) return false;
  return std::ranges::all_of(rules.quotas, [&](const auto& factor) {
    const auto quota = factor.second.find(levels.at(factor.first));
    return quota == factor.second.end() || teams_with({{factor.first, quota->first}}) < quota->second;
  });
}

}  // namespace tandem
