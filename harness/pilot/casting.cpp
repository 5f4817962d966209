#include "harness/pilot/casting.hpp"

#include <algorithm>

#include "harness/study/definition/draws.hpp"
#include "harness/study/flow/places.hpp"

namespace tandem::pilot {

std::vector<Casting> cast_for(const Flow& flow, std::size_t teams) {
  const Study& study = flow.study(flow.latest_version());
  const std::vector<Lineup>& lineups = study.recruitment.lineups;
  Places places{flow, study};
  std::vector<Casting> cast;
  for (std::size_t team = 0; team < teams; ++team) {
    // Matching takes the rarest kind of team, and kinds that it cannot tell apart take turns.
    std::vector<Lineup> in_turn = lineups;
    std::ranges::rotate(in_turn, in_turn.begin() + static_cast<std::ptrdiff_t>(team % lineups.size()));
    const auto rarity = [&](const Lineup& one) { return places.teams_with(one.levels); };
    const Lineup lineup = std::ranges::min(study.team_sizes().size() > 1 ? lineups : in_turn, {}, rarity);
    const Order& order = places.next_order(lineup.levels, order_tie_for(study, team));
    places.take(order);
    for (const std::string& answer : lineup.answers) cast.push_back({.answer = answer, .earlier_teams = team});
    if (lineup.answers.empty()) cast.resize(cast.size() + study.team_size_in(order));
  }
  return cast;
}

}  // namespace tandem::pilot
