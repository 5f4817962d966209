#include "analysis/tests/inverse_normal.hpp"

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/ranks.hpp"
#include "analysis/tests/anova.hpp"

namespace tandem::analysis {

std::vector<double> normal_scores(std::span<const double> values, double tolerance) {
  std::vector<double> scores = ranks_of(values, tolerance);
  for (double& rank : scores) rank = normal_quantile((rank - 0.5) / static_cast<double>(values.size()));
  return scores;
}

Result<std::vector<Effect>> inverse_normal_anova(Sample sample, const std::vector<std::string>& observed) {
  std::vector<double> values;
  for (const Unit& unit : sample.units) values.insert(values.end(), unit.values.begin(), unit.values.end());
  const std::vector<double> scores = normal_scores(values);
  for (auto score = scores.begin(); Unit& unit : sample.units) {
    for (double& value : unit.values) value = *score++;
  }
  auto effects = anova(sample, observed);
  if (!effects) return effects;
  for (Effect& effect : *effects) effect.of = Transform::inverse_normal;
  return effects;
}

}  // namespace tandem::analysis
