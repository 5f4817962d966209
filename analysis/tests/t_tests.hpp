#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

struct PairedT {
  std::size_t n = 0;
  double mean_difference = 0;
  std::optional<Interval> ci;
  std::optional<double> d_z;
  std::optional<double> d_av;
  std::optional<Interval> d_z_ci;
  std::optional<Interval> d_av_ci;

  ResultRow row() const;
  Lead lead() const { return {.size = mean_difference, .ci = ci}; }
  static PairMethod method();
  PairWords words() const;
};

struct WelchT {
  std::size_t n_a = 0;
  std::size_t n_b = 0;
  double mean_difference = 0;
  std::optional<Interval> ci;
  std::optional<double> cohens_d;
  std::optional<double> hedges_g;
  std::optional<Interval> cohens_d_ci;
  std::optional<Interval> hedges_g_ci;

  ResultRow row() const;
  Lead lead() const { return {.size = mean_difference, .ci = ci}; }
  static PairMethod method();
  PairWords words() const;
};

struct OneSampleT {
  std::size_t n = 0;
  double mean = 0;
  double mean_difference = 0;
  std::optional<Interval> ci;
  std::optional<double> cohens_d;
  std::optional<Interval> cohens_d_ci;

  ResultRow row() const;
  Lead lead() const { return {.size = mean_difference, .ci = ci}; }
  static PairMethod method();
  PairWords words() const;
};

/// Compares each two levels of the sample's one factor on their values alone: by a paired t test if it is within,
/// and by Welch's if it is between. Or it compares each level with the request's `against`, and it adds what that asks
/// of equivalence and Bayes factors. Leaves `p_adjusted` to the caller.
std::vector<Comparison> t_tests(const Sample& sample, const Request& request);

}  // namespace tandem::analysis
