#include "analysis/numerics/newton.hpp"

#include <Eigen/Core>
#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>

namespace tandem::analysis {
namespace {

using Eigen::Vector3d;

/// Less curvature than this may be rounding error.
constexpr double flat = 1e-6;

long double height(const Surface& surface, const Vector3d& at) { return surface({at(0), at(1), at(2)}); }

/// A surface around a point, along the eigenvectors of its Hessian.
struct Bowl {
  Eigen::Matrix3d directions;
  Vector3d slopes;
  Vector3d curvatures;
};

Bowl bowl_at(const Surface& surface, const Vector3d& at, long double here) {
  const auto rise = [&](const Vector3d& way) {
    return static_cast<double>(height(surface, at + (difference_step * way)) - here) / difference_step;
  };
  Vector3d gradient;
  Eigen::Matrix3d hessian = Eigen::Matrix3d::Zero();
  for (int row = 0; row < 3; ++row) {
    const double ahead = rise(Vector3d::Unit(row));
    const double behind = rise(-Vector3d::Unit(row));
    gradient(row) = (ahead - behind) / 2;
    hessian(row, row) = (ahead + behind) / difference_step;
    for (int column = 0; column < row; ++column) {
      const Vector3d both = Vector3d::Unit(row) + Vector3d::Unit(column);
      const double along_both = (rise(both) + rise(-both)) / difference_step;
      hessian(row, column) = (along_both - hessian(row, row) - hessian(column, column)) / 2;
    }
  }
  const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver{hessian};  // It reads the lower triangle.
  return {.directions = solver.eigenvectors(),
          .slopes = solver.eigenvectors().transpose() * gradient,
          .curvatures = solver.eigenvalues()};
}

/// Newton's step, but at most 1 in each direction, and downhill by that much where the surface curves down.
Vector3d step_from(const Bowl& bowl) {
  Vector3d lengths;
  for (int way = 0; way < 3; ++way) {
    const double slope = bowl.slopes(way);
    lengths(way) = bowl.curvatures(way) < -flat ? std::copysign(1.0, -slope)
                                                : std::clamp(-slope / std::max(bowl.curvatures(way), flat), -1.0, 1.0);
  }
  return bowl.directions * lengths;
}

}  // namespace

Point minimum_of(const Surface& surface, Point start, double limit) {
  constexpr int most_steps = 200;
  constexpr double shortest_step = 1e-8;
  Vector3d at{start.data()};
  long double here = height(surface, at);
  for (int steps = 0; steps < most_steps && at.cwiseAbs().maxCoeff() <= limit; ++steps) {
    Vector3d step = step_from(bowl_at(surface, at, here));
    for (; step.norm() > shortest_step; step /= 2) {
      if (const long double there = height(surface, at + step); there < here) {
        here = there;
        at += step;
        break;
      }
    }
    if (!(step.norm() > shortest_step)) break;
  }
  return {at(0), at(1), at(2)};
}

std::array<Point, 3> inverse_hessian_roots(const Surface& surface, const Point& at) {
  const Bowl bowl = bowl_at(surface, Vector3d{at.data()}, surface(at));
  std::array<Point, 3> roots{};
  for (int way = 0; Point& root : roots) {
    if (bowl.curvatures(way) > flat)
      Vector3d::Map(root.data()) = bowl.directions.col(way) / std::sqrt(bowl.curvatures(way));
    ++way;
  }
  return roots;
}

}  // namespace tandem::analysis
