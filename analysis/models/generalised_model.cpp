#include "analysis/models/generalised_model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/models/laplace.hpp"
#include "analysis/models/linear_model.hpp"
#include "analysis/models/minimum.hpp"

namespace tandem::analysis {
namespace {

/// No finite estimate is this large on a logarithmic scale.
constexpr double largest_parameter = 150;

/// Two groups drawn at random would then typically differ in their odds by a factor of 14,000. Laplace's approximation
/// ends there when the groups decide the values, and is then far from the likelihood.
constexpr double largest_deviation = 10;

/// `exact` asks for the curvature too.
Minimum least_deviance(LaplaceDeviance& deviance, const Eigen::VectorXd& start, bool exact) {
  const SlopedDeviance sloped = std::ref(deviance);
  Eigen::VectorXd gradient(start.size());
  deviance(start, gradient);
  const double curvature = std::max(1.0, deviance.rows().weights.sum());
  const Eigen::VectorXd near = near_minimum(sloped, start, largest_parameter, curvature);
  deviance(near, gradient);
  if (!exact && gradient.norm() < 1e-3) return {.at = near, .converged = true};
  return exact_minimum(sloped, near, largest_parameter);
}

Refusal separated() {
  return Refusal{
      "The values are separated: in some condition, or beyond some value of a predictor, all are the lowest or all "
      "are the highest. An effect is then infinite, so the model has no p. Leave that effect out, or use an exact test "
      "or one of ranks."};
}

}  // namespace

GeneralisedModel::GeneralisedModel(const ModelData& data, ModelFamily family)
    : data_{&data}, response_{response_of(family, data.y)} {
  const Eigen::MatrixXd& x = data.x.columns;
  const Eigen::VectorXd plain = response_->start();
  Eigen::VectorXd start(x.cols() + plain.size() - 1);
  start << plain(0), Eigen::VectorXd::Zero(x.cols() - 1), plain.tail(plain.size() - 1);

  // Without random effects, separation shows as a direction in which the likelihood never stops rising.
  LaplaceDeviance fixed_only{x, {}, *response_};
  Minimum best = least_deviance(fixed_only, start, true);
  if (best.roots.cols() < start.size()) throw separated();

  LaplaceDeviance deviance{x, data.groupings, *response_};
  const Eigen::Index terms = std::ssize(data.groupings);
  if (terms > 0) {
    start.resize(start.size() + terms);
    start << best.at, Eigen::VectorXd::Constant(terms, 0.7);
    best = least_deviance(deviance, start, true);
  }
  parameters_ = best.at;
  for (Eigen::Index place = start.size() - terms; const Grouping& grouping : data.groupings) {
    const double deviation = std::abs(parameters_(place++));
    if (deviation > largest_deviation) {
      throw Refusal{
          fmt::format("The values are separated by {}, whose groups all but decide them, so the model has no "
                      "p. Analyse one value for each group, or use a test of ranks.",
                      grouping.name)};
    }
    fit_.roots.emplace_back(Eigen::MatrixXd::Constant(1, 1, deviation < 1e-5 ? 0 : deviation));
  }
  if (!best.converged) throw did_not_converge();

  Eigen::VectorXd gradient(start.size());
  fit_.deviance = deviance(parameters_, gradient);
  fit_.coefficients = parameters_.head(x.cols());
  const Eigen::MatrixXd roots = best.roots.topRows(x.cols());
  fit_.covariance = 2 * roots * roots.transpose();
  fit_.to_original = data.x.to_original;
  fit_.scores = deviance.rows().scores;
  fit_.weights = deviance.rows().weights;
}

double GeneralisedModel::rise_with_only(const Eigen::MatrixXd& columns) const {
  const Eigen::MatrixXd x = basis_of(columns).columns;
  const Eigen::Index others = parameters_.size() - fit_.coefficients.size();
  const Eigen::VectorXd fixed_part = data_->x.columns * fit_.coefficients;
  Eigen::VectorXd start(x.cols() + others);
  start << x.transpose() * fixed_part / static_cast<double>(x.rows()), parameters_.tail(others);
  // A search cannot leave a deviation of 0, where there is no slope.
  for (double& deviation : start.tail(std::ssize(data_->groupings))) deviation = std::max(std::abs(deviation), 0.5);

  LaplaceDeviance deviance{x, data_->groupings, *response_};
  const Minimum best = least_deviance(deviance, start, false);
  Eigen::VectorXd gradient(start.size());
  const double rise = deviance(best.at, gradient) - fit_.deviance;
  // A smaller model that fits better shows that the whole one stopped at a lesser maximum.
  if (!best.converged || rise < -1e-4) throw did_not_converge();
  return std::max(0.0, rise);
}

}  // namespace tandem::analysis
