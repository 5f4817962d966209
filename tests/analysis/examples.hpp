#pragma once

#include <gmock/gmock.h>

#include <string>
#include <typeinfo>
#include <vector>

#include "analysis/analyze.hpp"
#include "analysis/tests/cronbach_alpha.hpp"
#include "analysis/tests/kruskal.hpp"
#include "analysis/tests/mixed_model.hpp"
#include "analysis/tests/t_tests.hpp"
#include "analysis/tests/wilcoxon.hpp"

// Expected values marked R are from R 4.5.3, with the package that each call names.

namespace tandem::analysis {

using Columns = std::vector<std::vector<double>>;

inline auto near(double value, double error) { return testing::Optional(testing::DoubleNear(value, error)); }

inline auto spans(double low, double high, double error) {
  return testing::Optional(testing::FieldsAre(testing::DoubleNear(low, error), testing::DoubleNear(high, error)));
}

inline Factor factor_of(const char* name, std::size_t levels) {
  Factor factor{.name = name};
  while (factor.levels.size() < levels) factor.levels.push_back(std::to_string(factor.levels.size()));
  return factor;
}

inline Sample within(const Columns& levels) {
  Sample sample{.within = {factor_of("w", levels.size())}, .units = std::vector<Unit>(levels[0].size())};
  for (const auto& level : levels) {
    for (std::size_t unit = 0; unit < level.size(); ++unit) sample.units[unit].values.push_back(level[unit]);
  }
  return sample;
}

inline Sample between(const Columns& groups) {
  Sample sample{.between = {factor_of("b", groups.size())}};
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (const double value : groups[group]) sample.units.push_back({.values = {value}, .group = group});
  }
  return sample;
}

inline Result<Results> results_of(const Test* test, const Sample& sample) {
  return analyze(sample, {.dv = "score", .test = test});
}

/// The numbers of a comparison or an overall test, which must be of this kind.
template <typename Own>
Own numbers_in(const auto& result) {
  const Own* own = result.numbers.template as<Own>();
  return own == nullptr ? throw std::bad_cast{} : *own;
}

/// R's `sleep`, from Student (1908).
inline Columns sleep_data() {
  return {{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0}, {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4}};
}

/// The "bushtucker" example of Field, Discovering Statistics Using SPSS, in the chapter on repeated measures.
inline Columns bushtucker() {
  return {{8, 9, 6, 5, 8, 7, 10, 12}, {7, 5, 2, 3, 4, 5, 2, 6}, {1, 2, 3, 1, 5, 6, 7, 8}, {6, 5, 8, 9, 8, 7, 2, 1}};
}

/// R's `PlantGrowth`, from Dobson (1983).
inline Columns plant_growth() {
  return {{4.17, 5.58, 5.18, 6.11, 4.50, 4.61, 5.17, 4.53, 5.33, 5.14},
          {4.81, 4.17, 4.41, 3.59, 5.87, 3.83, 6.03, 4.89, 4.32, 4.69},
          {6.31, 5.12, 5.54, 5.50, 5.37, 5.29, 4.92, 6.15, 5.80, 5.26}};
}

}  // namespace tandem::analysis
