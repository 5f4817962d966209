#include "tasks/scene/way_finder.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tandem::arena {
namespace {

constexpr double stride_m = player_speed * glance_interval / steps_per_second;
/// The first is to wait.
constexpr std::array<Input, 5> strides{{{}, {.x = 1}, {.y = 1}, {.x = -1}, {.y = -1}}};

/// The spots that the player can stand on after whole strides from the start, which is spot 0.
struct Lattice {
  std::vector<Vec> spots;
  /// By spot and stride, where that leads; back to the same spot if it is blocked.
  std::vector<std::array<std::size_t, strides.size()>> next;

  explicit Lattice(const Level& level) {
    const Vec start = level.route(Role::player).front();
    std::vector<std::pair<int, int>> squares{{0, 0}};
    std::map<std::pair<int, int>, std::size_t> numbers{{{0, 0}, 0}};
    const auto spot_of = [&](std::pair<int, int> square) {
      return start + (Vec{1.0 * square.first, 1.0 * square.second} * stride_m);
    };
    for (std::size_t from = 0; from < squares.size(); ++from) {
      spots.push_back(spot_of(squares[from]));
      next.emplace_back().fill(from);
      for (std::size_t stride = 1; stride < strides.size(); ++stride) {
        const std::pair square{squares[from].first + strides.at(stride).x, squares[from].second + strides.at(stride).y};
        if (!level.terrain.passable(spots[from], spot_of(square))) continue;
        const auto [entry, fresh] = numbers.try_emplace(square, squares.size());
        if (fresh) squares.push_back(square);
        next[from].at(stride) = entry->second;
      }
    }
  }
};

/// Breadth first, through space and time.
class WaySearch {
 public:
  WaySearch(const Level& level, Manner manner)
      : level_{level}, lattice_{level}, world_{level}, heeds_{manner == Manner::unseen} {
    ways_.to_exits.resize(level.exits.size());
    ways_.to_coins.resize(level.coins.size());
  }

  Ways run() && {
    const auto moves = [](const Guard& guard) { return guard.route.size() > 1; };
    const bool changing = heeds_ && std::ranges::any_of(level_.guards, moves);
    std::vector<std::size_t> reached{0};
    while (world_.now() < longest_way && !all_found()) {
      std::vector<std::size_t> further = spread(reached);
      if (further.empty() || (!changing && further == reached && arrivals_.size() > 1)) break;
      reached = std::move(further);
    }
    return std::move(ways_);
  }

 private:
  /// How the player came to a spot at one glance.
  struct Arrival {
    std::uint16_t from = 0;
    std::uint8_t stride = 0;
    bool made = false;
  };

  bool all_found() const {
    const auto found = [](const std::optional<Way>& way) { return way.has_value(); };
    return std::ranges::all_of(ways_.to_exits, found) && std::ranges::all_of(ways_.to_coins, found);
  }

  /// The spots that the player can still be playing on, one glance later.
  std::vector<std::size_t> spread(const std::vector<std::size_t>& reached) {
    for (Steps step = 0; step < glance_interval; ++step) world_.advance({}, Role::slime);
    std::vector<Arrival>& arrivals = arrivals_.emplace_back(lattice_.spots.size());
    for (std::size_t stride = 0; stride < strides.size(); ++stride) {
      for (const std::size_t from : reached) {
        Arrival& arrival = arrivals[lattice_.next[from].at(stride)];
        if (!arrival.made) arrival = {static_cast<std::uint16_t>(from), static_cast<std::uint8_t>(stride), true};
      }
    }
    std::vector<std::size_t> further;
    for (std::size_t spot = 0; spot < arrivals.size(); ++spot) {
      if (!arrivals[spot].made || (heeds_ && world_.guard_sees(lattice_.spots[spot]))) continue;

      if (!visited_[spot]) visited_[spot] = visit(spot);
      if (*visited_[spot]) further.push_back(spot);
    }
    return further;
  }

  /// Notes the ways to what is at this spot, and says whether the game goes on from there.
  bool visit(std::size_t spot) {
    const auto pick_up = [&](const std::vector<Vec>& things, std::vector<std::optional<Way>>& ways) {
      bool any = false;
      for (std::size_t index = 0; index < things.size(); ++index) {
        if (distance(things[index], lattice_.spots[spot]) > pickup_range) continue;
        if (!ways[index]) ways[index] = way_to(spot);
        any = true;
      }
      return any;
    };
    pick_up(level_.coins, ways_.to_coins);
    return !pick_up(level_.exits, ways_.to_exits);
  }

  Way way_to(std::size_t spot) const {
    Way way;
    for (auto glance = arrivals_.rbegin(); glance != arrivals_.rend(); spot = (*glance++)[spot].from)
      way.insert(way.end(), glance_interval, strides.at((*glance)[spot].stride));
    std::ranges::reverse(way);
    return way;
  }

  const Level& level_;
  Lattice lattice_;
  World world_;
  bool heeds_;
  Ways ways_;
  std::vector<std::vector<Arrival>> arrivals_;  ///< By glance and spot.
  std::vector<std::optional<bool>> visited_ =
      decltype(visited_)(lattice_.spots.size());  ///< By spot, what `visit` said.
};

}  // namespace

Ways find_ways(const Level& level, Manner manner) { return WaySearch{level, manner}.run(); }

}  // namespace tandem::arena
