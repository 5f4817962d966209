#include "analysis/tests/describe.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/numerics/moments.hpp"
#include "analysis/statistics/effect_intervals.hpp"
#include "analysis/statistics/shapiro_wilk.hpp"
#include "analysis/test.hpp"

namespace tandem::analysis {
namespace {

constexpr std::string_view describe_in_r = R"r(
describe_test <- function(data, ...) {
  list(describe = do.call(rbind, lapply(levels(data$f1), function(level) {
    y <- data$y[data$f1 == level]
    margin <- qt(0.975, length(y) - 1) * sd(y) / sqrt(length(y))
    normality <- tryCatch(shapiro.test(y), error = function(e) list(statistic = NA, p.value = NA))
    data.frame(level, n = length(y), mean = mean(y), sd = sd(y), median = median(y), q1 = quantile(y, 0.25),
               q3 = quantile(y, 0.75), ci_low = mean(y) - margin, ci_high = mean(y) + margin,
               shapiro_w = normality$statistic, shapiro_p = normality$p.value)
  })))
}
)r";

}  // namespace

double quantile_of(std::span<const double> sorted, double probability) {
  const double place = probability * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

Descriptives describe(LevelValues level) {
  std::vector<double>& values = level.values;
  std::ranges::sort(values);
  const Moments moments{values};
  Descriptives result{.level = std::move(level.level),
                      .n = values.size(),
                      .mean = moments.mean(),
                      .median = quantile_of(values, 0.5),
                      .q1 = quantile_of(values, 0.25),
                      .q3 = quantile_of(values, 0.75),
                      .shapiro = shapiro_wilk(values)};
  if (values.size() < 2) return result;
  result.sd = std::sqrt(moments.variance());
  result.ci = t_interval(result.mean, std::sqrt(moments.variance() / moments.n), moments.n - 1);
  return result;
}

constinit const Test describe_test{
    .name = "describe",
    .designs = {[](std::size_t within, std::size_t between) { return within + between <= 1; },
                "at most one factor, in --within or in --between"},
    .run = [](const Sample& sample, const Request&) -> Result<Results> {
      Results results;
      for (LevelValues& level : by_level(sample)) results.descriptives.push_back(describe(std::move(level)));
      return results;
    },
    .method = [](const Usage&) { return Text{"descriptive statistics only"}; },
    .r = {.code = describe_in_r},
};

}  // namespace tandem::analysis
