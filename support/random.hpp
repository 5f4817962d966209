#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace tandem {

/// Seeded random numbers that are the same under every standard library, which <random>'s distributions and
/// std::shuffle are not. SplitMix64: Steele, Lea and Flood (2014), OOPSLA, 453-472. Not for secrets.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_{seed} {}

  /// An independent sequence for one purpose, such as one participant's shuffles.
  Random branch(std::uint64_t purpose) const { return Random{Random{state_ ^ Random{purpose}.next()}.next()}; }

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  /// From 0 up to, but not including, 1.
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  double between(double low, double high) { return low + ((high - low) * fraction()); }
  bool chance(double probability) { return fraction() < probability; }
  /// From 0 to count - 1.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

  const auto& pick(const auto& items) { return items[below(items.size())]; }

  void shuffle(auto& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace tandem
