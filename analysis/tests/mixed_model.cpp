#include "analysis/tests/mixed_model.hpp"

#include <fmt/format.h>

#include <Eigen/Core>
#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "analysis/models/team_likelihood.hpp"
#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/numerics/newton.hpp"
#include "analysis/statistics/effect_intervals.hpp"
#include "analysis/statistics/pairs.hpp"
#include "analysis/test.hpp"
#include "analysis/words/apa.hpp"
#include "analysis/words/wording.hpp"
#include "support/text.hpp"

// The search is over x, where a variance ratio is sinh²(x) / (the values that share such an effect). The deviance is
// even in x, so a variance of 0 is an ordinary minimum. It has no slope there, and so drops out of Satterthwaite's
// degrees of freedom by itself.

namespace tandem::analysis {
namespace {

/// Past this x the residual variance is under 1e-10 of another, and the fit runs out of digits.
constexpr double largest_x = 13;

/// A sample with each level's plain mean taken from its values, so that no offset or effect costs precision.
struct Centred {
  Sample sample;
  std::vector<double> means;  ///< Each less the first.
  std::vector<double> counts;
  bool varies = false;
};

Centred centred(const Sample& whole) {
  Centred result{.sample = {.within = {{.name = whole.within.front().name}}}};
  for (const Unit& unit : whole.units) result.sample.units.push_back({.team = unit.team});
  std::optional<Moments> first;
  for (std::size_t cell = 0; const LevelValues& level : by_level(whole)) {
    const std::size_t own_cell = cell++;
    if (level.values.empty()) continue;
    const Moments moments{level.values};
    if (!first) first = moments;
    result.sample.within.front().levels.push_back(level.level);
    result.means.push_back(moments.mean_minus(*first));
    result.counts.push_back(moments.n);
    result.varies = result.varies || moments.sum_of_squares > 0;
    for (std::size_t unit = 0; unit < whole.units.size(); ++unit) {
      result.sample.units[unit].values.push_back(whole.units[unit].values[own_cell] - moments.origin - moments.offset);
    }
  }
  return result;
}

std::optional<Refusal> inseparable(const TeamLikelihood& likelihood, const Factor& factor) {
  const auto [teams, team_levels, participants] = likelihood.groups();
  if (teams < 2) return Refusal{"The mixed model needs participants from two or more teams; found one team."};
  if (participants == likelihood.values()) {
    return Refusal{
        fmt::format(R"(The mixed model needs a participant with values at two levels of "{}".)", factor.name)};
  }
  if (team_levels == likelihood.values()) {
    return Refusal{fmt::format(R"(No team has two participants with values at one level of "{}", so the mixed model )"
                               "cannot tell teams from their members. Use --test anova.",
                               factor.name)};
  }
  return std::nullopt;
}

VarianceRatios ratios_at(const Point& x, const TeamLikelihood& likelihood) {
  VarianceRatios ratios{};
  std::ranges::transform(x, likelihood.groups(), ratios.begin(), [&](long double one, std::size_t groups) {
    return std::pow(std::sinh(one), 2) * static_cast<long double>(groups) /
           static_cast<long double>(likelihood.values());
  });
  return ratios;
}

Point best_point(const Surface& deviance, std::size_t teams) {
  constexpr std::size_t few_teams = 100;
  constexpr double large_x = 6;
  constexpr double zero_below = 1e-5;
  Point best = minimum_of(deviance, {1, 1, 1}, largest_x);
  const auto try_from = [&](const Point& start) {
    best = std::ranges::min(best, minimum_of(deviance, start, largest_x), {}, deviance);
  };
  // With few teams there can be more than one minimum. Beside a huge variance, a small one has no slope to follow.
  if (teams <= few_teams) {
    for (const Point& start : {Point{3, 0.5, 0.5}, Point{0.5, 3, 0.5}, Point{0.5, 0.5, 3}}) try_from(start);
  }
  if (const double x = std::hypot(best[0], best[1], best[2]); x > large_x) {
    const double all = std::min(x, largest_x - 1);
    try_from({all, all, all});
  }
  for (double& x : best) x = std::abs(x) < zero_below ? 0 : std::abs(x);
  return best;
}

long double variance_of(const Eigen::VectorXd& contrast, const TeamFit& fit) {
  long double variance = 0;
  for (auto entry = fit.covariance.begin(); const double row : contrast) {
    for (const double column : contrast) variance += *entry++ * row * column;
  }
  return variance;
}

/// Satterthwaite's df = 2 / var(log v), where v is a contrast's estimated variance. With the residual variance
/// profiled out, that is 1 / (1 / residual df + g'H⁻¹g), for the gradient g of log v and the deviance's Hessian H.
class Satterthwaite {
 public:
  Satterthwaite(const TeamLikelihood& likelihood, const Surface& deviance, const Point& best, double residual_df)
      : residual_df_{residual_df} {
    for (const Point& root : inverse_hessian_roots(deviance, best)) {
      const double length = std::hypot(root[0], root[1], root[2]);
      if (length == 0) continue;
      const double step = difference_step / length;
      const auto fit_at = [&](double times) {
        Point x{};
        std::ranges::transform(best, root, x.begin(),
                               [times](double from, double way) { return from + (times * way); });
        return likelihood.fit(ratios_at(x, likelihood));
      };
      probes_.push_back({.behind = fit_at(-step), .ahead = fit_at(step), .apart = 2 * step});
    }
  }

  double df(const Eigen::VectorXd& contrast) const {
    double inverse = 1 / residual_df_;
    for (const Probe& probe : probes_) {
      const auto rise = std::log(variance_of(contrast, probe.ahead) / variance_of(contrast, probe.behind));
      inverse += std::pow(static_cast<double>(rise) / probe.apart, 2);
    }
    return 1 / inverse;
  }

 private:
  struct Probe {
    TeamFit behind;
    TeamFit ahead;
    double apart = 0;
  };

  double residual_df_;
  std::vector<Probe> probes_;
};

/// The df of the F whose mean is that of these squared t's (Fai and Cornelius 1996).
double combined_df(const std::vector<double>& dfs) {
  const auto [least, most] = std::ranges::minmax(dfs);
  if (most - least < 1e-5 * most) return (least + most) / 2;
  if (least <= 2) return 2;
  const double sum =
      std::accumulate(dfs.begin(), dfs.end(), 0.0, [](double so_far, double df) { return so_far + (df / (df - 2)); });
  return 2 * sum / (sum - static_cast<double>(dfs.size()));
}

/// A column for each contrast, rotated so that their estimates are uncorrelated. The df depend a little on the
/// contrasts before rotation. These are what lmerTest's anova() takes for a model with one term: each level after the
/// first, minus the mean of all the values in the first level and the later ones.
Eigen::MatrixXd independent_contrasts(const TeamFit& fit, const std::vector<double>& counts) {
  const Eigen::Index k = std::ssize(counts);
  Eigen::MatrixXd contrasts(k, k - 1);
  Eigen::VectorXd rest = Eigen::VectorXd::Map(counts.data(), k);
  for (Eigen::Index level = 1; level < k; ++level) {
    rest(level) = 0;
    contrasts.col(level - 1) = Eigen::VectorXd::Unit(k, level) - (rest / rest.sum());
  }
  const Eigen::MatrixXd covariance = Eigen::MatrixX<long double>::Map(fit.covariance.data(), k, k).cast<double>();
  const Eigen::MatrixXd of_contrasts = Eigen::MatrixXd{contrasts.transpose()} * Eigen::MatrixXd{covariance * contrasts};
  return contrasts * Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>{of_contrasts}.eigenvectors();
}

Results tests_of(const Centred& data, const TeamFit& fit, const Satterthwaite& satterthwaite, MixedModel model) {
  const std::vector<std::string>& levels = data.sample.within.front().levels;
  Eigen::VectorXd means(levels.size());
  std::ranges::transform(data.means, fit.means, means.begin(),
                         [](double plain, long double rest) { return plain + static_cast<double>(rest); });
  const auto standard_error = [&](const Eigen::VectorXd& contrast) {
    return std::sqrt(static_cast<double>(variance_of(contrast, fit)));
  };

  const Eigen::MatrixXd contrasts = independent_contrasts(fit, data.counts);
  std::vector<double> dfs;
  model.df1 = static_cast<double>(contrasts.cols());
  for (const Eigen::VectorXd contrast : contrasts.colwise()) {
    model.f += std::pow(contrast.dot(means) / standard_error(contrast), 2) / model.df1;
    dfs.push_back(satterthwaite.df(contrast));
  }
  model.df2 = combined_df(dfs);
  // Where the variance of team × level is estimated at 0, Satterthwaite's df count partners as independent.
  const double team_df = model.df1 * static_cast<double>(model.teams - 1);
  const auto check_of = [team_df](double f, double df1, double df2) -> std::optional<Check> {
    if (df2 < team_df + 0.01) return std::nullopt;
    return Check{.by = "with the teams’ degrees of freedom", .p = f_upper_tail(f, df1, team_df)};
  };

  const auto compare = [&](std::size_t a, std::size_t b) {
    const Eigen::VectorXd contrast = Eigen::VectorXd::Unit(means.size(), static_cast<Eigen::Index>(a)) -
                                     Eigen::VectorXd::Unit(means.size(), static_cast<Eigen::Index>(b));
    const double difference = contrast.dot(means);
    const double error = standard_error(contrast);
    const double df = satterthwaite.df(contrast);
    return Comparison{.a = levels[a],
                      .b = levels[b],
                      .t = difference / error,
                      .df = df,
                      .p = t_two_sided_p(difference / error, df),
                      .numbers = MixedContrast{.mean_difference = difference, .ci = t_interval(difference, error, df)},
                      .check = check_of(std::pow(difference / error, 2), 1, df)};
  };
  return {.overall = Overall{.numbers = model,
                             .p = f_upper_tail(model.f, model.df1, model.df2),
                             .check = check_of(model.f, model.df1, model.df2)},
          .comparisons = each_pair(levels.size(), compare)};
}

/// Fits y ~ level + (1|team) + (1|team:level) + (1|participant) to the sample's one within factor by REML, and tests
/// the factor and each two of its levels with Satterthwaite's degrees of freedom, as R's lmerTest does (Kuznetsova,
/// Brockhoff and Christensen 2017). A level with no value is left out. Refuses data that cannot tell the four
/// variances apart, or leave no residual one.
Result<Results> mixed_model(const Sample& sample, const Request&) {
  const Centred data = centred(sample);
  const Factor& factor = data.sample.within.front();
  const TeamLikelihood likelihood{data.sample};
  if (const auto refusal = inseparable(likelihood, factor)) return *refusal;

  const Surface deviance = [&](const Point& x) { return likelihood.fit(ratios_at(x, likelihood)).deviance; };
  const Point best = data.varies ? best_point(deviance, likelihood.groups()[0]) : Point{};
  if (!data.varies || std::ranges::max(best) > largest_x) {
    return Refusal{
        "The mixed model has no residual variance, as when partners share each value. "
        "Use --test anova, which tests team means."};
  }
  const VarianceRatios ratios = ratios_at(best, likelihood);
  const TeamFit fit = likelihood.fit(ratios);
  const auto variance = [&](long double ratio) { return static_cast<double>(ratio * fit.residual_variance); };
  const auto residual_df = static_cast<double>(likelihood.values() - factor.levels.size());
  return tests_of(data, fit, {likelihood, deviance, best, residual_df},
                  {.factor = factor.name,
                   .n = sample.units.size(),
                   .teams = likelihood.groups()[0],
                   .variances = {.team = variance(ratios[0]),
                                 .team_level = variance(ratios[1]),
                                 .participant = variance(ratios[2]),
                                 .residual = variance(1)}});
}

Grid variances_grid(const MixedModel& model, const Wording& wording) {
  const auto [team, team_level, participant, residual] = model.variances;
  const double total = team + team_level + participant + residual;
  const auto row = [total](const std::string& source, double variance) {
    return Grid::Row{source, measured(variance, total), measured(std::sqrt(variance), std::sqrt(total)),
                     proportion(variance / total)};
  };
  return {.title = wording.measure + ": variance components",
          .header = {"Source", "Variance", italic("SD"), "Share"},
          .groups = {{.rows = {row("Team", team), row("Team × " + wording.factor(model.factor), team_level),
                               row("Participant", participant), row("Residual", residual)}}},
          .note = "Estimated by REML. The first two shares add up to the intraclass correlation of partners."};
}

Text mixed_method(const Usage&) {
  return "a linear mixed model with random intercepts for team, team by condition and participant (REML, "
         "Satterthwaite’s degrees of freedom), followed where significant by contrasts of its means";
}

constexpr std::string_view mixed_in_r = R"r(
mixed_test <- function(data, adjust, ...) {
  data <- droplevels(data[!is.na(data$y), ])
  control <- lme4::lmerControl(optimizer = "bobyqa", optCtrl = list(rhoend = 1e-12))
  fit <- lmerTest::lmer(y ~ f1 + (1 | team) + (1 | team:f1) + (1 | id), data, control = control,
                        contrasts = list(f1 = "contr.treatment"))
  test <- anova(fit, type = 3, ddf = "Satterthwaite")
  variances <- as.data.frame(lme4::VarCorr(fit))
  row_of <- function(level) c(1, levels(data$f1)[-1] == level)
  team_df <- test$NumDF * (length(unique(data$team)) - 1)
  check <- function(f, df1, df2) if (df2 < team_df + 0.01) NA else pf(f, df1, team_df, lower.tail = FALSE)
  list(mixed = data.frame(effect = "f1", f = test$`F value`, df1 = test$NumDF, df2 = test$DenDF, p = test$`Pr(>F)`,
                          p_check = check(test$`F value`, test$NumDF, test$DenDF)),
       variance_components = data.frame(
         icc_team = sum(variances$vcov[variances$grp %in% c("team", "team:f1")]) / sum(variances$vcov)),
       mixed_contrast = each_pair(data, adjust, function(a, b) {
         test <- lmerTest::contest1D(fit, row_of(a) - row_of(b))
         data.frame(mean_difference = test$Estimate, t = test$`t value`, df = test$df, p = test$`Pr(>|t|)`,
                    p_check = check(test$`t value`^2, 1, test$df))
       }))
}
)r";

}  // namespace

std::vector<ResultRow> MixedModel::rows(const Overall& overall) const {
  return {{{"test", "mixed"},
           {"effect", factor},
           {"n", n},
           {"teams", teams},
           {"f", f},
           {"df1", df1},
           {"df2", df2},
           {"p", overall.p}},
          {{"test", "variance_components"},
           {"var_team", variances.team},
           {"var_team_level", variances.team_level},
           {"var_participant", variances.participant},
           {"var_residual", variances.residual},
           {"icc_team", variances.icc_team()}}};
}

OverallWords MixedModel::words(const Results&, const Wording& wording) const {
  const std::string label = wording.factor(factor);
  return {.subject =
              fmt::format(
                  "{} was analysed by a linear mixed model with random intercepts for team, team × {} and participant "
                  "(REML with Satterthwaite’s degrees of freedom; ",
                  wording.measure, label) +
              italic("n") +
              fmt::format(" = {} in {}). The effect of {}", counted(n, "participant"), counted(teams, "team"), label),
          .statistic = italic("F") + fmt::format("({}, {}) = {}", degrees(df1), degrees(df2), decimal(f)),
          .afterword = "The intraclass correlation of partners was " + proportion(variances.icc_team()) + ".",
          .grid = variances_grid(*this, wording)};
}

ResultRow MixedContrast::row() const {
  return {{"test", "mixed_contrast"}, {"mean_difference", mean_difference}, {"ci", ci}};
}

PairMethod MixedContrast::method() {
  return {.name = "Model contrast",
          .formula = "Differences are between the model’s estimated means, with Satterthwaite’s " + italic("df") +
                     ". Intervals are not adjusted."};
}

PairWords MixedContrast::words() const {
  return {.size = "difference = " + measured_estimate(mean_difference, ci),
          .columns = {{"Difference", bracketed_measure(mean_difference, ci)}}};
}

constinit const Test mixed_test{
    .name = "mixed",
    .designs = {one_within_factor.include, "--team, one --within factor and no other"},
    .run = mixed_model,
    .method = mixed_method,
    // The model is fitted by iteration, so two programs agree on it to fewer digits.
    .r = {.code = mixed_in_r, .package = "lmerTest", .tolerance = 1e-2},
    .compares_pairs = true,
    .of_members = true,
    .for_between = &t_test,
};

}  // namespace tandem::analysis
