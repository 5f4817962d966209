#include "analysis/words/apa.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tandem::analysis {
namespace {

constexpr const char* undefined = "—";

/// Beyond these powers of ten, a row of digits is harder to read than an exponent.
constexpr int least_plain_power = -6;
constexpr int most_plain_power = 8;

/// The power of ten of the first digit. The value must not be 0.
int power_of(double value) { return static_cast<int>(std::floor(std::log10(std::abs(value)) + 1e-12)); }

/// The decimal places that the value gets on its own. They are negative for a huge one, which keeps three digits.
int own_places(double value) {
  if (value == 0) return 2;
  const int power = power_of(value);
  return power > most_plain_power ? 2 - power : std::max(2, 1 - power);
}

std::string to_places(double value, int places) {
  if (std::abs(value) < std::pow(10, -places) / 2) return decimal(0);
  const int power = power_of(value);
  if (power < least_plain_power || (power > most_plain_power && places < 0)) {
    const double digits = value / std::pow(10, power);
    return fmt::format("{}e{}", decimal(digits, std::max(0, power + places)), decimal(power, 0));
  }
  return decimal(value, std::max(0, places));
}

std::optional<double> width_of(const std::optional<Interval>& bounds) {
  return bounds ? std::optional{bounds->high - bounds->low} : std::nullopt;
}

/// Values that happen to be all equal do not make their mean certain.
bool has_width(const std::optional<Interval>& bounds) { return width_of(bounds).value_or(0) > 0; }

}  // namespace

std::string decimal(std::optional<double> value, int places) {
  if (!value) return undefined;
  // A decimal half such as 1.005 can be stored a hair below itself.
  const double scale = std::pow(10, places);
  const double rounded = std::round((std::abs(*value) * scale) + 1e-9) / scale;
  return fmt::format("{}{:.{}f}", *value < 0 && rounded > 0 ? "−" : "", rounded, places);
}

std::string measured(std::optional<double> value) { return measured(value, std::nullopt); }

std::string measured(std::optional<double> value, std::optional<double> spread) {
  if (!value || !std::isfinite(*value)) return undefined;
  const int places = own_places(*value);
  if (!spread || *spread == 0 || !std::isfinite(*spread)) return to_places(*value, places);
  return to_places(*value, std::clamp(places, -power_of(*spread), own_places(*spread)));
}

std::string measured_interval(const std::optional<Interval>& bounds) {
  if (!has_width(bounds)) return undefined;
  return fmt::format("[{}, {}]", measured(bounds->low, width_of(bounds)), measured(bounds->high, width_of(bounds)));
}

std::string measured_estimate(std::optional<double> value, const std::optional<Interval>& bounds) {
  return measured(value, width_of(bounds)) + (has_width(bounds) ? ", 95% CI " + measured_interval(bounds) : "");
}

std::string proportion(std::optional<double> value, int places) {
  std::string text = decimal(value, places);
  if (const std::size_t zero = text.find_first_of("0123456789"); zero != std::string::npos && text[zero] == '0') {
    text.erase(zero, 1);
  }
  return text;
}

std::string degrees(std::optional<double> df) {
  return decimal(df, df && std::abs(*df - std::round(*df)) < 0.005 ? 0 : 2);
}

std::string rank_sum(double sum) { return decimal(sum, sum == std::round(sum) ? 0 : 1); }

std::string p_value(std::optional<double> p) {
  if (p && *p < 0.001) return "< .001";
  if (p && *p > 0.999) return "> .999";
  return proportion(p, 3);
}

Text p_clause(double p) {
  const std::string value = p_value(p);
  return italic("p") + (value.starts_with('.') ? " = " : " ") + value;
}

std::string interval(const std::optional<Interval>& bounds) {
  return bounds ? fmt::format("[{}, {}]", decimal(bounds->low), decimal(bounds->high)) : undefined;
}

std::string proportion_interval(const std::optional<Interval>& bounds) {
  return bounds ? fmt::format("[{}, {}]", proportion(bounds->low), proportion(bounds->high)) : undefined;
}

std::string estimate(std::optional<double> value, const std::optional<Interval>& bounds) {
  return decimal(value) + (bounds ? ", 95% CI " + interval(bounds) : "");
}

std::string proportion_estimate(std::optional<double> value, const std::optional<Interval>& bounds) {
  return proportion(value) + (bounds ? ", 95% CI " + proportion_interval(bounds) : "");
}

std::string bracketed(std::optional<double> value, const std::optional<Interval>& bounds) {
  return decimal(value) + (bounds ? " " + interval(bounds) : "");
}

std::string bracketed_proportion(std::optional<double> value, const std::optional<Interval>& bounds) {
  return proportion(value) + (bounds ? " " + proportion_interval(bounds) : "");
}

std::string bracketed_measure(double value, const std::optional<Interval>& bounds) {
  if (!bounds) return measured(value);
  return measured(value, bounds->high - bounds->low) + " " + measured_interval(bounds);
}

Text symbol(std::string letter, std::string subscript) {
  return italic(std::move(letter)) + Text{std::move(subscript), Style::subscript};
}

}  // namespace tandem::analysis
