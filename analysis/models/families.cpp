#include "analysis/models/families.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "analysis/numerics/distributions.hpp"

namespace tandem::analysis {
namespace {

class PoissonResponse final : public Response {
 public:
  explicit PoissonResponse(const Eigen::VectorXd& counts) : counts_{counts}, logs_{counts.array().max(1).log()} {
    for (Eigen::Index row = 0; row < counts.size(); ++row)
      saturated_ += (counts(row) * (logs_(row) - 1)) - log_factorial(counts(row));
  }

  Eigen::VectorXd start() const override { return Eigen::VectorXd::Constant(1, std::log(counts_.mean())); }

  void evaluate(const Eigen::VectorXd& predictors, const Eigen::VectorXd&, RowLikelihoods& rows) const override {
    constexpr double largest_log = 200;  // A search can step far out, and must find a number there.
    rows.weights = predictors.array().min(largest_log).exp();
    rows.bends = rows.weights;
    rows.scores = counts_ - rows.weights;
    rows.total = saturated_ + ((counts_.array() * (predictors - logs_).array()) + rows.scores.array()).sum();
  }

  Eigen::VectorXd shape_gradient(const Eigen::VectorXd&, const Eigen::VectorXd&, const Eigen::VectorXd&,
                                 const Eigen::VectorXd&) const override {
    return {};
  }

 private:
  Eigen::VectorXd counts_;
  Eigen::VectorXd logs_;
  double saturated_ = 0;  ///< Kept apart, so that large counts cost no precision.
};

/// logit P(Y ≤ j) = τ_j − η, of which the binomial model is the case with two categories. The thresholds τ have a mean
/// of 0, so η has an intercept, and the shape is the logarithms of the gaps between them. With F the logistic function,
/// a category from τ = a to b has the chance F(b − η) F(η − a) (1 − exp(a − b)).
class OrderedResponse final : public Response {
 public:
  explicit OrderedResponse(const Eigen::VectorXd& values) {
    std::vector<double> sorted{values.begin(), values.end()};
    std::ranges::sort(sorted);
    sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
    counts_.setZero(std::ssize(sorted));
    for (const double value : values)
      counts_(categories_.emplace_back(std::ranges::lower_bound(sorted, value) - sorted.begin())) += 1;
  }

  Eigen::VectorXd start() const override {
    Eigen::VectorXd logits(counts_.size() - 1);
    double below = 0;
    for (Eigen::Index place = 0; place < logits.size(); ++place) {
      below += counts_(place);
      logits(place) = std::log(below / (counts_.sum() - below));
    }
    Eigen::VectorXd start = Eigen::VectorXd::Constant(logits.size(), -logits.mean());
    for (Eigen::Index gap = 1; gap < logits.size(); ++gap) start(gap) = std::log(logits(gap) - logits(gap - 1));
    return start;
  }

  void evaluate(const Eigen::VectorXd& predictors, const Eigen::VectorXd& shape, RowLikelihoods& rows) const override {
    const Eigen::VectorXd odds = thresholds_of(shape).array().exp();
    for (Eigen::VectorXd* column : {&rows.scores, &rows.weights, &rows.bends}) column->resize(predictors.size());
    rows.total = 0;
    double chance = 1;  // Rows share a logarithm, which is slow.
    for (Eigen::Index row = 0; const Eigen::Index category : categories_) {
      const Chances at = chances(predictors(row), category, odds);
      rows.scores(row) = at.under - at.over;
      rows.weights(row) = at.upper_slope() + at.lower_slope();
      rows.bends(row++) = -at.upper_bend() - at.lower_bend();
      chance *= at.not_over * at.not_under;
      if (chance < 1e-100) rows.total += std::log(std::exchange(chance, 1));
    }
    rows.total += std::log(chance);
    for (Eigen::Index gap = 0; gap < shape.size(); ++gap)
      rows.total += counts_(gap + 1) * std::log(-std::expm1(-std::exp(shape(gap))));
  }

  Eigen::VectorXd shape_gradient(const Eigen::VectorXd& predictors, const Eigen::VectorXd& shape,
                                 const Eigen::VectorXd& a, const Eigen::VectorXd& b) const override {
    if (shape.size() == 0) return {};
    const Eigen::VectorXd odds = thresholds_of(shape).array().exp();
    Eigen::VectorXd of_thresholds = Eigen::VectorXd::Zero(odds.size());
    for (Eigen::Index row = 0; const Eigen::Index category : categories_) {
      const Chances at = chances(predictors(row), category, odds);
      if (category < odds.size())
        of_thresholds(category) += at.over + (a(row) * at.upper_slope()) + (b(row) * at.upper_bend());
      if (category > 0)
        of_thresholds(category - 1) += -at.under + (a(row) * at.lower_slope()) + (b(row) * at.lower_bend());
      ++row;
    }
    of_thresholds.array() -= of_thresholds.mean();
    Eigen::VectorXd gradient(shape.size());
    for (Eigen::Index gap = 0; gap < shape.size(); ++gap) {
      const double width = std::exp(shape(gap));
      gradient(gap) = width * (of_thresholds.tail(shape.size() - gap).sum() + (counts_(gap + 1) / std::expm1(width)));
    }
    return gradient;
  }

 private:
  /// Of a higher category than a row's, and of a lower one.
  struct Chances {
    double over = 0;
    double not_over = 1;
    double under = 0;
    double not_under = 1;

    double upper_slope() const { return over * not_over; }
    double lower_slope() const { return under * not_under; }
    double upper_bend() const { return upper_slope() * (over - not_over); }
    double lower_bend() const { return lower_slope() * (not_under - under); }
  };

  static Chances chances(double predictor, Eigen::Index category, const Eigen::VectorXd& odds) {
    const double own = std::exp(std::clamp(predictor, -largest_logit, largest_logit));
    Chances at;
    if (category < odds.size()) {
      at.over = own / (own + odds(category));
      at.not_over = odds(category) / (own + odds(category));
    }
    if (category > 0) {
      at.under = odds(category - 1) / (own + odds(category - 1));
      at.not_under = own / (own + odds(category - 1));
    }
    return at;
  }

  static Eigen::VectorXd thresholds_of(const Eigen::VectorXd& shape) {
    Eigen::VectorXd thresholds = Eigen::VectorXd::Zero(shape.size() + 1);
    for (Eigen::Index gap = 0; gap < shape.size(); ++gap) thresholds(gap + 1) = thresholds(gap) + std::exp(shape(gap));
    return (thresholds.array() - thresholds.mean()).min(largest_logit).max(-largest_logit);
  }

  /// A search can step far out, and must find a number there.
  static constexpr double largest_logit = 200;

  std::vector<Eigen::Index> categories_;
  Eigen::VectorXd counts_;
};

}  // namespace

std::unique_ptr<Response> response_of(ModelFamily family, const Eigen::VectorXd& values) {
  if (family == ModelFamily::poisson) return std::make_unique<PoissonResponse>(values);
  return std::make_unique<OrderedResponse>(values);
}

}  // namespace tandem::analysis
