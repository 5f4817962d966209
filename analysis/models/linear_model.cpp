#include "analysis/models/linear_model.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "analysis/models/minimum.hpp"
#include "analysis/models/restricted_likelihood.hpp"

namespace tandem::analysis {
namespace {

// The search is over x, where an entry of T is sinh(x) / √(the rows in a group). The deviance stays the same when a
// column of T changes sign, so a variance of 0 is an ordinary minimum and needs no bound. Nothing has a slope there, so
// it drops out of Satterthwaite's degrees of freedom by itself.

/// Past this x the residual variance is under 1e-10 of another, and the fit runs out of digits.
constexpr double largest_x = 13;

class VarianceSearch {
 public:
  VarianceSearch(const ModelData& data, const Condensed& rows, double residual_df)
      : data_{&data}, likelihood_{rows, residual_df}, balanced_{rows.balanced} {
    for (std::size_t term = 0; const Grouping& grouping : data.groupings) {
      const double scale = std::sqrt(static_cast<double>(grouping.groups) / static_cast<double>(data.y.size()));
      for (Eigen::Index row = 0; row < grouping.width(); ++row) {
        for (Eigen::Index column = 0; column <= row; ++column)
          entries_.push_back({.term = term, .row = row, .column = column, .scale = scale});
      }
      ++term;
    }
  }

  Minimum best() {
    constexpr Eigen::Index few_groups = 100;
    constexpr double large_x = 6;
    const Deviance deviance = [this](const Eigen::VectorXd& x) { return likelihood_.deviance(triangles_at(x)); };
    Eigen::VectorXd near = near_minimum(deviance, start_with(1, 1), largest_x + 1);
    const auto try_from = [&](const Eigen::VectorXd& start) {
      const Eigen::VectorXd other = near_minimum(deviance, start, largest_x + 1);
      if (deviance(other) < deviance(near) - 1e-6L) near = other;
    };
    // With few groups of unequal sizes there can be more than one minimum.
    const bool few =
        std::ranges::any_of(data_->groupings, [](const Grouping& one) { return one.groups <= few_groups; });
    if (few && !balanced_ && data_->y.size() <= few_groups * few_groups) {
      for (std::size_t term = 0; term < data_->groupings.size(); ++term) try_from(start_with(3, 0.5, term));
    }
    // Beside a huge variance, a small one has no slope to follow.
    if (const double size = near.norm(); size > large_x) {
      const double all = std::min(size, largest_x - 1);
      try_from(start_with(all, all));
    }
    Minimum found = exact_minimum(deviance, near, largest_x);
    for (double& x : found.at) x = std::abs(x) < 1e-5 ? 0 : x;
    return found;
  }

  RestrictedLikelihood::Solution solution_at(const Eigen::VectorXd& x) { return likelihood_.solution(triangles_at(x)); }

  std::vector<Eigen::MatrixXd> roots_at(const Eigen::VectorXd& x, double residual_sd) const {
    std::vector<Eigen::MatrixXd> roots;
    for (const Grouping& one : data_->groupings) roots.emplace_back(Eigen::MatrixXd::Zero(one.width(), one.width()));
    for (Eigen::Index place = 0; const Entry& entry : entries_)
      roots[entry.term](entry.row, entry.column) = std::sinh(x(place++)) * entry.scale * residual_sd;
    return roots;
  }

 private:
  struct Entry {
    std::size_t term = 0;
    Eigen::Index row = 0;
    Eigen::Index column = 0;
    double scale = 0;
  };

  /// With no correlations.
  Eigen::VectorXd start_with(double own, double others, std::size_t term = 0) const {
    Eigen::VectorXd x(entries_.size());
    std::ranges::transform(entries_, x.begin(), [&](const Entry& entry) {
      return entry.row != entry.column ? 0 : entry.term == term ? own : others;
    });
    return x;
  }

  LongVector triangles_at(const Eigen::VectorXd& x) const {
    LongVector triangles(x.size());
    std::ranges::transform(x, entries_, triangles.begin(),
                           [](long double one, const Entry& entry) { return std::sinh(one) * entry.scale; });
    return triangles;
  }

  const ModelData* data_;
  RestrictedLikelihood likelihood_;
  bool balanced_;
  std::vector<Entry> entries_;
};

}  // namespace

Refusal did_not_converge() {
  return Refusal{"The model did not converge, so it has no p. Use fewer random effects or fewer interactions."};
}

std::optional<ModelFit> fit_linear_model(const ModelData& data) {
  // Least squares come first, so that no offset or effect costs precision.
  const auto rows = static_cast<double>(data.y.size());
  const Eigen::Index width = data.x.columns.cols();
  Eigen::VectorXd residuals = data.y.array() - data.y(0);
  ModelFit fit{.origin = data.y(0),
               .coefficients = Eigen::VectorXd::Zero(width),
               .to_original = data.x.to_original,
               .residual_df = rows - static_cast<double>(width)};
  for (int pass = 0; pass < 2; ++pass) {
    const Eigen::VectorXd more = data.x.columns.transpose() * residuals / rows;
    fit.coefficients += more;
    residuals -= data.x.columns * more;
  }
  const double rounding = 4 * std::numeric_limits<double>::epsilon() * data.y.cwiseAbs().maxCoeff();
  if (residuals.norm() <= std::sqrt(rows) * (rounding + (1e-13 * fit.coefficients.norm()))) return std::nullopt;
  if (data.groupings.empty()) {
    fit.residual_variance = residuals.squaredNorm() / fit.residual_df.value();
    fit.covariance = Eigen::MatrixXd::Identity(width, width) * fit.residual_variance / rows;
    return fit;
  }

  VarianceSearch search{data, condensed(data, residuals), fit.residual_df.value()};
  const Minimum best = search.best();
  if (best.at.cwiseAbs().maxCoeff() >= largest_x) return std::nullopt;
  if (!best.converged) throw did_not_converge();
  const RestrictedLikelihood::Solution solution = search.solution_at(best.at);
  fit.coefficients += solution.coefficients;
  fit.covariance = solution.covariance;
  fit.residual_variance = solution.residual_variance;
  fit.roots = search.roots_at(best.at, std::sqrt(solution.residual_variance));
  // The criterion depends on the columns' scale, and R's is that of the original ones.
  fit.deviance = static_cast<double>(solution.deviance) - (2 * fit.to_original.diagonal().array().log().sum());
  for (const Eigen::VectorXd root : best.roots.colwise()) {
    const double step = difference_step / root.norm();
    fit.sensitivities.emplace_back((search.solution_at(best.at + (step * root)).covariance -
                                    search.solution_at(best.at - (step * root)).covariance) /
                                   (2 * step));
  }
  return fit;
}

}  // namespace tandem::analysis
