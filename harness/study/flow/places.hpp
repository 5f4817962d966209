#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/study/flow/flow.hpp"

namespace tandem {

/// How full a study's orders are. A team holds its place from pairing on, for as long as it counts, so a study never
/// starts more teams than it needs. Simulated teams meet no target and no quota.
class Places {
 public:
  Places(const Flow& flow, const Study& study);

  /// Whether the target and the quotas leave room for a team with these between levels.
  bool open_to(const Levels& levels) const { return !orders_with(levels, true).empty(); }
  /// Whether there is room for none of the lineups.
  bool full() const;
  std::size_t teams_with(const Levels& levels) const;

  /// The least-filled order of the least-filled between levels that agree with `levels`, with ties drawn at random.
  /// It goes past the target or a quota only if it must, as for a booked team.
  const Order& next_order(const Levels& levels, Random random) const;

  /// Counts one more team, to see what would follow.
  void take(const Order& order);

 private:
  std::vector<const Order*> orders_with(const Levels& levels, bool with_room) const;
  bool has_room(const Levels& levels) const;

  const Study& study_;
  bool limited_;
  std::map<std::string, std::size_t> teams_by_order_;
  std::map<Levels, std::size_t> teams_by_levels_;
};

}  // namespace tandem
