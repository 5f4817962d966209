#include "analysis/models/jackknife.hpp"

#include <Eigen/Cholesky>
#include <Eigen/SparseCholesky>
#include <algorithm>
#include <functional>
#include <numeric>

#include "analysis/numerics/distributions.hpp"

namespace tandem::analysis {
namespace {

constexpr Eigen::Index most_weighed_clusters = 2000;

/// W(M − ZΛû), where û are the random effects of the chosen terms that fit M's columns best.
Eigen::MatrixXd weighted_residuals(const ModelData& data, const ModelFit& fit, const Eigen::VectorXd& weights,
                                   const Eigen::MatrixXd& columns, const auto& is_chosen) {
  std::vector<Eigen::Triplet<double>> entries;
  Eigen::Index size = 0;
  for (std::size_t term = 0; term < data.groupings.size(); ++term) {
    const Grouping& grouping = data.groupings[term];
    if (!is_chosen(grouping)) continue;
    const Eigen::MatrixXd effects = grouping.basis.columns * fit.roots[term];
    for (Eigen::Index row = 0; const std::uint32_t group : grouping.of_row) {
      for (Eigen::Index effect = 0; effect < effects.cols(); ++effect)
        entries.emplace_back(row, size + (group * effects.cols()) + effect, effects(row, effect));
      ++row;
    }
    size += grouping.groups * effects.cols();
  }
  Eigen::MatrixXd weighted = weights.asDiagonal() * columns;
  if (size == 0) return weighted;
  using Sparse = Eigen::SparseMatrix<double>;
  Sparse z(columns.rows(), size);
  z.setFromTriplets(entries.begin(), entries.end());
  const Sparse transposed = z.transpose();
  z = weights.asDiagonal() * z;
  Eigen::SimplicialLDLT<Sparse> cholesky;
  cholesky.setShift(1).compute(transposed * z);
  const Eigen::MatrixXd modes = cholesky.solve(Eigen::MatrixXd{transposed * weighted});
  weighted -= z * modes;
  return weighted;
}

}  // namespace

Jackknife::Jackknife(const ModelData& data, const Eigen::MatrixXd& x, const ModelFit& fit) : fit_{&fit} {
  const Eigen::MatrixXd& basis = data.x.columns;
  Eigen::VectorXd weights = fit.weights;
  Eigen::VectorXd scores = fit.scores;
  if (fit.residual_df) {
    weights.setConstant(x.rows(), 1 / fit.residual_variance);
    const Eigen::VectorXd residuals = (data.y.array() - fit.origin).matrix() - (basis * fit.coefficients);
    scores = weighted_residuals(data, fit, weights, residuals, [](const Grouping&) { return true; });
  }
  std::vector<const Grouping*> outermost;
  for (const Grouping& one : data.groupings) {
    const auto holds_it = [&](const Grouping& other) { return &other != &one && one.is_nested_in(other); };
    if (std::ranges::none_of(data.groupings, holds_it)) outermost.push_back(&one);
  }
  std::ranges::stable_sort(outermost, std::greater{}, &Grouping::groups);
  for (const Grouping* outer : outermost) {
    Eigen::VectorXd checks = Eigen::VectorXd::Ones(x.cols());
    for (Eigen::Index column = 0; column < x.cols() && outer != outermost.front(); ++column)
      checks(column) = column > 0 && outer->fixes([&](Eigen::Index row) { return x(row, column); }) ? 1 : 0;
    if (checks.isZero()) continue;
    const auto is_inside = [&](const Grouping& one) { return one.is_nested_in(*outer); };
    clusterings_.push_back(
        clustering_of(basis, weighted_residuals(data, fit, weights, basis, is_inside), scores, outer->of_row));
    clusterings_.back().checks = checks;
  }
  if (!outermost.empty()) return;
  std::vector<std::uint32_t> rows(static_cast<std::size_t>(x.rows()));
  std::iota(rows.begin(), rows.end(), 0);
  clusterings_.push_back(clustering_of(basis, weights.asDiagonal() * basis, scores, rows));
  clusterings_.back().checks.setOnes(x.cols());
}

Jackknife::Clustering Jackknife::clustering_of(const Eigen::MatrixXd& x, const Eigen::MatrixXd& free_part,
                                               const Eigen::VectorXd& scores,
                                               const std::vector<std::uint32_t>& of_row) {
  const Eigen::Index width = x.cols();
  const Eigen::MatrixXd whole = x.transpose() * free_part;
  Clustering found{.clusters = Eigen::Index{std::ranges::max(of_row)} + 1,
                   .inverse = whole.ldlt().solve(Eigen::MatrixXd::Identity(width, width)),
                   .covariance = Eigen::MatrixXd::Zero(width, width)};
  if (found.clusters <= most_weighed_clusters) found.informations.resize(width * width, found.clusters);
  // Laplace's determinant leaves the scores a sum, which is no cluster's own.
  const Eigen::VectorXd centred = scores - (free_part * Eigen::VectorXd{found.inverse * (x.transpose() * scores)});

  std::vector<std::vector<Eigen::Index>> members(static_cast<std::size_t>(found.clusters));
  for (Eigen::Index row = 0; const std::uint32_t cluster : of_row) members[cluster].push_back(row++);
  for (Eigen::Index cluster = 0; const std::vector<Eigen::Index>& rows : members) {
    const Eigen::MatrixXd own = x(rows, Eigen::all).transpose();
    const Eigen::VectorXd score = own * Eigen::VectorXd{centred(rows)};
    Eigen::VectorXd change = found.inverse * score;
    if (found.informations.size() > 0) {
      const Eigen::MatrixXd information = own * Eigen::MatrixXd{free_part(rows, Eigen::all)};
      found.informations.col(cluster++) = information.reshaped();
      // The excess keeps a coefficient defined that only this cluster tells of.
      change = Eigen::MatrixXd{((1 + 1e-7) * whole) - information}.ldlt().solve(score);
    }
    found.covariance += change * change.transpose();
  }
  found.covariance *= 1 - (1 / static_cast<double>(found.clusters));
  return found;
}

double Jackknife::p_of(const Clustering& clustering, const Eigen::MatrixXd& contrasts) const {
  const Eigen::MatrixXd own = fit_->to_original.transpose() * contrasts;
  const Eigen::MatrixXd transposed = own.transpose();
  const Eigen::MatrixXd of_model = transposed * Eigen::MatrixXd{clustering.inverse * own};
  const Eigen::MatrixXd metric = own * Eigen::MatrixXd{of_model.ldlt().solve(transposed)};
  const Eigen::MatrixXd ratios = metric * clustering.covariance;
  const double expected = ratios.trace();
  if (expected < 1e-12) return 0;
  const double df = expected * expected / ratios.cwiseProduct(ratios.transpose()).sum();
  auto clusters = static_cast<double>(clustering.clusters);
  if (clustering.informations.size() > 0) {
    const Eigen::MatrixXd bearing = clustering.inverse * Eigen::MatrixXd{metric * clustering.inverse};
    const Eigen::VectorXd shares = clustering.informations.transpose() * Eigen::VectorXd{bearing.reshaped()};
    clusters = shares.sum() * shares.sum() / shares.squaredNorm();
  }
  const double f = std::max(0.0, fit_->coefficients.dot(metric * fit_->coefficients)) / expected;
  return f_upper_tail(f, df, df * std::max(1.0, clusters - 1));
}

Check Jackknife::check(const Eigen::MatrixXd& contrasts) const {
  double largest = 0;
  for (const Clustering& one : clusterings_) {
    if (one.checks.dot(contrasts.cwiseAbs().rowwise().sum()) > 0) largest = std::max(largest, p_of(one, contrasts));
  }
  return {.by = "by the cluster jackknife", .p = largest};
}

}  // namespace tandem::analysis
