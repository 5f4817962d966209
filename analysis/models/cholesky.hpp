#pragma once

#include <Eigen/SparseCholesky>
#include <vector>

namespace tandem::analysis {

// Linear mixed models are fitted in long double, because differences of their deviance are taken, and because a
// variance that is 10^x times the residual one costs x digits.
using LongVector = Eigen::VectorX<long double>;
using LongMatrix = Eigen::MatrixX<long double>;
using LongSparse = Eigen::SparseMatrix<long double>;

/// Of the upper triangle of a matrix that is already in a good order.
template <typename Scalar>
class SparseLdlt
    : public Eigen::SimplicialLDLT<Eigen::SparseMatrix<Scalar>, Eigen::Upper, Eigen::NaturalOrdering<int>> {
 public:
  /// L without its diagonal. Its columns have their sizes once the pattern is analysed.
  const Eigen::SparseMatrix<Scalar>& below_diagonal() const { return this->m_matrix; }
};

/// The place of each row and column of a symmetric matrix in an order that keeps its factor sparse. Throws a Refusal
/// if the factor would still be too large.
Eigen::VectorXi sparse_order(const Eigen::SparseMatrix<double>& pattern);

/// LDL' of matrices with one pattern. Crossed random effects fill in the end of L, and dense algebra is several times
/// faster there.
class BorderedCholesky {
 public:
  /// Of an upper triangle. Only the last `border` rows and columns of L are wanted.
  BorderedCholesky(const LongSparse& pattern, Eigen::Index border);

  struct Factors {
    LongVector pivots;  ///< D. Some are not positive if the matrix is not positive definite.
    LongMatrix corner;  ///< Of L.
  };

  Factors factors_of(const LongSparse& upper);

 private:
  Factors with_dense_end(const LongSparse& upper);

  Eigen::Index border_;
  Eigen::Index dense_ = 0;
  SparseLdlt<long double> sparse_;
};

}  // namespace tandem::analysis
