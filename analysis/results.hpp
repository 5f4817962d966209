#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/own_numbers.hpp"
#include "support/json.hpp"

// What the tests find. Each p is two-sided, each interval is 95%, and an empty optional is undefined for these data.

namespace tandem::analysis {

/// A second test of the same thing, for data in which the first is known to find effects that are not there. A result
/// is significant only if both are.
struct Check {
  std::string_view by;      ///< Follows its p: "by the exact sign test".
  std::optional<double> p;  ///< A pair's is adjusted like its own.
};

/// The check of an ANOVA's effect, which has Greenhouse and Geisser's correction built in.
constexpr std::string_view by_separate_variances = "without assuming equal variances";

struct Normality {
  double w = 0;
  double p = 0;
};

struct Descriptives {
  std::string level;
  std::size_t n = 0;
  double mean = 0;
  double median = 0;
  double q1 = 0;
  double q3 = 0;
  std::optional<double> sd;
  std::optional<Interval> ci;
  std::optional<Normality> shapiro;
};

struct Sphericity {
  double mauchly_w = 0;
  double mauchly_p = 0;
  double epsilon_gg = 0;
  double epsilon_hf = 0;  ///< Not capped at 1.
  double p_gg = 0;
  double p_hf = 0;
};

/// What an ANOVA ran on. By default, the values themselves.
struct Transform {
  std::string_view test = "anova";  ///< Names its rows.
  std::string_view in_sentence;     ///< Follows "analysed by ANOVA", with its space.
  std::string_view in_title;        ///< Likewise, "analysis of variance".
  bool aligned = false;             ///< For each effect in turn, so there is no generalised η² and no sphericity.
};

/// A main effect or an interaction in an ANOVA.
struct Effect {
  std::vector<std::string> factors;  ///< Between before within.
  std::size_t n = 0;
  std::size_t within_contrasts = 1;  ///< With two or more, F assumes sphericity.
  double df1 = 0;
  double df2 = 0;
  std::optional<double> f;
  std::optional<double> p;
  std::optional<double> eta2_partial;
  std::optional<double> eta2_generalized;
  std::optional<Interval> eta2_partial_ci;
  std::optional<Sphericity> sphericity;
  Transform of;
  std::optional<Check> check;

  /// The largest p that could decide the effect, so that it holds under any correction for sphericity.
  std::optional<double> strictest_p() const;
};

/// A test of all levels at once, or with no p, an estimate from them.
struct Overall {
  OverallNumbers numbers;
  std::optional<double> p;
  std::optional<Check> check;
};

/// Level `a` minus the later level `b`.
struct Comparison {
  std::string a;
  std::string b;
  std::optional<double> t;  ///< With `df`, for the tests whose statistic is a t.
  std::optional<double> df;
  std::optional<double> p;
  std::optional<double> p_adjusted;
  PairNumbers numbers;
  std::optional<Check> check;
};

/// A test fills those that it has.
struct Results {
  std::vector<Descriptives> descriptives;
  std::vector<Effect> effects;
  std::optional<Overall> overall;
  std::vector<Comparison> comparisons;
};

/// The array of rows that `tandem analyze --json` prints.
void to_json(Json& json, const Results& results);

}  // namespace tandem::analysis
