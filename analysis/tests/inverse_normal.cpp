#include "analysis/tests/inverse_normal.hpp"

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/ranks.hpp"
#include "analysis/request.hpp"
#include "analysis/statistics/anova_contrasts.hpp"
#include "analysis/tests/anova.hpp"

namespace tandem::analysis {
namespace {

constexpr Transform normal_scores_of_ranks{
    .test = "int", .in_sentence = " of the ranks’ normal scores", .in_title = " of the ranks’ normal scores"};

constexpr std::string_view int_in_r = R"r(
int_test <- function(data, within, between, observed, compare = NULL, ...) {
  data$y <- normal_scores(data$y)
  c(list(int = anova_rows(data, within, between, observed)), anova_contrasts(data, within, between, compare))
}
)r";

}  // namespace

std::vector<double> normal_scores(std::span<const double> values, double tolerance) {
  std::vector<double> scores = ranks_of(values, tolerance);
  for (double& rank : scores) rank = normal_quantile((rank - 0.5) / static_cast<double>(values.size()));
  return scores;
}

Results inverse_normal_anova(Sample sample, const std::vector<Compared>& compare) {
  std::vector<double> values;
  for (const Unit& unit : sample.units) values.insert(values.end(), unit.values.begin(), unit.values.end());
  const std::vector<double> scores = normal_scores(values);
  for (auto score = scores.begin(); Unit& unit : sample.units) {
    for (double& value : unit.values) value = *score++;
  }
  Results results{.effects = *anova(sample), .contrasts = anova_contrasts(sample, compare, MeansScale::normal_scores)};
  for (Effect& effect : results.effects) effect.of = normal_scores_of_ranks;
  return results;
}

constinit const Test int_test{
    .name = "int",
    .designs = factorial_designs,
    .run = [](const Sample& sample, const Request& request) -> Result<Results> {
      return inverse_normal_anova(sample, request.compare);
    },
    .method = [](const Usage& usage) { return kind_of_anova(usage) + " of the ranks’ normal scores (INT)"; },
    .r = {.code = int_in_r},
    .options = "--compare",
    .of_ranks = true,
    .takes_all_factors = true,
    .plain_anova = true,
    .for_within = &wilcoxon_test,
    .for_between = &wilcoxon_test,
};

}  // namespace tandem::analysis
