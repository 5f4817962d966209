#include "reports/findings/gaps.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "analysis/tests/t_tests.hpp"

namespace tandem::reports {
namespace {

void turn_round(Gap& gap) {
  std::swap(gap.higher, gap.lower);
  gap.size = -gap.size;
  gap.turned = !gap.turned;
  if (gap.ci) gap.ci = analysis::Interval{.low = -gap.ci->high, .high = -gap.ci->low};
}

double mean_at(const SliceFinding& found, const std::string& level) {
  const auto one = std::ranges::find(found.results.descriptives, level, &analysis::Descriptives::level);
  return one == found.results.descriptives.end() ? 0 : one->mean;
}

}  // namespace

Gap as_tested(Gap gap) {
  if (gap.turned) turn_round(gap);
  return gap;
}

std::vector<Gap> gaps_of(const Finding& finding, const SliceFinding& found) {
  const std::vector<analysis::Comparison>& pairs = found.results.comparisons;
  if (pairs.empty() || pairs.front().against) return {};
  // Both tests ran on the same units, so their pairs come in the same order.
  const bool of_ranks = pairs.front().numbers.lead().of_ranks;
  const std::vector<analysis::Comparison> of_means = of_ranks ? t_tests(found.sample, {}) : pairs;
  std::vector<Gap> gaps;
  for (std::size_t place = 0; const analysis::Comparison& pair : pairs) {
    const analysis::Lead lead = of_means.at(place++).numbers.lead();
    Gap& gap = gaps.emplace_back(Gap{.higher = pair.a, .lower = pair.b, .size = lead.size, .ci = lead.ci});
    gap.clear = finding.differs(found, pair);
    if (const auto& modelled = found.modelled) {
      const bool reweighted = std::abs(std::abs(modelled->size) - std::abs(gap.size)) > rounding_error(found.sample);
      gap = {.higher = modelled->a,
             .lower = modelled->b,
             .size = modelled->size,
             .ci = modelled->ci,
             .clear = gap.clear,
             .reweighted = reweighted};
    }
    const bool ranks_decide = gap.clear && pair.p && of_ranks;
    if (ranks_decide ? (gap.higher == pair.a) != (pair.numbers.lead().size > 0) : gap.size < 0) turn_round(gap);
  }
  std::ranges::stable_sort(gaps, std::greater{}, [](const Gap& gap) { return std::abs(gap.size); });
  return gaps;
}

bool reversed_by_pooling(const Finding& finding, const SliceFinding& margin) {
  if (margin.slice.averaged_over.empty()) return false;
  return std::ranges::any_of(gaps_of(finding, margin), [&](const Gap& gap) {
    double sum = 0;
    for (const SliceFinding& found : finding.slices) {
      if (found.slice.factor.id == margin.slice.factor.id)
        sum += mean_at(found, gap.higher) - mean_at(found, gap.lower);
    }
    return gap.clear && sum < 0 && (gap.size > 0 || gap.reweighted);
  });
}

}  // namespace tandem::reports
