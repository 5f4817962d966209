#include "analysis/tests/mixed_model.hpp"

#include <fmt/format.h>

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

#include "analysis/models/linear_model.hpp"
#include "analysis/numerics/distributions.hpp"
#include "analysis/statistics/pairs.hpp"
#include "analysis/test.hpp"
#include "analysis/words/apa.hpp"
#include "analysis/words/wording.hpp"
#include "support/text.hpp"

namespace tandem::analysis {
namespace {

/// The values that there are, with the first level as the intercept.
struct TeamData {
  ModelData data;
  std::vector<std::string> levels;  ///< Those that have a value.
  std::vector<double> counts;       ///< Of their values.
};

TeamData team_data(const Sample& sample) {
  TeamData own;
  std::vector<Eigen::Index> columns;  // By cell.
  for (const LevelValues& level : by_level(sample)) {
    columns.push_back(std::ssize(own.levels));
    if (level.values.empty()) continue;
    own.levels.push_back(level.level);
    own.counts.push_back(static_cast<double>(level.values.size()));
  }
  const auto rows = static_cast<Eigen::Index>(std::reduce(own.counts.begin(), own.counts.end()));
  Eigen::MatrixXd x = Eigen::MatrixXd::Zero(rows, std::ssize(own.levels));
  own.data.y.resize(rows);
  std::array<std::vector<std::uint32_t>, 3> groups;
  std::vector<std::uint32_t> team_levels(sample.units.size() * columns.size());  // Counted from 1.
  Eigen::Index row = 0;
  for (std::uint32_t participant = 0, count = 0; const Unit& unit : sample.units) {
    for (std::size_t cell = 0; cell < columns.size(); ++cell) {
      if (std::isnan(unit.values[cell])) continue;
      std::uint32_t& team_level = team_levels[(unit.team * columns.size()) + cell];
      if (team_level == 0) team_level = ++count;
      groups[0].push_back(static_cast<std::uint32_t>(unit.team));
      groups[1].push_back(team_level - 1);
      groups[2].push_back(participant);
      x(row, 0) = x(row, columns[cell]) = 1;
      own.data.y(row++) = unit.values[cell];
    }
    ++participant;
  }
  own.data.x = basis_of(std::move(x));
  for (std::vector<std::uint32_t>& of_row : groups) own.data.groupings.push_back(intercepts_of("", std::move(of_row)));
  return own;
}

std::optional<Refusal> inseparable(const ModelData& data, const std::string& factor) {
  if (data.groupings[0].groups < 2)
    return Refusal{"The mixed model needs participants from two or more teams; found one team."};
  if (data.groupings[2].groups == data.y.size()) {
    return Refusal{fmt::format(R"(The mixed model needs a participant with values at two levels of "{}".)", factor)};
  }
  if (data.groupings[1].groups == data.y.size()) {
    return Refusal{fmt::format(R"(No team has two participants with values at one level of "{}", so the mixed model )"
                               "cannot tell teams from their members. Use --test anova.",
                               factor)};
  }
  return std::nullopt;
}

/// The df depend a little on the contrasts. These are what lmerTest's anova() takes for a model with one term: each
/// level after the first, minus the mean of all the values in the first level and the later ones.
Eigen::MatrixXd one_term_contrasts(const std::vector<double>& counts) {
  const Eigen::Index k = std::ssize(counts);
  Eigen::MatrixXd contrasts(k, k - 1);
  Eigen::VectorXd rest = Eigen::VectorXd::Map(counts.data(), k);
  for (Eigen::Index level = 1; level < k; ++level) {
    rest(level) = 0;
    contrasts.col(level - 1) = Eigen::VectorXd::Unit(k, level) - (rest / rest.sum());
  }
  contrasts.row(0).setZero();
  return contrasts;
}

/// Fits y ~ level + (1|team) + (1|team:level) + (1|participant) to the sample's one within factor, and tests the factor
/// and each two of its levels. A level with no value is left out. Refuses data that cannot tell the four variances
/// apart, or leave no residual one.
Result<Results> mixed_model(const Sample& sample, const Request&) {
  const TeamData own = team_data(sample);
  const std::string& factor = sample.within.front().name;
  if (const auto refusal = inseparable(own.data, factor)) return *refusal;
  const std::optional<ModelFit> fit = fit_linear_model(own.data);
  if (!fit) {
    return Refusal{
        "The mixed model has no residual variance, as when partners share each value. "
        "Use --test anova, which tests team means."};
  }
  const JointTest test = fit->joint_test(one_term_contrasts(own.counts));
  const MixedModel model{.factor = factor,
                         .n = sample.units.size(),
                         .teams = static_cast<std::size_t>(own.data.groupings[0].groups),
                         .f = test.f,
                         .df1 = test.df1,
                         .df2 = test.df2,
                         .variances = {.team = fit->roots[0].squaredNorm(),
                                       .team_level = fit->roots[1].squaredNorm(),
                                       .participant = fit->roots[2].squaredNorm(),
                                       .residual = fit->residual_variance}};

  // Where the variance of team × level is estimated at 0, Satterthwaite's df count partners as independent.
  const double team_df = model.df1 * static_cast<double>(model.teams - 1);
  const auto check_of = [team_df](double f, double df1, double df2) -> std::optional<Check> {
    if (df2 < team_df + 0.01) return std::nullopt;
    return Check{.by = "with the teams’ degrees of freedom", .p = f_upper_tail(f, df1, team_df)};
  };
  const auto compare = [&](std::size_t a, std::size_t b) {
    Eigen::VectorXd weights = Eigen::VectorXd::Zero(std::ssize(own.levels));
    weights(static_cast<Eigen::Index>(a)) = a == 0 ? 0 : 1;
    weights(static_cast<Eigen::Index>(b)) = -1;
    const Estimate difference = fit->estimate(weights);
    return Comparison{.a = own.levels[a],
                      .b = own.levels[b],
                      .t = difference.statistic(),
                      .df = difference.df,
                      .p = difference.p(),
                      .numbers = MixedContrast{.mean_difference = difference.value, .ci = difference.ci().value()},
                      .check = check_of(std::pow(difference.value / difference.se, 2), 1, difference.df.value())};
  };
  return Results{.overall = Overall{.numbers = model,
                                    .p = f_upper_tail(model.f, model.df1, model.df2),
                                    .check = check_of(model.f, model.df1, model.df2)},
                 .comparisons = each_pair(own.levels.size(), compare)};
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

bool is_team_model(const Request& request) {
  return request.test == &mixed_test &&
         (request.within.size() + request.between.size() > 1 || !request.compare.empty());
}

Request as_team_model(Request request) {
  Term factors = request.between;
  factors.insert(factors.end(), request.within.begin(), request.within.end());
  request.model = {.fixed = crossed_terms(factors)};
  for (const std::string& unit : {request.team, request.id}) {
    request.model.random.push_back({.group = {unit}});
    for (Term group : crossed_terms(request.within)) {
      if (unit == request.id && group.size() == request.within.size()) continue;  // That is the residual.
      group.insert(group.begin(), unit);
      request.model.random.push_back({.group = std::move(group)});
    }
  }
  request.test = &model_test;
  request.within = request.between = {};
  request.team.clear();
  return request;
}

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
    .designs = {[](std::size_t within, std::size_t between) {
                  return within > 0 && factorial_designs.include(within, between);
                },
                "--team, up to four factors in --within and at least one, and up to three in --between"},
    .run = mixed_model,
    .method = mixed_method,
    // The model is fitted by iteration, so two programs agree on it to fewer digits.
    .r = {.code = mixed_in_r, .packages = "lmerTest", .tolerance = 1e-2},
    .options = "--compare",
    .compares_pairs = true,
    .of_members = true,
    .for_between = &t_test,
};

}  // namespace tandem::analysis
