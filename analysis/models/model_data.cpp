#include "analysis/models/model_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tandem::analysis {
namespace {

/// The search for the variances takes about the square of this many fits.
constexpr Eigen::Index most_variance_parameters = 66;

Basis basis_for(const Coding& coding) try { return basis_of(coding.matrix()); } catch (const Collinear& found) {
  throw Refusal{
      fmt::format("The effect {} cannot be told from the others in the formula: it is constant, or follows "
                  "from them. Remove it, or one of those.",
                  term_name(coding.term_of(found.column)))};
}

Grouping grouping_of(const Frame& frame, const RandomTerm& term) {
  Labels labels = joined_labels(frame, term.group);
  if (labels.names.size() < 2) {
    throw Refusal{fmt::format(R"(Every row analysed has "{}" in "{}". A random term needs two or more groups.)",
                              labels.names.front(), labels.column)};
  }
  const Coding coding{frame, term.slopes};
  return {.name = labels.column,
          .effects = coding.column_names(),
          .basis = basis_for(coding),
          .of_row = std::move(labels.of_row),
          .groups = std::ssize(labels.names)};
}

}  // namespace

Basis basis_of(Eigen::MatrixXd original) {
  const auto rows = static_cast<double>(original.rows());
  Basis basis{.columns = std::move(original)};
  Eigen::MatrixXd& q = basis.columns;
  basis.to_original.setIdentity(q.cols(), q.cols());
  const auto take_out = [&](Eigen::Index column, Eigen::Index earlier) {
    const double part = q.col(earlier).dot(q.col(column)) / rows;
    q.col(column) -= part * q.col(earlier);
    basis.to_original.col(column) -= part * basis.to_original.col(earlier);
  };
  for (Eigen::Index column = 1; column < q.cols(); ++column) {
    const double whole = q.col(column).norm();
    take_out(column, 0);
    const double centred = q.col(column).norm();
    for (Eigen::Index earlier = 0; earlier < column; ++earlier) take_out(column, earlier);
    const double left = q.col(column).norm();
    if (left <= (1e-7 * centred) + (1e-13 * whole) || !std::isfinite(left)) throw Collinear{column};
    q.col(column) *= std::sqrt(rows) / left;
    basis.to_original.col(column) *= std::sqrt(rows) / left;
  }
  return basis;
}

Grouping intercepts_of(std::string name, std::vector<std::uint32_t> of_row) {
  const Eigen::Index groups = Eigen::Index{std::ranges::max(of_row)} + 1;
  return {.name = std::move(name),
          .effects = {"intercept"},
          .basis = basis_of(Eigen::MatrixXd::Ones(std::ssize(of_row), 1)),
          .of_row = std::move(of_row),
          .groups = groups};
}

ModelData model_data(const Frame& frame, const std::string& measure, const std::vector<RandomTerm>& random,
                     const Coding& fixed) {
  const auto rows = static_cast<Eigen::Index>(frame.size());
  fixed.require_every_cell();
  if (rows <= fixed.width()) {
    throw Refusal{
        fmt::format("The model has {} coefficients and only {} rows. Use fewer effects, or give a column of "
                    "numbers in --numeric.",
                    fixed.width(), rows)};
  }
  ModelData data{.y = Eigen::VectorXd::Map(frame.numbers_of(measure)->of_row.data(), rows), .x = basis_for(fixed)};
  for (Eigen::Index parameters = 0; const RandomTerm& term : random) {
    Grouping grouping = grouping_of(frame, term);
    parameters += grouping.width() * (grouping.width() + 1) / 2;
    if (parameters > most_variance_parameters) {
      throw Refusal{fmt::format("The random terms have over {} variances and correlations. Use fewer random slopes.",
                                most_variance_parameters)};
    }
    for (const Grouping& other : data.groupings) {
      if (other.groups != grouping.groups || !grouping.is_nested_in(other)) continue;
      throw Refusal{
          fmt::format("The groups of {} are those of {}, so their variances cannot be told apart. Remove one.",
                      grouping.name, other.name)};
    }
    data.groupings.push_back(std::move(grouping));
  }
  return data;
}

}  // namespace tandem::analysis
