#include "reports/apa.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tandem::reports {
namespace {

constexpr const char* undefined = "—";

}  // namespace

std::string decimal(std::optional<double> value, int places) {
  if (!value) return undefined;
  // A decimal half such as 1.005 can be stored a hair below itself.
  const double scale = std::pow(10, places);
  const double rounded = std::round((std::abs(*value) * scale) + 1e-9) / scale;
  return fmt::format("{}{:.{}f}", *value < 0 && rounded > 0 ? "−" : "", rounded, places);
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

std::string interval(const std::optional<analysis::Interval>& bounds) {
  return bounds ? fmt::format("[{}, {}]", decimal(bounds->low), decimal(bounds->high)) : undefined;
}

std::string proportion_interval(const std::optional<analysis::Interval>& bounds) {
  return bounds ? fmt::format("[{}, {}]", proportion(bounds->low), proportion(bounds->high)) : undefined;
}

std::string estimate(std::optional<double> value, const std::optional<analysis::Interval>& bounds) {
  return decimal(value) + (bounds ? ", 95% CI " + interval(bounds) : "");
}

std::string proportion_estimate(std::optional<double> value, const std::optional<analysis::Interval>& bounds) {
  return proportion(value) + (bounds ? ", 95% CI " + proportion_interval(bounds) : "");
}

Text symbol(std::string letter, std::string subscript) {
  return italic(std::move(letter)) + Text{std::move(subscript), Style::subscript};
}

}  // namespace tandem::reports
