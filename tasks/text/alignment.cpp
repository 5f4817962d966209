#include "tasks/text/alignment.hpp"

#include <algorithm>

namespace tandem::prose {
namespace {

using Matches = std::vector<std::pair<std::size_t, std::size_t>>;

/// The memory grows with the square of this.
constexpr std::size_t most_differences = 3000;

/// After d differences, entry i is how far into the first list a path can get that has deleted i tokens.
using Reach = std::vector<std::size_t>;

bool comes_by_adding(const Reach& before, std::size_t deleted) {
  return deleted == 0 || (deleted < before.size() && before[deleted - 1] < before[deleted]);
}

/// Where that path is just after its last difference.
std::size_t set_out(const std::vector<Reach>& rounds, std::size_t differences, std::size_t deleted) {
  if (differences == 0) return 0;
  const Reach& before = rounds[differences - 1];
  return comes_by_adding(before, deleted) ? before[deleted] : before[deleted - 1] + 1;
}

Matches traced_back(const std::vector<Reach>& rounds, std::size_t deleted) {
  Matches matches;
  for (std::size_t differences = rounds.size(); differences-- > 0;) {
    for (std::size_t x = rounds[differences][deleted]; x > set_out(rounds, differences, deleted); --x)
      matches.emplace_back(x - 1, x - 1 + differences - (2 * deleted));
    if (differences > 0 && !comes_by_adding(rounds[differences - 1], deleted)) --deleted;
  }
  std::ranges::reverse(matches);
  return matches;
}

/// Myers (1986), An O(ND) difference algorithm and its variations, Algorithmica 1, 251-266.
Matches shortest_path(std::span<const TextView> one, std::span<const TextView> other) {
  std::vector<Reach> rounds;
  for (std::size_t differences = 0; differences <= most_differences; ++differences) {
    rounds.emplace_back();
    for (std::size_t deleted = 0; deleted <= differences; ++deleted) {
      std::size_t x = set_out(rounds, differences, deleted);
      std::size_t y = x + differences - (2 * deleted);
      for (; x < one.size() && y < other.size() && one[x] == other[y]; ++y) ++x;
      rounds.back().push_back(x);
      if (x >= one.size() && y >= other.size()) return traced_back(rounds, deleted);
    }
  }
  return {};
}

/// Of equally long subsequences, takes the one whose additions and deletions come last. So a new sentence follows the
/// full stop before it, and does not take that as its own.
void match_early(Matches& matches, std::span<const TextView> one, std::span<const TextView> other) {
  for (std::size_t next_x = 0, next_y = 0; auto& [x, y] : matches) {
    if ((x == next_x || y == next_y) && one[next_x] == other[next_y]) {
      x = next_x;
      y = next_y;
    }
    next_x = x + 1;
    next_y = y + 1;
  }
}

}  // namespace

Matches align(std::span<const TextView> one, std::span<const TextView> other) {
  const auto head = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  std::size_t tail = 0;
  while (head + tail < std::min(one.size(), other.size()) &&
         one[one.size() - 1 - tail] == other[other.size() - 1 - tail])
    ++tail;

  Matches matches;
  for (std::size_t index = 0; index < head; ++index) matches.emplace_back(index, index);
  for (const auto& [x, y] :
       shortest_path(one.subspan(head, one.size() - head - tail), other.subspan(head, other.size() - head - tail)))
    matches.emplace_back(head + x, head + y);
  for (; tail > 0; --tail) matches.emplace_back(one.size() - tail, other.size() - tail);
  match_early(matches, one, other);
  return matches;
}

}  // namespace tandem::prose
