#include "analysis/tests/cronbach_alpha.hpp"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/request.hpp"
#include "analysis/test.hpp"
#include "analysis/words/apa.hpp"
#include "analysis/words/wording.hpp"
#include "support/text.hpp"

namespace tandem::analysis {
namespace {

/// Cronbach's (1951) α = k / (k - 1) × (1 - Σ item variances / variance of the total), for a sample whose one within
/// factor has a scale's k items as its levels, already reversed where they should be. The interval is Feldt's (1965).
Result<Results> cronbach_alpha(const Sample& sample, const Request& request) {
  const std::vector<LevelValues> items = by_level(sample);
  std::vector<double> totals(sample.units.size());
  double item_variances = 0;
  for (const LevelValues& item : items) {
    item_variances += Moments{item.values}.variance();
    for (std::size_t unit = 0; unit < totals.size(); ++unit) totals[unit] += item.values[unit] - item.values.front();
  }
  const Moments total{totals};
  const auto k = static_cast<double>(items.size());
  if (std::sqrt(total.variance()) <= k * rounding_error(sample)) {
    return Refusal{
        fmt::format(R"(Everyone's total of "{}" is the same, so Cronbach's alpha is undefined.)", request.dv)};
  }

  const double alpha = k / (k - 1) * (1 - (item_variances / total.variance()));
  const auto bound = [&](double tail) {
    return 1 - ((1 - alpha) * f_critical(tail, total.n - 1, (total.n - 1) * (k - 1)));
  };
  const Reliability numbers{
      .n = totals.size(), .items = items.size(), .alpha = alpha, .ci = {.low = bound(0.025), .high = bound(0.975)}};
  return Results{.overall = Overall{.numbers = numbers}};
}

constexpr std::string_view alpha_in_r = R"r(
alpha_test <- function(data, ...) {
  items <- do.call(cbind, split(data$y, data$f1))
  k <- ncol(items)
  n <- nrow(items)
  value <- k / (k - 1) * (1 - sum(apply(items, 2, var)) / var(rowSums(items)))
  bounds <- 1 - (1 - value) * qf(c(0.975, 0.025), n - 1, (n - 1) * (k - 1))  # Feldt (1965).
  list(cronbach_alpha = data.frame(n, items = k, alpha = value, ci_low = bounds[1], ci_high = bounds[2]))
}
)r";

}  // namespace

std::vector<ResultRow> Reliability::rows(const Overall&) const {
  return {{{"test", "cronbach_alpha"}, {"n", n}, {"items", items}, {"alpha", alpha}, {"ci", ci}}};
}

OverallWords Reliability::words(const Results&, const Wording& wording) const {
  return {.subject = wording.subject("The " + counted(items, "item"), n) + " had an internal consistency of",
          .statistic = "Cronbach’s α = " + proportion_estimate(alpha, ci)};
}

constinit const Test alpha_test{
    .name = "alpha",
    .designs = {one_within_factor.include, "a scale's items as the levels of one --within factor, and no other"},
    .run = cronbach_alpha,
    .method = [](const Usage&) { return Text{"Cronbach’s alpha"}; },
    .r = {.code = alpha_in_r},
    .takes_all_factors = true,
    .for_within = &describe_test,
    .for_between = &describe_test,
};

}  // namespace tandem::analysis
