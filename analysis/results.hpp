#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "support/json.hpp"

// What the tests find. Each p is two-sided, each interval is 95%, and an empty optional is undefined for these data.

namespace tandem::analysis {

struct Interval {
  double low = 0;
  double high = 0;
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
  std::optional<Sphericity> sphericity;
};

struct Friedman {
  std::size_t n = 0;
  double chi2 = 0;
  double df = 0;
  double p = 0;
  double kendalls_w = 0;
};

struct PairedT {
  std::size_t n = 0;
  double mean_difference = 0;
  std::optional<Interval> ci;
  std::optional<double> d_z;
  std::optional<double> d_av;
};

struct WelchT {
  std::size_t n_a = 0;
  std::size_t n_b = 0;
  double mean_difference = 0;
  std::optional<Interval> ci;
  std::optional<double> cohens_d;
  std::optional<double> hedges_g;
};

struct Conover {
  std::size_t n = 0;
  double mean_rank_difference = 0;
};

/// Level `a` minus the later level `b`.
struct Comparison {
  std::string a;
  std::string b;
  std::optional<double> t;
  std::optional<double> df;
  std::optional<double> p;
  std::optional<double> p_adjusted;
  std::variant<PairedT, WelchT, Conover> test;
};

/// A test fills only its own members.
struct Results {
  std::vector<Descriptives> descriptives;
  std::vector<Effect> effects;
  std::optional<Friedman> friedman;
  std::vector<Comparison> comparisons;
};

/// The array of rows that `tandem analyze --json` prints.
void to_json(Json& json, const Results& results);

}  // namespace tandem::analysis
