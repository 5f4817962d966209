#include "reports/figures/value_axis.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "reports/prose/words.hpp"

namespace tandem::reports {
namespace {

constexpr double most_steps = 6;
/// A rating with no more steps than this has a tick at each.
constexpr double most_rating_steps = 10;
/// Of a step. A value this close to a tick is on it, but for rounding.
constexpr double tick_slack = 1e-6;

int power_of_ten_in(double value) { return static_cast<int>(std::floor(std::log10(value) + 1e-9)); }

double step_across(double length) {
  const double least = length / most_steps;
  const double power = std::pow(10, power_of_ten_in(least));
  constexpr std::array multiples{1.0, 2.0, 5.0};
  const auto* const multiple = std::ranges::lower_bound(multiples, (least / power) - tick_slack);
  return power * (multiple == multiples.end() ? 10 : *multiple);
}

std::string raised(int exponent) {
  constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  for (const char digit : std::to_string(exponent)) {
    text += digit == '-' ? "⁻" : digits.at(static_cast<std::size_t>(digit - '0'));
  }
  return text;
}

}  // namespace

std::vector<double> ValueAxis::ticks() const {
  std::vector<double> all;
  const long last = std::lround(std::floor((high / step) + tick_slack));
  for (long tick = std::lround(std::ceil((low / step) - tick_slack)); tick <= last; ++tick) {
    all.push_back(static_cast<double>(tick) * step);
  }
  return all;
}

std::string ValueAxis::label(double tick) const {
  const int exponent = power_of_ten_in(std::max(std::abs(low), std::abs(high)));
  if (exponent > -5 && power_of_ten_in(step) < 6) return decimal(tick, std::max(0, -power_of_ten_in(step)));
  if (tick == 0) return "0";
  return decimal(tick / std::pow(10, exponent), exponent - power_of_ten_in(step)) + "×10" + raised(exponent);
}

ValueAxis axis_for(std::span<const double> values, std::span<const double> marks,
                   std::optional<analysis::Interval> range) {
  if (values.empty()) return {};
  const auto [least, most] = std::ranges::minmax(values);
  if (!range && least >= 0 && most == 1) range = {.low = 0, .high = 1};
  if (range && range->low < range->high && range->low <= least && most <= range->high) {
    const double length = range->high - range->low;
    const bool each_point = length > 1 && length <= most_rating_steps;
    return {.low = range->low, .high = range->high, .step = each_point ? 1 : step_across(length)};
  }

  double low = least;
  double high = most;
  for (const double mark : marks) {
    low = std::min(low, mark);
    high = std::max(high, mark);
  }
  if (high - low <= 1e-9 * std::abs(high)) {
    const double margin = high == 0 ? 1 : std::abs(high) / 10;
    low -= margin;
    high += margin;
  }
  if (least >= 0) low = std::max(low, 0.0);
  const bool whole = std::ranges::all_of(values, [](double value) { return value == std::round(value); });
  const double step = std::max(step_across(high - low), whole ? 1.0 : 0.0);
  return {.low = step * std::floor((low / step) + tick_slack),
          .high = step * std::ceil((high / step) - tick_slack),
          .step = step};
}

}  // namespace tandem::reports
