#include "analysis/models/cholesky.hpp"

#include <Eigen/Cholesky>
#include <Eigen/OrderingMethods>
#include <algorithm>

#include "support/result.hpp"

namespace tandem::analysis {
namespace {

/// About 5,000 groups crossed with as many, which takes a gigabyte and several minutes.
constexpr double most_factor_entries = 1.5e7;
constexpr Eigen::Index smallest_dense_end = 64;

/// How many entries each column of L has below its diagonal, by Liu's elimination tree. No memory is taken for them.
std::vector<Eigen::Index> column_sizes(const auto& upper) {
  const auto size = static_cast<std::size_t>(upper.cols());
  std::vector<Eigen::Index> sizes(size);
  std::vector<std::size_t> parents(size, size);
  std::vector<std::size_t> visits(size);
  double total = 0;
  for (std::size_t column = 0; column < size; ++column) {
    visits[column] = column;
    for (Eigen::InnerIterator entry{upper, static_cast<Eigen::Index>(column)}; entry; ++entry) {
      for (auto row = static_cast<std::size_t>(entry.row()); visits[row] != column; row = parents[row]) {
        parents[row] = std::min(parents[row], column);
        visits[row] = column;
        ++sizes[row];
        ++total;
      }
    }
    if (total > most_factor_entries + (8 * static_cast<double>(upper.nonZeros())))
      throw Refusal{"The crossed random terms have too many groups. The smaller of two can have about 5,000."};
  }
  return sizes;
}

}  // namespace

Eigen::VectorXi sparse_order(const Eigen::SparseMatrix<double>& pattern) {
  Eigen::PermutationMatrix<Eigen::Dynamic> by_place;
  if (pattern.cols() > 0) Eigen::AMDOrdering<int>{}(pattern, by_place);
  const Eigen::PermutationMatrix<Eigen::Dynamic> places = by_place.inverse();
  Eigen::SparseMatrix<double> upper(pattern.rows(), pattern.cols());
  upper.selfadjointView<Eigen::Upper>() = pattern.selfadjointView<Eigen::Upper>().twistedBy(places);
  column_sizes(upper);
  return places.indices();
}

BorderedCholesky::BorderedCholesky(const LongSparse& pattern, Eigen::Index border) : border_{border} {
  const Eigen::Index size = pattern.cols();
  const std::vector<Eigen::Index> sizes = column_sizes(pattern);
  for (Eigen::Index left = size - 1; left >= border + smallest_dense_end && dense_ == 0; --left) {
    if (3 * sizes[static_cast<std::size_t>(size - left)] > left) dense_ = left;
  }
  sparse_.analyzePattern(pattern.topLeftCorner(size - dense_, size - dense_));
}

BorderedCholesky::Factors BorderedCholesky::factors_of(const LongSparse& upper) {
  if (dense_ > 0) return with_dense_end(upper);
  sparse_.factorize(upper);
  if (sparse_.info() != Eigen::Success) return {.pivots = LongVector::Zero(upper.cols())};
  Factors found{.pivots = sparse_.vectorD(), .corner = LongMatrix::Identity(border_, border_)};
  const Eigen::Index first = upper.cols() - border_;
  for (Eigen::Index column = first; column < upper.cols(); ++column) {
    for (LongSparse::InnerIterator entry{sparse_.below_diagonal(), column}; entry; ++entry)
      found.corner(entry.row() - first, column - first) = entry.value();
  }
  return found;
}

BorderedCholesky::Factors BorderedCholesky::with_dense_end(const LongSparse& upper) {
  const Eigen::Index head = upper.cols() - dense_;
  Factors found{.pivots = LongVector::Zero(upper.cols())};
  sparse_.factorize(upper.topLeftCorner(head, head));
  if (sparse_.info() != Eigen::Success) return found;
  found.pivots.head(head) = sparse_.vectorD();

  // The Schur complement, as a lower triangle. `beside` becomes L's rows below the sparse part, times D.
  Eigen::MatrixXd rest = Eigen::MatrixXd::Zero(dense_, dense_);
  Eigen::SparseMatrix<double> beside = LongSparse{upper.topRightCorner(head, dense_)}.cast<double>();
  const Eigen::SparseMatrix<double> lower = sparse_.below_diagonal().cast<double>();
  if (lower.nonZeros() > 0) lower.triangularView<Eigen::UnitLower>().solveInPlace(beside);
  const Eigen::SparseMatrix<double> below = beside.transpose();
  for (Eigen::Index column = 0; column < head; ++column) {
    const auto pivot = static_cast<double>(found.pivots(column));
    for (Eigen::SparseMatrix<double>::InnerIterator one{below, column}; one; ++one) {
      const double share = one.value() / pivot;
      for (auto other = one; other; ++other) rest(other.row(), one.row()) -= share * other.value();
    }
  }
  for (Eigen::Index column = head; column < upper.cols(); ++column) {
    for (LongSparse::InnerIterator entry{upper, column}; entry; ++entry) {
      if (entry.row() >= head) rest(column - head, entry.row() - head) += static_cast<double>(entry.value());
    }
  }

  const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> in_place{rest};
  if (in_place.info() != Eigen::Success) return found;
  found.pivots.tail(dense_) = rest.diagonal().cwiseAbs2().cast<long double>();
  const Eigen::MatrixXd corner = rest.bottomRightCorner(border_, border_).triangularView<Eigen::Lower>();
  found.corner = (corner.array().rowwise() / corner.diagonal().transpose().array()).cast<long double>();
  return found;
}

}  // namespace tandem::analysis
