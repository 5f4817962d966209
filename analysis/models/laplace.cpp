#include "analysis/models/laplace.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tandem::analysis {
namespace {

using DoubleSparse = Eigen::SparseMatrix<double>;

/// With an entry for each two groups that share a row.
DoubleSparse sharing_pattern(const Eigen::MatrixXi& groups, Eigen::Index size) {
  std::vector<Eigen::Triplet<double>> entries;
  for (Eigen::Index row = 0; row < groups.rows(); ++row) {
    for (const int one : groups.row(row)) {
      for (const int other : groups.row(row)) entries.emplace_back(one, other, 1);
    }
  }
  DoubleSparse pattern(size, size);
  pattern.setFromTriplets(entries.begin(), entries.end());
  return pattern;
}

/// The entries of a matrix's inverse where its factor L has any, by Takahashi, Fagan and Chen's (1973) recurrence.
struct SparseInverse {
  explicit SparseInverse(const SparseLdlt<double>& factor)
      : below{factor.below_diagonal()}, diagonal{factor.vectorD().cwiseInverse()} {
    const DoubleSparse& lower = factor.below_diagonal();
    Eigen::VectorXd own = Eigen::VectorXd::Zero(lower.rows());
    Eigen::VectorXd sums = own;
    for (Eigen::Index column = lower.cols() - 1; column >= 0; --column) {
      for (DoubleSparse::InnerIterator entry{lower, column}; entry; ++entry) {
        own(entry.row()) = entry.value();
        sums(entry.row()) = diagonal(entry.row()) * entry.value();
      }
      for (DoubleSparse::InnerIterator entry{lower, column}; entry; ++entry) {
        for (DoubleSparse::InnerIterator known{below, entry.row()}; known; ++known) {
          sums(entry.row()) += known.value() * own(known.row());
          sums(known.row()) += known.value() * entry.value();
        }
      }
      for (DoubleSparse::InnerIterator entry{below, column}; entry; ++entry) {
        entry.valueRef() = -sums(entry.row());
        diagonal(column) += sums(entry.row()) * std::exchange(own(entry.row()), 0);
      }
    }
  }

  double at(Eigen::Index row, Eigen::Index column) const {
    return row == column ? diagonal(row) : below.coeff(std::max(row, column), std::min(row, column));
  }

  DoubleSparse below;
  Eigen::VectorXd diagonal;
};

}  // namespace

LaplaceDeviance::LaplaceDeviance(const Eigen::MatrixXd& x, std::span<const Grouping> groupings,
                                 const Response& response)
    : x_{&x}, response_{&response}, groups_(x.rows(), groupings.size()) {
  int size = 0;
  for (Eigen::Index term = 0; const Grouping& grouping : groupings) {
    std::ranges::transform(grouping.of_row, groups_.col(term++).begin(),
                           [&](std::uint32_t group) { return size + static_cast<int>(group); });
    size += static_cast<int>(grouping.groups);
  }
  if (size == 0) return;
  const Eigen::VectorXi places = sparse_order(sharing_pattern(groups_, size));
  for (int& group : groups_.reshaped()) group = places(group);
  matrix_ = sharing_pattern(groups_, size).triangularView<Eigen::Upper>();
  matrix_.makeCompressed();
  cholesky_.analyzePattern(matrix_);
  modes_.setZero(size);

  const Eigen::Index terms = groups_.cols();
  entries_.resize(x.rows(), terms * terms);
  for (Eigen::Index pair = 0; pair < entries_.cols(); ++pair) {
    for (Eigen::Index row = 0; row < x.rows(); ++row) {
      const auto [first, second] = std::minmax(groups_(row, pair / terms), groups_(row, pair % terms));
      entries_(row, pair) = static_cast<int>(&matrix_.coeffRef(first, second) - matrix_.valuePtr());
    }
  }
}

Eigen::VectorXd LaplaceDeviance::to_rows(const Eigen::VectorXd& by_group) const {
  Eigen::VectorXd by_row = Eigen::VectorXd::Zero(groups_.rows());
  for (Eigen::Index term = 0; term < groups_.cols(); ++term) {
    for (Eigen::Index row = 0; row < by_row.size(); ++row)
      by_row(row) += deviations_(term) * by_group(groups_(row, term));
  }
  return by_row;
}

Eigen::VectorXd LaplaceDeviance::to_groups(const Eigen::VectorXd& by_row) const {
  Eigen::VectorXd by_group = Eigen::VectorXd::Zero(modes_.size());
  for (Eigen::Index term = 0; term < groups_.cols(); ++term) {
    for (Eigen::Index row = 0; row < by_row.size(); ++row)
      by_group(groups_(row, term)) += deviations_(term) * by_row(row);
  }
  return by_group;
}

void LaplaceDeviance::factorize() {
  auto values = matrix_.coeffs();
  values.setZero();
  const Eigen::Index terms = groups_.cols();
  for (Eigen::Index one = 0; one < terms; ++one) {
    for (Eigen::Index other = 0; other <= one; ++other) {
      const double scale = deviations_(one) * deviations_(other);
      for (Eigen::Index row = 0; const int entry : entries_.col((one * terms) + other))
        values(entry) += scale * rows_.weights(row++);
    }
  }
  for (Eigen::Index column = 0; column < modes_.size(); ++column) values(matrix_.outerIndexPtr()[column + 1] - 1) += 1;
  cholesky_.factorize(matrix_);
}

void LaplaceDeviance::find_modes(const Eigen::VectorXd& fixed_part, const Eigen::VectorXd& shape) {
  constexpr int most_steps = 200;
  const auto penalised_at = [&](const Eigen::VectorXd& modes) {
    predictors_ = fixed_part + to_rows(modes);
    response_->evaluate(predictors_, shape, rows_);
    return rows_.total - (modes.squaredNorm() / 2);
  };
  double best = penalised_at(modes_);
  for (int count = 0; count < most_steps; ++count) {
    factorize();
    Eigen::VectorXd step = cholesky_.solve(to_groups(rows_.scores) - modes_);
    if (!step.allFinite()) break;
    const double move = step.cwiseAbs().maxCoeff() * std::max(1.0, deviations_.cwiseAbs().maxCoeff());
    if (move < 1e-11) return;
    step *= std::min(1.0, 4 / move);
    double next = penalised_at(modes_ + step);
    // A small step is safe, and what it gains may be lost in rounding.
    for (int halvings = 0; next < best && std::ldexp(move, -halvings) > 1e-3; ++halvings)
      next = penalised_at(modes_ + (step /= 2));
    modes_ += step;
    best = next;
    if (move < 1e-6) {
      factorize();
      return;
    }
  }
  modes_.setZero();
  rows_.total = -std::numeric_limits<double>::infinity();
}

Eigen::MatrixXd LaplaceDeviance::pulls() const {
  const SparseInverse inverse{cholesky_};
  Eigen::VectorXd by_entry(matrix_.nonZeros());
  for (Eigen::Index column = 0, place = 0; column < matrix_.cols(); ++column) {
    for (DoubleSparse::InnerIterator entry{matrix_, column}; entry; ++entry)
      by_entry(place++) = inverse.at(entry.row(), column);
  }
  const Eigen::Index terms = groups_.cols();
  Eigen::MatrixXd all = Eigen::MatrixXd::Zero(groups_.rows(), terms);
  for (Eigen::Index pair = 0; pair < entries_.cols(); ++pair) {
    for (Eigen::Index row = 0; row < all.rows(); ++row)
      all(row, pair / terms) += by_entry(entries_(row, pair)) * deviations_(pair % terms);
  }
  return all;
}

double LaplaceDeviance::operator()(const Eigen::VectorXd& parameters, Eigen::VectorXd& gradient) {
  const Eigen::Index fixed = x_->cols();
  const Eigen::Index terms = groups_.cols();
  const Eigen::VectorXd shape = parameters.segment(fixed, parameters.size() - fixed - terms);
  const Eigen::VectorXd fixed_part = *x_ * Eigen::VectorXd{parameters.head(fixed)};
  if (terms == 0) {
    response_->evaluate(fixed_part, shape, rows_);
    const Eigen::VectorXd none = Eigen::VectorXd::Zero(x_->rows());
    gradient << x_->transpose() * rows_.scores, response_->shape_gradient(fixed_part, shape, none, none);
    gradient *= -2;
    return -2 * rows_.total;
  }
  deviations_ = parameters.tail(terms);
  find_modes(fixed_part, shape);
  if (!std::isfinite(rows_.total)) {
    gradient.setZero();
    return std::numeric_limits<double>::infinity();
  }

  // The determinant moves with each row's weight, by that row's leverage. Weights move with the modes too, which one
  // more solution accounts for.
  const Eigen::MatrixXd pull = pulls();
  const Eigen::VectorXd leverages = pull * deviations_;
  const Eigen::VectorXd direct = leverages.cwiseProduct(rows_.bends);
  const Eigen::VectorXd through_modes = cholesky_.solve(to_groups(direct));
  const Eigen::VectorXd moved = to_rows(through_modes);
  const Eigen::VectorXd by_row = rows_.scores - ((direct - moved.cwiseProduct(rows_.weights)) / 2);
  Eigen::VectorXd of_deviations = -pull.transpose() * rows_.weights;
  for (Eigen::Index term = 0; term < terms; ++term) {
    for (Eigen::Index row = 0; const int group : groups_.col(term)) {
      of_deviations(term) += (by_row(row) * modes_(group)) - (through_modes(group) * rows_.scores(row) / 2);
      ++row;
    }
  }
  gradient << x_->transpose() * by_row, response_->shape_gradient(predictors_, shape, -moved / 2, -leverages / 2),
      of_deviations;
  gradient *= -2;
  return (-2 * rows_.total) + modes_.squaredNorm() + cholesky_.vectorD().array().log().sum();
}

}  // namespace tandem::analysis
