#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/own_numbers.hpp"
#include "support/formula.hpp"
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

/// A mean, a difference or a slope from a model.
struct Estimate {
  double value = 0;
  double se = 0;
  std::optional<double> df;  ///< With none, it is normal.
  std::optional<Check> check;

  // Each is undefined with no standard error.
  std::optional<double> statistic() const;
  std::optional<double> p() const;
  std::optional<Interval> ci() const;
};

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
  bool modelled = false;            ///< It is no ANOVA but a fitted model, which has neither as well.
};

/// An F on all the within error terms together.
struct PooledTest {
  double f = 0;
  double df2 = 0;
  double p = 0;
};

/// A main effect or an interaction, in an ANOVA or a model.
struct Effect {
  std::vector<std::string> factors;  ///< Between before within.
  std::size_t n = 0;
  std::size_t within_contrasts = 1;  ///< With two or more, F assumes sphericity.
  double df1 = 0;
  double df2 = 0;
  double sum_of_squares = 0;  ///< In an ANOVA.
  std::optional<double> f;
  std::optional<double> p;
  std::optional<double> eta2_partial;
  std::optional<double> eta2_generalized;
  std::optional<Interval> eta2_partial_ci;
  std::optional<Sphericity> sphericity;
  Transform of;
  std::optional<Check> check;
  std::optional<double> chi2;     ///< In place of `f` and `df2`, for a ratio of likelihoods.
  std::optional<Estimate> slope;  ///< If it has only numeric predictors.
  std::optional<PooledTest> pooled;
  Term where_zero;  ///< The numeric predictors that it interacts with. It is tested where they are 0.

  /// The largest p that could decide the effect, so that it holds under any correction for sphericity.
  std::optional<double> strictest_p() const;
};

/// A test of all levels at once, or with no p, an estimate from them.
struct Overall {
  OverallNumbers numbers;
  std::optional<double> p;
  std::optional<Check> check;
  std::size_t n = 0;  ///< What a test of rows counts, since it has no units.
};

/// Two one-sided tests that a difference is within ±`bound`.
struct Equivalence {
  double bound = 0;
  double t_lower = 0;
  double t_upper = 0;
  double p = 0;
  std::optional<double> p_adjusted;
  Interval ci90;
};

/// Level `a` minus the later level `b`, or minus a value.
struct Comparison {
  std::string a;
  std::string b;
  std::optional<double> t;  ///< With `df`, for the tests whose statistic is a t. Without, it is a z.
  std::optional<double> df;
  std::optional<double> p;
  std::optional<double> p_adjusted;
  PairNumbers numbers;
  std::optional<Check> check;
  std::optional<double> against;  ///< That value, in place of `b`.
  std::optional<Equivalence> equivalence;
  std::optional<double> bf10;
};

/// What marginal means and their contrasts are measured in.
enum class MeansScale : std::uint8_t { values, normal_scores, aligned_ranks, log_odds, latent, log_rate };

/// The cells of some factors at one level of some others, and each two of them. Its pairs are adjusted together.
struct ContrastFamily {
  struct Mean {
    Term levels;
    Estimate estimate;
  };

  Compared of;
  Term by;  ///< Levels.
  MeansScale scale = MeansScale::values;
  std::vector<Mean> means;
  std::vector<Comparison> pairs;  ///< They name a cell by the `term_name` of its levels.
};

/// A test fills those that it has.
struct Results {
  std::vector<Descriptives> descriptives;
  std::vector<Effect> effects;
  std::optional<Overall> overall;
  std::vector<Comparison> comparisons;
  std::vector<ContrastFamily> contrasts;
};

/// The array of rows that `tandem analyze --json` prints.
void to_json(Json& json, const Results& results);

}  // namespace tandem::analysis
