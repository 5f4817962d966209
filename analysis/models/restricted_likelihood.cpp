#include "analysis/models/restricted_likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace tandem::analysis {
namespace {

/// A column of [Z X y].
struct JointColumn {
  Eigen::Index effect = 0;      ///< Its place in its group.
  std::uint16_t row_start = 0;  ///< Where its row of T starts among the triangles' entries.
  double copies = 0;
};

std::vector<JointColumn> joint_columns(const Condensed& rows) {
  std::vector<JointColumn> columns;
  Eigen::Index start = 0;
  for (std::size_t term = 0; const Grouping& grouping : rows.data.groupings) {
    for (const double copies : rows.copies[term++]) {
      for (Eigen::Index effect = 0; effect < grouping.width(); ++effect) {
        columns.push_back({.effect = effect,
                           .row_start = static_cast<std::uint16_t>(start + (effect * (effect + 1) / 2)),
                           .copies = copies});
      }
    }
    start += grouping.width() * (grouping.width() + 1) / 2;
  }
  columns.resize(columns.size() + static_cast<std::size_t>(rows.data.x.columns.cols()) + 1,
                 {.row_start = static_cast<std::uint16_t>(start)});
  return columns;
}

/// Zeros are kept, so that Λ adds no entry to the pattern.
LongSparse cross_products(const ModelData& data, Eigen::Index columns) {
  LongSparse transposed(columns, data.y.size());
  for (Eigen::Index row = 0; row < data.y.size(); ++row) {
    transposed.startVec(row);
    Eigen::Index start = 0;
    for (const Grouping& grouping : data.groupings) {
      const Eigen::Index first = start + (grouping.of_row[static_cast<std::size_t>(row)] * grouping.width());
      for (Eigen::Index effect = 0; effect < grouping.width(); ++effect)
        transposed.insertBack(first + effect, row) = grouping.basis.columns(row, effect);
      start += grouping.groups * grouping.width();
    }
    for (const double value : data.x.columns.row(row)) transposed.insertBack(start++, row) = value;
    transposed.insertBack(start, row) = data.y(row);
  }
  transposed.finalize();
  return transposed * LongSparse{transposed.transpose()};
}

}  // namespace

RestrictedLikelihood::RestrictedLikelihood(const Condensed& rows, double residual_df) : residual_df_{residual_df} {
  const std::vector<JointColumn> columns = joint_columns(rows);
  const Eigen::Index size = std::ssize(columns);
  const Eigen::Index random = size - rows.data.x.columns.cols() - 1;
  const LongSparse products = cross_products(rows.data, size);

  Eigen::PermutationMatrix<Eigen::Dynamic> order{size};
  order.setIdentity();
  order.indices().head(random) = sparse_order(LongSparse{products.topLeftCorner(random, random)}.cast<double>());
  const Eigen::VectorXi& places = order.indices();
  LongSparse ordered;
  ordered = products.selfadjointView<Eigen::Upper>().twistedBy(order);
  matrix_ = LongSparse{ordered.transpose()}.triangularView<Eigen::Upper>();
  matrix_.makeCompressed();

  // Entry (i, j) of Λ'PΛ is the sum of Λ(r, i) P(r, c) Λ(c, j).
  const auto add_parts = [&](Eigen::Index r, Eigen::Index c, long double product) {
    const JointColumn& left = columns[static_cast<std::size_t>(r)];
    const JointColumn& right = columns[static_cast<std::size_t>(c)];
    for (Eigen::Index i = 0; i <= left.effect; ++i) {
      for (Eigen::Index j = 0; j <= right.effect; ++j) {
        const int row = places(r - left.effect + i);
        const int column = places(c - right.effect + j);
        if (row > column) continue;
        parts_.push_back({.product = product,
                          .entry = static_cast<std::int32_t>(&matrix_.coeffRef(row, column) - matrix_.valuePtr()),
                          .first = static_cast<std::uint16_t>(left.row_start + i),
                          .second = static_cast<std::uint16_t>(right.row_start + j)});
      }
    }
  };
  copies_.resize(static_cast<std::size_t>(random));
  for (Eigen::Index column = 0; column < size; ++column) {
    for (LongSparse::InnerIterator entry{products, column}; entry; ++entry)
      add_parts(entry.row(), column, entry.value());
    if (column < random)
      copies_[static_cast<std::size_t>(places(column))] = columns[static_cast<std::size_t>(column)].copies;
  }
  std::ranges::stable_sort(parts_, {}, &Part::entry);
  cholesky_.emplace(matrix_, size - random);
}

BorderedCholesky::Factors RestrictedLikelihood::factors(const LongVector& triangles) {
  LongVector entries = LongVector::Ones(triangles.size() + 1);
  entries.head(triangles.size()) = triangles;
  auto values = matrix_.coeffs();
  for (auto part = parts_.begin(); part != parts_.end();) {
    const std::int32_t entry = part->entry;
    long double sum = 0;
    for (; part != parts_.end() && part->entry == entry; ++part)
      sum += part->product * entries(part->first) * entries(part->second);
    values(entry) = sum;
  }
  for (std::size_t column = 0; column < copies_.size(); ++column) values(matrix_.outerIndexPtr()[column + 1] - 1) += 1;
  return cholesky_->factors_of(matrix_);
}

long double RestrictedLikelihood::deviance_of(const LongVector& pivots) const {
  constexpr long double out_of_digits = 1e30;
  if (!(pivots.array() > 0).all()) return out_of_digits;
  const Eigen::Index last = pivots.size() - 1;
  long double sum = residual_df_ * (1 + std::log(2 * std::numbers::pi_v<long double> * pivots(last) / residual_df_));
  // Logarithms take most of the time in a small model, so pivots that count once share one.
  long double product = 1;
  for (Eigen::Index place = 0; place < last; ++place) {
    const double copies = place < std::ssize(copies_) ? copies_[static_cast<std::size_t>(place)] : 1;
    product *= pivots(place);
    if (copies != 1) sum += (copies - 1) * std::log(pivots(place));
    if (product > 1e200L || product < 1e-200L) sum += std::log(std::exchange(product, 1));
  }
  return sum + std::log(product);
}

long double RestrictedLikelihood::deviance(const LongVector& triangles) {
  return deviance_of(factors(triangles).pivots);
}

RestrictedLikelihood::Solution RestrictedLikelihood::solution(const LongVector& triangles) {
  const auto [pivots, corner] = factors(triangles);
  const Eigen::Index fixed = corner.cols() - 1;
  const Eigen::VectorXd own = pivots.tail(fixed + 1).cast<double>();
  const Eigen::MatrixXd lower = corner.cast<double>();
  const Eigen::MatrixXd inverse = lower.topLeftCorner(fixed, fixed)
                                      .triangularView<Eigen::UnitLower>()
                                      .solve(Eigen::MatrixXd::Identity(fixed, fixed));
  const double variance = own(fixed) / residual_df_;
  return {.deviance = deviance_of(pivots),
          .residual_variance = variance,
          .coefficients = inverse.transpose() * Eigen::VectorXd{lower.row(fixed).head(fixed).transpose()},
          .covariance =
              inverse.transpose() * Eigen::MatrixXd{variance * (inverse.array().colwise() / own.head(fixed).array())}};
}

}  // namespace tandem::analysis
