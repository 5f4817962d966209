#pragma once

#include <optional>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/results.hpp"

namespace tandem::analysis {

/// An intraclass correlation for absolute agreement, with raters as a random effect.
struct Intraclass {
  std::optional<double> value;
  std::optional<Interval> ci;
};

/// How far raters agree.
struct Agreement {
  RatingScale scale = RatingScale::nominal;
  std::size_t n_items = 0;  ///< Those with two or more ratings.
  std::size_t n_raters = 0;
  std::optional<double> alpha;  ///< Krippendorff's.

  // Of the items that every rater rated.
  std::size_t n_complete = 0;
  std::optional<double> kappa;  ///< Cohen's for two raters, and otherwise Fleiss's.
  std::optional<double> matching;
  Intraclass single;
  Intraclass average;

  std::vector<ResultRow> rows(const Overall& overall) const;
  OverallWords words(const Results& results, const Wording& wording) const;
};

}  // namespace tandem::analysis
