#include "analysis/statistics/within_intervals.hpp"

#include <gmock/gmock.h>

#include <array>

#include "analysis/numerics/distributions.hpp"
#include "support/random.hpp"

namespace tandem::analysis {
namespace {

TEST(WithinIntervals, AgreeWithROnTwoWithinFactors) {
  // The example of Chang's Cookbook for R, "Plotting means and error bars":
  // summarySEwithin(data_long, "Time", withinvars = c("Shape", "ColorScheme"), idvar = "Subject")
  Sample sample{.within = {{"colour", {"mono", "coloured"}}, {"shape", {"round", "square"}}}};
  const std::vector<std::vector<double>> times{{41, 40, 41, 37}, {57, 56, 56, 53}, {52, 53, 53, 50}, {49, 47, 47, 47},
                                               {47, 48, 48, 47}, {37, 34, 35, 36}, {47, 50, 47, 46}, {41, 40, 38, 40},
                                               {48, 47, 49, 45}, {37, 35, 36, 35}, {32, 31, 31, 33}, {47, 42, 42, 42}};
  for (const std::vector<double>& values : times) sample.units.push_back({.values = values});
  sample.units.push_back({.values = {0, 900, 0, 900}, .group = 1});

  constexpr std::array means{44.58333, 43.58333, 43.58333, 42.58333};
  constexpr std::array margins{0.8459554, 0.8013997, 0.7702654, 0.9286757};
  const std::vector<Interval> intervals = within_intervals(sample, 0);
  ASSERT_EQ(intervals.size(), 4);
  for (std::size_t cell = 0; const auto& [low, high] : intervals) {
    EXPECT_NEAR((low + high) / 2, means.at(cell), 1e-5);
    EXPECT_NEAR((high - low) / 2, margins.at(cell++), 1e-7);
  }
  EXPECT_THAT(within_intervals(sample, 1), testing::IsEmpty());
}

/// What it estimates is a condition's true mean for the very units that were drawn.
double within_coverage(std::size_t cells, int units) {
  constexpr int studies = 4000;
  Random random{1};
  const auto normal = [&] { return normal_quantile(random.between(1e-12, 1 - 1e-12)); };
  double covered = 0;
  for (int study = 0; study < studies; ++study) {
    Sample sample{.within = {{"mode", std::vector<std::string>(cells)}}};
    double truth = 0;
    for (int unit = 0; unit < units; ++unit) {
      const double own = 5 * normal();
      truth += own / units;
      std::vector<double>& values = sample.units.emplace_back().values;
      for (std::size_t cell = 0; cell < cells; ++cell) values.push_back(own + static_cast<double>(cell) + normal());
    }
    const Interval first = within_intervals(sample, 0).front();
    if (first.low <= truth && truth <= first.high) ++covered;
  }
  return covered / studies;
}

TEST(WithinIntervals, CoverNineteenTimesInTwenty) {
  EXPECT_NEAR(within_coverage(2, 4), 0.95, 0.012);
  EXPECT_NEAR(within_coverage(3, 6), 0.95, 0.012);
  EXPECT_NEAR(within_coverage(6, 24), 0.95, 0.012);
}

}  // namespace
}  // namespace tandem::analysis
