#pragma once

#include <Eigen/Core>
#include <map>
#include <string>
#include <vector>

#include "analysis/table/frame.hpp"
#include "support/formula.hpp"

namespace tandem::analysis {

/// The columns of a model matrix: the intercept, then those of each term. A factor has a column for each level but its
/// last, which is 1 at that level and −1 at the last. An interaction has the products of its columns' columns.
class Coding {
 public:
  /// The frame must outlive it. Throws a Refusal for a factor with one level, or for too many columns.
  Coding(const Frame& frame, std::vector<Term> terms);

  const std::vector<Term>& terms() const { return terms_; }
  Eigen::Index width() const { return starts_.back(); }
  Eigen::Index first_column(std::size_t term) const { return starts_[term]; }
  Eigen::Index column_count(std::size_t term) const { return starts_[term + 1] - starts_[term]; }
  const Term& term_of(Eigen::Index column) const;
  /// "intercept", "age", "mode[async]"
  std::vector<std::string> column_names() const;

  Eigen::MatrixXd matrix() const;
  /// The weights of a marginal mean, at these levels of some factors. The levels of the others weigh equally, and a
  /// number is at its mean.
  Eigen::VectorXd marginal_weights(const std::map<std::string, std::size_t>& levels) const;
  /// A column for each of a term's contrasts: each later level minus the first, or the products of those.
  Eigen::MatrixXd contrasts(std::size_t term) const;

  /// Throws a Refusal if a combination of an interaction's levels has no rows.
  void require_every_cell() const;

 private:
  Eigen::Index width_of(const std::string& column) const;

  const Frame* frame_;
  std::vector<Term> terms_;
  std::vector<Eigen::Index> starts_{1};
};

}  // namespace tandem::analysis
