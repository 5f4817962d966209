#pragma once

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// The variances of team, team by level and participant, each over the residual variance.
using VarianceRatios = std::array<long double, 3>;

/// The generalised least-squares fit of the levels' means under some ratios. It is in long double because its
/// differences are taken, and because a ratio of 10^x costs x digits.
struct TeamFit {
  long double deviance = 0;  ///< -2 log restricted likelihood at the best residual variance, less a constant.
  long double residual_variance = 0;
  std::vector<long double> means;       ///< By level.
  std::vector<long double> covariance;  ///< Of the means, row by row.
};

/// The restricted likelihood of y = level + team + team by level + participant + residual. Teams whose members lack
/// the same values share their algebra, so a fit to complete data costs the same however many there are, and no fit
/// grows faster than the data.
class TeamLikelihood {
 public:
  /// The sample has one within factor, with a value at each level. Its values should be centred.
  explicit TeamLikelihood(const Sample& sample);

  TeamFit fit(const VarianceRatios& ratios) const;

  /// The numbers of teams, of their levels that have a value, and of participants, in the order of the ratios.
  const std::array<std::size_t, 3>& groups() const { return groups_; }
  std::size_t values() const { return values_; }

 private:
  /// The levels at which a participant has values.
  using Pattern = std::vector<std::ptrdiff_t>;

  /// The teams with the same number of members in each pattern. Each is a vector z of sums, by pattern and level.
  struct Shape {
    std::vector<std::pair<Pattern, std::size_t>> members;
    std::size_t teams = 0;
    std::vector<long double> total;    ///< Σz.
    std::vector<long double> columns;  ///< One after another: vectors with the same Σzz', at most as many as z is long.
  };

  /// The participants who have the same number of values.
  struct People {
    std::size_t count = 0;
    long double of_means = 0;  ///< The sum of squares that their own means account for.
  };

  Pattern add_participant(const Unit& unit);
  void add_shape(Shape shape);

  std::ptrdiff_t levels_;
  std::vector<Shape> shapes_;
  std::vector<People> by_values_;
  long double within_participants_ = 0;  ///< The sum of squares about their own means.
  std::array<std::size_t, 3> groups_{};
  std::size_t values_ = 0;
};

}  // namespace tandem::analysis
