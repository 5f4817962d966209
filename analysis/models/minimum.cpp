#include "analysis/models/minimum.hpp"

#include <nlopt.h>

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <memory>

namespace tandem::analysis {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

using Search = std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)>;

/// Whatever NLopt's reason for stopping, its best point is a start for Newton's method, which judges convergence.
template <typename Objective>
VectorXd searched(nlopt_algorithm algorithm, VectorXd at, double limit, Objective objective, const auto& configure) {
  if (at.size() == 0) return at;
  constexpr int most_evaluations = 20'000;
  const Search search{nlopt_create(algorithm, static_cast<unsigned>(at.size())), nlopt_destroy};
  const auto call = [](unsigned size, const double* point, double* gradient, void* own) {
    return (*static_cast<Objective*>(own))(VectorXd{VectorXd::Map(point, size)}, gradient);
  };
  nlopt_set_min_objective(search.get(), call, &objective);
  nlopt_set_lower_bounds1(search.get(), -limit);
  nlopt_set_upper_bounds1(search.get(), limit);
  nlopt_set_maxeval(search.get(), most_evaluations);
  configure(search.get());
  at = at.cwiseMax(-limit).cwiseMin(limit);
  double least = 0;
  nlopt_optimize(search.get(), at.data(), &least);
  return at;
}

struct Curvature {
  long double value = 0;
  VectorXd gradient;
  MatrixXd hessian;
};

Curvature curvature_of(const Deviance& deviance, const VectorXd& at) {
  const Index size = at.size();
  Curvature found{.value = deviance(at), .gradient = VectorXd(size), .hessian = MatrixXd(size, size)};
  const auto rise = [&](const VectorXd& way) {
    return static_cast<double>(deviance(at + (difference_step * way)) - found.value);
  };
  MatrixXd& second = found.hessian;
  for (Index one = 0; one < size; ++one) {
    const VectorXd way = VectorXd::Unit(size, one);
    const double ahead = rise(way);
    const double behind = rise(-way);
    found.gradient(one) = (ahead - behind) / (2 * difference_step);
    second(one, one) = ahead + behind;
    for (Index other = 0; other < one; ++other) {
      const VectorXd both = way + VectorXd::Unit(size, other);
      second(one, other) = second(other, one) =
          (rise(both) + rise(-both) - second(one, one) - second(other, other)) / 2;
    }
  }
  second /= difference_step * difference_step;
  return found;
}

Curvature curvature_of(const SlopedDeviance& deviance, const VectorXd& at) {
  const Index size = at.size();
  Curvature found{.gradient = VectorXd(size), .hessian = MatrixXd(size, size)};
  found.value = deviance(at, found.gradient);
  VectorXd ahead(size);
  VectorXd behind(size);
  for (Index one = 0; one < size; ++one) {
    deviance(at + (difference_step * VectorXd::Unit(size, one)), ahead);
    deviance(at - (difference_step * VectorXd::Unit(size, one)), behind);
    found.hessian.col(one) = (ahead - behind) / (2 * difference_step);
  }
  return found;
}

struct NewtonStep {
  VectorXd way;
  double gain = 0;  ///< What the deviance should fall by.
  MatrixXd roots;
};

NewtonStep newton_step(const Curvature& here) {
  // With less curvature, a parameter's standard error is over 100.
  constexpr double flat = 2e-4;
  constexpr double saddle = -1e-2;
  const Eigen::SelfAdjointEigenSolver<MatrixXd> axes{here.hessian};
  NewtonStep step{.way = VectorXd::Zero(here.gradient.size())};
  const Index curved = (axes.eigenvalues().array() > flat).count();
  step.roots = axes.eigenvectors().rightCols(curved);
  for (Index axis = 0; axis < step.way.size(); ++axis) {
    const double curvature = axes.eigenvalues()(axis);
    const double slope = axes.eigenvectors().col(axis).dot(here.gradient);
    // A variance of 0 has no slope, even where it is a maximum.
    const double length = curvature < saddle ? -std::copysign(0.5, slope)
                                             : std::clamp(-slope / std::max(std::abs(curvature), flat), -1.0, 1.0);
    step.way += length * axes.eigenvectors().col(axis);
    step.gain -= (slope * length) + (curvature * length * length / 2);
    if (curvature > flat) step.roots.col(axis - (step.way.size() - curved)) /= std::sqrt(curvature);
  }
  return step;
}

Minimum by_newton(const auto& deviance, const Deviance& value, VectorXd at, double limit) {
  constexpr int most_steps = 60;
  constexpr double exact = 1e-11;
  constexpr double within_rounding = 1e-5;  ///< A gain that no step can show may be this large.
  if (at.size() == 0) return {.converged = true};
  for (int count = 0; count < most_steps && at.cwiseAbs().maxCoeff() < limit; ++count) {
    const Curvature here = curvature_of(deviance, at);
    if (!here.hessian.allFinite() || !here.gradient.allFinite()) break;
    const NewtonStep step = newton_step(here);
    if (step.gain < exact || step.way.norm() < 1e-6) {
      return {.at = step.way.norm() < 1e-2 ? VectorXd{at + step.way} : at, .roots = step.roots, .converged = true};
    }
    const auto falls = [&](double share) { return value(at + (share * step.way)) < here.value; };
    double share = 1;
    while (share > 1e-3 && !falls(share)) share /= 4;
    if (share <= 1e-3) return {.at = at, .roots = step.roots, .converged = step.gain < within_rounding};
    at += share * step.way;
  }
  return {.at = at};
}

}  // namespace

VectorXd near_minimum(const Deviance& deviance, VectorXd start, double limit) {
  const auto objective = [&](const VectorXd& at, double*) { return static_cast<double>(deviance(at)); };
  return searched(NLOPT_LN_BOBYQA, std::move(start), limit, objective, [](nlopt_opt search) {
    nlopt_set_initial_step1(search, 0.5);
    nlopt_set_xtol_abs1(search, 2e-3);
  });
}

VectorXd near_minimum(const SlopedDeviance& deviance, VectorXd start, double limit, double curvature) {
  VectorXd slopes(start.size());
  const auto objective = [&](const VectorXd& at, double* gradient) {
    const double value = deviance(at, slopes);
    if (gradient != nullptr) VectorXd::Map(gradient, at.size()) = slopes / curvature;
    return value / curvature;
  };
  return searched(NLOPT_LD_SLSQP, std::move(start), limit, objective,
                  [&](nlopt_opt search) { nlopt_set_ftol_abs(search, 1e-10 / curvature); });
}

Minimum exact_minimum(const Deviance& deviance, VectorXd near, double limit) {
  return by_newton(deviance, deviance, std::move(near), limit);
}

Minimum exact_minimum(const SlopedDeviance& deviance, VectorXd near, double limit) {
  VectorXd unused(near.size());
  return by_newton(deviance, [&](const VectorXd& at) { return deviance(at, unused); }, std::move(near), limit);
}

}  // namespace tandem::analysis
