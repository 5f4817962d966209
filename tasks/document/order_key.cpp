#include "tasks/document/order_key.hpp"

#include <algorithm>
#include <ranges>

namespace tandem {
namespace {

constexpr char lowest = '#';
constexpr char highest = '~';
constexpr char middle = (lowest + highest) / 2;
constexpr std::size_t base = highest - lowest + 1;
/// An insertion adds about one character at worst, so this allows some thousands at the very same spot.
constexpr std::size_t max_key = 4'000;

/// A fraction just beyond the key, towards `edge`. The more digits the key already has at that edge, the more
/// digits it is counted in, which is what keeps the growth logarithmic.
std::string step_towards(char edge, std::string_view key) {
  if (key.empty()) return {middle};
  const std::size_t at_edge = std::min(key.find_first_not_of(edge), key.size());
  std::string digits{key};
  digits.resize((2 * at_edge) + 1, lowest);
  for (char& digit : std::views::reverse(digits)) {
    if (digit != edge) {
      edge == highest ? ++digit : --digit;
      break;
    }
    digit = edge == highest ? lowest : highest;
  }
  return digits;
}

/// A fraction that lies between the keys whatever is appended to it.
std::string fraction_between(std::string_view low, std::string_view high) {
  if (high <= low) return step_towards(highest, low);
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(low, high).in1 - low.begin());
  const std::string shared{low.substr(0, same)};
  if (same == low.size()) return shared + step_towards(lowest, high.substr(same));
  if (high[same] - low[same] > 1) return shared + static_cast<char>((low[same] + high[same]) / 2);
  return shared + low[same] + step_towards(highest, low.substr(same + 1));
}

}  // namespace

std::string key_between(std::string_view low, std::string_view high, const EntityId& node) {
  return fraction_between(low, high) + node.text;
}

std::string spaced_key(std::size_t index, std::size_t count, const EntityId& node) {
  std::size_t span = base;
  while (span <= count) span *= base;
  const std::size_t value = (index + 1) * (span / (count + 1));
  std::string digits;
  for (std::size_t unit = span / base; unit > 0; unit /= base)
    digits += static_cast<char>(lowest + (value / unit % base));
  return digits + node.text;
}

bool valid_key(std::string_view key, const EntityId& node) {
  return key.size() <= max_key && key.ends_with(node.text) &&
         std::ranges::all_of(key, [](char digit) { return digit >= lowest && digit <= highest; });
}

}  // namespace tandem
