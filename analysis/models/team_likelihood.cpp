#include "analysis/models/team_likelihood.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <Eigen/Jacobi>
#include <cmath>
#include <map>
#include <set>

// In units of the residual variance, a participant's m values have the covariance V₀ = I + γ_p 11', whose inverse is
// I - w 11' with w = γ_p / (1 + m γ_p). A team adds G = γ_t 11' + γ_l I = L² to its k levels, which X picks out. With
// A = X'V₀⁻¹X, b = X'V₀⁻¹y and CC' = I + LAL, Woodbury's identity leaves only k by k matrices:
//
//     X'V⁻¹X = A - U'U,  X'V⁻¹y = b - U'u,  y'V⁻¹y = y'V₀⁻¹y - u'u,  where U = C⁻¹LA and u = C⁻¹Lb
//     log |V| = log |V₀| + 2 log |C|

namespace tandem::analysis {
namespace {

using LongMatrix = Eigen::Matrix<long double, Eigen::Dynamic, Eigen::Dynamic>;

Eigen::Map<const LongMatrix> as_columns(const std::vector<long double>& numbers, std::ptrdiff_t rows) {
  return {numbers.data(), rows, std::ssize(numbers) / rows};
}

std::vector<long double> flattened(const LongMatrix& matrix) { return {matrix.data(), matrix.data() + matrix.size()}; }

/// Rotates the columns into as many as there are rows, which keeps the matrix times its transpose.
LongMatrix squared_off(LongMatrix wide) {
  for (Eigen::Index column = 1; column < wide.cols(); ++column) {
    for (Eigen::Index row = 0; row < std::min(column, wide.rows()); ++row) {
      Eigen::JacobiRotation<long double> rotation;
      rotation.makeGivens(wide(row, row), wide(row, column));
      wide.applyOnTheRight(row, column, rotation);
    }
  }
  return wide.leftCols(wide.rows());
}

long double log_determinant(const Eigen::LLT<LongMatrix>& factored) {
  return 2 * std::log(factored.matrixLLT().diagonal().prod());
}

}  // namespace

TeamLikelihood::TeamLikelihood(const Sample& sample)
    : levels_{std::ssize(sample.within.front().levels)}, by_values_(sample.within.front().levels.size() + 1) {
  std::vector<std::vector<const Unit*>> teams;
  for (const Unit& unit : sample.units) {
    teams.resize(std::max(teams.size(), unit.team + 1));
    teams[unit.team].push_back(&unit);
  }
  std::map<decltype(Shape::members), Shape> shapes;
  for (const auto& team : teams) {
    std::map<Pattern, std::vector<const Unit*>> by_pattern;
    for (const Unit* member : team) by_pattern[add_participant(*member)].push_back(member);
    decltype(Shape::members) counts;
    for (const auto& [pattern, members] : by_pattern) counts.emplace_back(pattern, members.size());
    Shape& shape = shapes[counts];
    if (shape.teams++ == 0) shape.members = std::move(counts);
    for (const auto& [pattern, members] : by_pattern) {
      for (const std::ptrdiff_t level : pattern) {
        long double& sum = shape.columns.emplace_back();
        for (const Unit* member : members) sum += member->values[static_cast<std::size_t>(level)];
      }
    }
  }
  for (auto& [counts, shape] : shapes) add_shape(std::move(shape));
}

TeamLikelihood::Pattern TeamLikelihood::add_participant(const Unit& unit) {
  Pattern pattern;
  long double sum = 0;
  for (std::ptrdiff_t level = 0; const double value : unit.values) {
    if (!std::isnan(value)) {
      pattern.push_back(level);
      sum += value;
    }
    ++level;
  }
  const long double mean = sum / static_cast<long double>(pattern.size());
  for (const double value : unit.values) {
    if (!std::isnan(value)) within_participants_ += (value - mean) * (value - mean);
  }
  by_values_[pattern.size()].count += 1;
  by_values_[pattern.size()].of_means += sum * mean;
  values_ += pattern.size();
  groups_[2] += 1;
  return pattern;
}

void TeamLikelihood::add_shape(Shape shape) {
  std::set<std::ptrdiff_t> levels;
  for (const auto& [pattern, members] : shape.members) levels.insert(pattern.begin(), pattern.end());
  groups_[0] += shape.teams;
  groups_[1] += shape.teams * levels.size();

  const LongMatrix sums = as_columns(shape.columns, static_cast<std::ptrdiff_t>(shape.columns.size() / shape.teams));
  shape.total = flattened(sums.rowwise().sum());
  if (sums.cols() > sums.rows()) shape.columns = flattened(squared_off(sums));
  shapes_.push_back(std::move(shape));
}

TeamFit TeamLikelihood::fit(const VarianceRatios& ratios) const {
  const auto [team, team_level, participant] = ratios;
  const auto k = static_cast<long double>(levels_);
  const long double own = std::sqrt(team_level);
  const long double common = (std::sqrt(team_level + (k * team)) - own) / k;
  const auto times_l = [&](const LongMatrix& matrix) -> LongMatrix {
    return (own * matrix).rowwise() + (common * matrix.colwise().sum()).eval();
  };

  long double log_v = 0;
  long double y_y = within_participants_;
  for (long double m = 0; const People& people : by_values_) {
    log_v += static_cast<long double>(people.count) * std::log1p(m * participant);
    y_y += people.of_means / (1 + (m * participant));
    m += 1;
  }
  LongMatrix x_x = LongMatrix::Zero(levels_, levels_);
  LongMatrix x_y = LongMatrix::Zero(levels_, 1);
  for (const Shape& shape : shapes_) {
    const std::ptrdiff_t length = std::ssize(shape.total);
    LongMatrix a = LongMatrix::Zero(levels_, levels_);
    LongMatrix to_b = LongMatrix::Zero(levels_, length);
    for (std::ptrdiff_t place = 0; const auto& [pattern, members] : shape.members) {
      const long double w = participant / (1 + (static_cast<long double>(pattern.size()) * participant));
      for (const std::ptrdiff_t column : pattern) {
        for (const std::ptrdiff_t row : pattern) to_b(row, place) = (row == column ? 1 : 0) - w;
        a.col(column) += static_cast<long double>(members) * to_b.col(place++);
      }
    }
    const LongMatrix l_a = times_l(a);
    const Eigen::LLT<LongMatrix> c{LongMatrix{LongMatrix::Identity(levels_, levels_) + times_l(l_a.transpose())}};
    const auto solved = [&](const LongMatrix& matrix) -> LongMatrix { return c.matrixL().solve(matrix); };
    const LongMatrix u_of_x = solved(l_a);
    const LongMatrix b = to_b.lazyProduct(as_columns(shape.total, length));
    const auto teams = static_cast<long double>(shape.teams);
    log_v += teams * log_determinant(c);
    x_x += teams * (a - u_of_x.transpose().lazyProduct(u_of_x));
    x_y += b - u_of_x.transpose().lazyProduct(solved(times_l(b)));
    y_y -= solved(times_l(to_b.lazyProduct(as_columns(shape.columns, length)))).squaredNorm();
  }

  const Eigen::LLT<LongMatrix> information{x_x};
  const LongMatrix inverse = information.solve(LongMatrix{LongMatrix::Identity(levels_, levels_)});
  const LongMatrix means = inverse.lazyProduct(x_y);
  const long double df = static_cast<long double>(values_) - k;
  const long double variance = (y_y - means.cwiseProduct(x_y).sum()) / df;
  return {.deviance = log_v + log_determinant(information) + (df * std::log(variance)),
          .residual_variance = variance,
          .means = flattened(means),
          .covariance = flattened(variance * inverse)};
}

}  // namespace tandem::analysis
