#include "analysis/statistics/correlations.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/numerics/ranks.hpp"
#include "analysis/statistics/ties.hpp"

namespace tandem::analysis {
namespace {

void centre(std::span<double> values) {
  const Moments moments{values};
  for (double& value : values) value = value - moments.origin - moments.offset;
}

double dot(std::span<const double> x, std::span<const double> y) {
  return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
}

double tolerance_of(const std::vector<double>& values) { return tie_tolerance({.units = {{.values = values}}}); }

/// Of centred values. The interval is from Fisher's z.
Correlation pearson(const std::vector<double>& x, const std::vector<double>& y, double df) {
  const double r = std::clamp(dot(x, y) / (std::sqrt(dot(x, x)) * std::sqrt(dot(y, y))), -1.0, 1.0);
  Correlation found{.r = r, .p = std::abs(r) == 1 ? 0 : t_two_sided_p(r * std::sqrt(df / (1 - (r * r))), df), .df = df};
  if (df > 1) {
    const double margin = normal_quantile(0.975) / std::sqrt(df - 1);
    found.ci = {.low = std::tanh(std::atanh(r) - margin), .high = std::tanh(std::atanh(r) + margin)};
  }
  return found;
}

Correlation spearman(std::vector<double> x, std::vector<double> y) {
  constexpr std::size_t exact_below = 10;
  const bool exact = x.size() < exact_below && !has_ties(x) && !has_ties(y);
  centre(x);
  centre(y);
  const Correlation of_ranks = pearson(x, y, static_cast<double>(x.size()) - 2);
  if (!exact) return {.r = of_ranks.r, .p = of_ranks.p};
  const double observed = std::abs(dot(x, y));
  double extreme = 0;
  double all = 0;
  std::ranges::sort(y);
  for (bool more = true; more; more = std::ranges::next_permutation(y).found) {
    extreme += std::abs(dot(x, y)) > observed - 0.1 ? 1 : 0;
    ++all;
  }
  return {.r = of_ranks.r, .p = extreme / all};
}

/// Concordant pairs less discordant ones. A Fenwick tree counts the earlier y's by their doubled rank.
double kendall_sum(const std::vector<double>& x, const std::vector<double>& y) {
  std::vector<std::size_t> order(x.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t place) { return x[place]; });
  std::vector<double> tree((2 * x.size()) + 1);
  const auto up_to = [&](std::size_t rank) {
    double count = 0;
    for (; rank > 0; rank &= rank - 1) count += tree[rank];
    return count;
  };
  const auto doubled = [&](std::size_t place) { return static_cast<std::size_t>(2 * y[order[place]]); };
  double sum = 0;
  for (std::size_t next = 0, added = 0; next < order.size(); ++next) {
    for (; x[order[added]] < x[order[next]]; ++added) {
      for (std::size_t rank = doubled(added); rank < tree.size(); rank += rank & (~rank + 1)) ++tree[rank];
    }
    sum += up_to(doubled(next) - 1) - (static_cast<double>(added) - up_to(doubled(next)));
  }
  return sum;
}

/// Over ties of size t: Σ t(t − 1), and that sum weighted by t − 2 and by 2t + 5.
struct TieSums {
  explicit TieSums(std::vector<double> ranks) {
    std::ranges::sort(ranks);
    for (auto first = ranks.begin(); first != ranks.end();) {
      const auto past = std::upper_bound(first, ranks.end(), *first);
      const auto t = static_cast<double>(past - std::exchange(first, past));
      pairs += t * (t - 1);
      triples += t * (t - 1) * (t - 2);
      weighted += t * (t - 1) * ((2 * t) + 5);
    }
  }

  double pairs = 0;
  double triples = 0;
  double weighted = 0;
};

/// The kth value is out of order with 0 to k − 1 earlier ones, each as likely.
double exact_kendall_p(std::size_t n, std::size_t fewer) {
  std::vector<double> chances(fewer + 1);
  chances[0] = 1;
  for (std::size_t k = 2; k <= n; ++k) {
    for (std::size_t count = fewer + 1; count-- > 0;) {
      const std::span<const double> earlier = std::span{chances}.first(count + 1).last(std::min(k, count + 1));
      chances[count] = std::accumulate(earlier.begin(), earlier.end(), 0.0) / static_cast<double>(k);
    }
  }
  return std::min(1.0, 2 * std::accumulate(chances.begin(), chances.end(), 0.0));
}

Correlation kendall(const std::vector<double>& x, const std::vector<double>& y) {
  constexpr std::size_t exact_below = 50;
  const auto n = static_cast<double>(x.size());
  const double pairs = n * (n - 1);
  const double sum = kendall_sum(x, y);
  const TieSums in_x{x};
  const TieSums in_y{y};
  const double tau = 2 * sum / std::sqrt((pairs - in_x.pairs) * (pairs - in_y.pairs));
  if (x.size() < exact_below && in_x.pairs + in_y.pairs == 0)
    return {.r = tau, .p = exact_kendall_p(x.size(), static_cast<std::size_t>(((pairs / 2) - std::abs(sum)) / 2))};
  const double variance = (((pairs * ((2 * n) + 5)) - in_x.weighted - in_y.weighted) / 18) +
                          (in_x.pairs * in_y.pairs / (2 * pairs)) +
                          (in_x.triples * in_y.triples / (9 * pairs * (n - 2)));
  return {.r = tau, .p = 2 * normal_upper_tail(std::abs(sum) / std::sqrt(variance))};
}

}  // namespace

std::optional<Correlation> correlation(const PairedValues& values, CorrelationMethod method) {
  const std::vector<double> x_ranks = ranks_of(values.x, tolerance_of(values.x));
  const std::vector<double> y_ranks = ranks_of(values.y, tolerance_of(values.y));
  if (rank_sum_of_squares(x_ranks) == 0 || rank_sum_of_squares(y_ranks) == 0) return std::nullopt;
  if (method == CorrelationMethod::kendall) return kendall(x_ranks, y_ranks);
  const Correlation of_ranks = spearman(x_ranks, y_ranks);
  if (method == CorrelationMethod::spearman) return of_ranks;
  PairedValues centred = values;
  centre(centred.x);
  centre(centred.y);
  Correlation found = pearson(centred.x, centred.y, static_cast<double>(values.x.size()) - 2);
  found.check = {.by = "by Spearman’s correlation", .p = of_ranks.p};
  return found;
}

std::optional<Correlation> repeated_correlation(PairedValues values) {
  const double x_noise = tolerance_of(values.x);
  const double y_noise = tolerance_of(values.y);
  std::vector<double> products;
  for (std::size_t start = 0; const std::size_t end : values.ends) {
    const std::span<double> x = std::span{values.x}.subspan(start, end - start);
    const std::span<double> y = std::span{values.y}.subspan(start, end - start);
    centre(x);
    centre(y);
    if (x.size() > 1) products.push_back(dot(x, y));
    start = end;
  }
  if (std::ranges::max(values.x) <= x_noise || std::ranges::max(values.y) <= y_noise) return std::nullopt;
  Correlation found = pearson(values.x, values.y, static_cast<double>(values.x.size() - values.ends.size() - 1));
  if (const Moments own{products}; own.sum_of_squares > 0) {
    found.check = {.by = "without assuming one slope for all",
                   .p = t_two_sided_p(own.mean() / std::sqrt(own.variance() / own.n), own.n - 1)};
  }
  return found;
}

}  // namespace tandem::analysis
