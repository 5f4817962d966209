#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/models/coding.hpp"

namespace tandem::analysis {

/// Columns that span what some others do, but are uncorrelated and have a mean square of 1. So neither a predictor's
/// unit nor its origin costs precision, and a step of 1 means the same for every coefficient.
struct Basis {
  Eigen::MatrixXd columns;
  Eigen::MatrixXd to_original;  ///< Turns coefficients of these into those of the original columns.
};

/// The first of the columns that is a combination of earlier ones.
struct Collinear {
  Eigen::Index column = 0;
};

/// Throws Collinear.
Basis basis_of(Eigen::MatrixXd original);

/// One random term.
struct Grouping {
  std::string name;
  std::vector<std::string> effects;  ///< The names of the original columns, from "intercept".
  Basis basis;
  std::vector<std::uint32_t> of_row;
  Eigen::Index groups = 0;

  Eigen::Index width() const { return basis.columns.cols(); }
  /// Whether all the rows of each of its groups have one value of this.
  bool fixes(const auto& value_of_row) const {
    std::vector<std::optional<double>> values(static_cast<std::size_t>(groups));
    for (Eigen::Index row = 0; const std::uint32_t group : of_row) {
      const double value = value_of_row(row++);
      if (values[group].value_or(value) != value) return false;
      values[group] = value;
    }
    return true;
  }
  bool is_nested_in(const Grouping& other) const {
    return fixes([&](Eigen::Index row) { return other.of_row[static_cast<std::size_t>(row)]; });
  }
};

/// A random intercept. Groups are numbered from 0, and none is empty.
Grouping intercepts_of(std::string name, std::vector<std::uint32_t> of_row);

/// What a model is fitted to.
struct ModelData {
  Eigen::VectorXd y;
  Basis x;  ///< Its first column is the intercept.
  std::vector<Grouping> groupings;
};

/// Throws a Refusal if some effect or variance cannot be told from another.
ModelData model_data(const Frame& frame, const std::string& measure, const std::vector<RandomTerm>& random,
                     const Coding& fixed);

}  // namespace tandem::analysis
