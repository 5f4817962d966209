#include "analysis/tests/anova.hpp"

#include <fmt/format.h>

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <unsupported/Eigen/KroneckerProduct>

#include "analysis/numerics/distributions.hpp"
#include "analysis/request.hpp"
#include "analysis/statistics/anova_contrasts.hpp"

// The multivariate form of a mixed ANOVA. With M the means by between and within cell, N the groups' sizes, and L and
// P an effect's between and within contrasts, its sum of squares is tr((L'MP)' (L'N⁻¹L)⁻¹ L'MP). Its error is tr(E),
// where E holds the sums of squares and products of the residuals times P.

namespace tandem::analysis {
namespace {

using Eigen::Index;
using Matrix = Eigen::MatrixXd;

/// Some of the between factors, or some of the within ones.
struct AnovaTerm {
  std::vector<std::string> factors;
  Matrix contrasts;  ///< A row for each cell; the columns are orthonormal.
};

/// Each level against the mean of those before it.
Matrix helmert_contrasts(Index levels) {
  Matrix contrasts = Matrix::Zero(levels, levels - 1);
  for (Index level = 1; level < levels; ++level) {
    const auto earlier = static_cast<double>(level);
    const double length = std::sqrt(earlier * (earlier + 1));
    contrasts.col(level - 1).head(level).setConstant(-1 / length);
    contrasts(level, level - 1) = earlier / length;
  }
  return contrasts;
}

/// Every subset of the factors, the empty one first. A term contrasts its own factors and averages over the others.
std::vector<AnovaTerm> terms_of(const std::vector<Factor>& factors) {
  std::vector<AnovaTerm> terms{{.contrasts = Matrix::Ones(1, 1)}};
  for (const Factor& factor : factors) {
    const auto levels = static_cast<Index>(factor.levels.size());
    const Matrix average = Matrix::Constant(levels, 1, 1 / std::sqrt(static_cast<double>(levels)));
    std::vector<AnovaTerm> with_factor = terms;
    for (AnovaTerm& term : with_factor) {
      term.factors.push_back(factor.name);
      term.contrasts = Eigen::kroneckerProduct(term.contrasts, helmert_contrasts(levels)).eval();
    }
    for (AnovaTerm& term : terms) term.contrasts = Eigen::kroneckerProduct(term.contrasts, average).eval();
    terms.insert(terms.end(), with_factor.begin(), with_factor.end());
  }
  return terms;
}

struct Fit {
  std::vector<Index> groups;  ///< By unit.
  Eigen::VectorXd sizes;      ///< By group.
  Matrix means;               ///< By group and within cell.
  Matrix residuals;           ///< By unit and within cell.
  double error_df = 0;        ///< ν: units less groups.
  double noise = 0;           ///< A sum of squares up to this is rounding error.

  double above_noise(double sum_of_squares) const { return sum_of_squares > noise ? sum_of_squares : 0; }
};

Fit fit_cell_means(const Sample& sample) {
  const auto units = static_cast<Index>(sample.units.size());
  const auto groups = static_cast<Index>(cell_count(sample.between));
  const auto cells = static_cast<Index>(cell_count(sample.within));
  Fit fit{.sizes = Eigen::VectorXd::Zero(groups),
          .means = Matrix::Zero(groups, cells),
          .residuals = Matrix(units, cells),
          .error_df = static_cast<double>(units - groups),
          .noise = std::pow(rounding_error(sample), 2) * static_cast<double>(units * cells)};
  const double origin = sample.units.front().values.front();  // No effect depends on it, and it may be huge.
  for (Index row = 0; const Unit& unit : sample.units) {
    const auto group = static_cast<Index>(unit.group);
    fit.residuals.row(row) = Eigen::RowVectorXd::Map(unit.values.data(), cells).array() - origin;
    fit.means.row(group) += fit.residuals.row(row++);
    fit.sizes(group) += 1;
    fit.groups.push_back(group);
  }
  fit.means.array().colwise() /= fit.sizes.array();
  for (Index row = 0; const Unit& unit : sample.units) {
    fit.residuals.row(row++) -= fit.means.row(static_cast<Index>(unit.group));
  }
  return fit;
}

/// Box's (1949) second-order series. R's has the design's number of within cells, where textbooks have d.
double mauchly_p(double log_w, double d, double nu, double cells) {
  const double rho = 1 - (((2 * d * d) + d + 2) / (6 * d * nu));
  const double omega = (d + 2) * (d - 1) * (d - 2) * ((2 * d * d * d) + (6 * d * d) + (3 * cells) + 2) /
                       (288 * std::pow(nu * d * rho, 2));
  const double z = -nu * rho * log_w;
  const double df = (d * (d + 1) / 2) - 1;
  return std::lerp(chi2_upper_tail(z, df), chi2_upper_tail(z, df + 4), omega);
}

/// Mauchly's W = det E / (tr E / d)^d; Greenhouse and Geisser's ε = (tr E)² / (d tr E²); Huynh and Feldt's ε in
/// Lecoutre's (1991) form. Defined only if E has two or more rows and full rank.
std::optional<Sphericity> sphericity_of(const Matrix& error, const Fit& fit, double f, const Effect& effect) {
  const auto d = static_cast<double>(error.rows());
  const double nu = fit.error_df;
  if (d < 2 || nu < d) return std::nullopt;
  const Eigen::VectorXd pivots = error.ldlt().vectorD();
  if (pivots.minCoeff() <= std::max(fit.noise, 1e-12 * pivots.maxCoeff())) return std::nullopt;

  const double log_w = std::min(0.0, (pivots.array() * d / error.trace()).log().sum());
  const double gg = std::min(1.0, std::pow(error.trace(), 2) / (d * error.squaredNorm()));
  const double hf = (((nu + 1) * d * gg) - 2) / (d * (nu - (d * gg)));
  const auto corrected_p = [&](double epsilon) { return f_upper_tail(f, epsilon * effect.df1, epsilon * effect.df2); };
  return Sphericity{.mauchly_w = std::exp(log_w),
                    .mauchly_p = mauchly_p(log_w, d, nu, static_cast<double>(fit.means.cols())),
                    .epsilon_gg = gg,
                    .epsilon_hf = hf,
                    .p_gg = corrected_p(gg),
                    .p_hf = corrected_p(std::min(1.0, hf))};
}

std::optional<double> share(double part, double rest) {
  return part + rest > 0 ? std::optional{part / (part + rest)} : std::nullopt;
}

double sum_of_squares_of(const AnovaTerm& between, const AnovaTerm& within, const Fit& fit) {
  const Matrix transposed = between.contrasts.transpose();
  const Matrix estimates = transposed * Matrix{fit.means * within.contrasts};
  const Matrix covariance = transposed * Matrix{between.contrasts.array().colwise() / fit.sizes.array()};
  const Matrix weighted = covariance.ldlt().solve(estimates);
  return fit.above_noise(estimates.cwiseProduct(weighted).sum());
}

/// Box's (1954) approximation, with no assumption of equal variances or of sphericity. With H = L (L'N⁻¹L)⁻¹ L', and
/// V_g the covariance matrix of group g's mean contrasts, chance gives the sum of squares a mean of m = Σ H_gg tr V_g.
/// F = SS / m has m² / ΣΣ H_gh² tr V_g V_h and m² / Σ (H_gg² tr V_g² / (n_g - 1)) degrees of freedom. For one group
/// this is Greenhouse and Geisser's correction, and for two groups with one value each it is Welch's test.
double separate_variances_p(double ss, const AnovaTerm& between, const Matrix& residuals, const Fit& fit) {
  const Index d = residuals.cols();
  const Index groups = fit.sizes.size();
  Matrix variances = Matrix::Zero(d * d, groups);  // Each V is a column.
  for (Index unit = 0; const Index group : fit.groups) {
    const Matrix row = residuals.row(unit++);
    Matrix::Map(variances.col(group).data(), d, d) += Matrix{Matrix{row.transpose()} * row};
  }
  const Eigen::VectorXd all = variances.rowwise().sum();
  const Matrix transposed = between.contrasts.transpose();
  const Matrix covariance = transposed * Matrix{between.contrasts.array().colwise() / fit.sizes.array()};
  const Matrix h = between.contrasts * Matrix{covariance.ldlt().solve(transposed)};
  double mean = 0;
  double of_error = 0;
  for (Index group = 0; group < groups; ++group) {
    const bool alone = fit.sizes(group) == 1;  // It has no variance of its own, and borrows that of all.
    const double df = alone ? fit.error_df : fit.sizes(group) - 1;
    if (alone) variances.col(group) = all;
    variances.col(group) /= df * fit.sizes(group);
    mean += h(group, group) * Matrix::Map(variances.col(group).data(), d, d).trace();
    of_error += std::pow(h(group, group), 2) * variances.col(group).squaredNorm() / df;
  }
  const double of_effect = h.cwiseAbs2().cwiseProduct(Matrix{Matrix{variances.transpose()} * variances}).sum();
  return f_upper_tail(ss / mean, mean * mean / of_effect, mean * mean / of_error);
}

/// `unmanipulated` is what generalised η² adds to the effect's own sum of squares.
Effect effect_of(const AnovaTerm& between, const AnovaTerm& within, const Fit& fit, double unmanipulated) {
  const Matrix residuals = fit.residuals * within.contrasts;
  const Matrix error = Matrix{residuals.transpose()} * residuals;
  const double ss = sum_of_squares_of(between, within, fit);
  const double error_ss = fit.above_noise(error.trace());

  Effect effect{.factors = between.factors,
                .n = static_cast<std::size_t>(residuals.rows()),
                .within_contrasts = static_cast<std::size_t>(error.rows()),
                .df1 = static_cast<double>(between.contrasts.cols() * within.contrasts.cols()),
                .df2 = fit.error_df * static_cast<double>(error.rows()),
                .sum_of_squares = ss,
                .eta2_partial = share(ss, error_ss),
                .eta2_generalized = share(ss, unmanipulated)};
  effect.factors.insert(effect.factors.end(), within.factors.begin(), within.factors.end());
  if (error_ss == 0) return effect;
  const double f = (ss / effect.df1) / (error_ss / effect.df2);
  effect.f = f;
  effect.p = f_upper_tail(f, effect.df1, effect.df2);
  effect.sphericity = sphericity_of(error, fit, f, effect);
  // F withstands unequal variances only for one contrast between groups of equal size.
  const bool needs_equal_variances = fit.sizes.minCoeff() < fit.sizes.maxCoeff() || between.contrasts.cols() > 1;
  if (needs_equal_variances || (error.rows() > 1 && !effect.sphericity)) {
    effect.check = {.by = by_separate_variances, .p = separate_variances_p(ss, between, residuals, fit)};
  }
  return effect;
}

/// "group = A, sex = f"
std::string group_name(const std::vector<Factor>& factors, std::size_t group) {
  std::vector<std::string> parts;
  std::size_t stride = cell_count(factors);
  for (const Factor& factor : factors) {
    stride /= factor.levels.size();
    parts.push_back(factor.name + " = " + factor.levels[group / stride % factor.levels.size()]);
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

constexpr std::string_view anova_in_r = R"r(
sphericity_columns <- function(fit, effects) {
  details <- if (!is.null(fit$Anova$idata)) summary(fit$Anova, multivariate = FALSE)
  column <- function(matrix, name) {
    if (NROW(matrix) == 0) NA else unclass(matrix)[match(effects, rownames(matrix)), name]
  }
  tests <- details$sphericity.tests
  corrections <- details$pval.adjustments
  data.frame(mauchly_w = column(tests, "Test statistic"), mauchly_p = column(tests, "p-value"),
             epsilon_gg = column(corrections, "GG eps"), p_gg = column(corrections, "Pr(>F[GG])"),
             epsilon_hf = column(corrections, "HF eps"), p_hf = column(corrections, "Pr(>F[HF])"), row.names = NULL)
}

anova_fit <- function(data, within, between) {
  afex::aov_ez("id", "y", with_plain_levels(data, c(within, between)), within = within, between = between, type = 3)
}

anova_contrasts <- function(data, within, between, compare) {
  if (is.null(compare)) return(list())
  layout <- cell_layout(data, within, between)
  by_own_variances <- function(weights) {
    weights <- matrix(weights, nrow = length(layout$n), byrow = TRUE)
    used <- rowSums(abs(weights)) > 0
    if (length(used) == 1 || any(layout$n[used] < 2)) return(NA)
    scores <- split(rowSums(layout$y * weights[layout$group, , drop = FALSE]), layout$group)[used]
    v <- vapply(scores, var, 1) / layout$n[used]
    2 * pt(-abs(sum(vapply(scores, mean, 1))) / sqrt(sum(v)), sum(v)^2 / sum(v^2 / (layout$n[used] - 1)))
  }
  fit <- anova_fit(data, within, between)
  contrast_tables(data[c(between, within)], compare, by_emmeans(fit, model = "multivariate"), by_own_variances)
}

anova_rows <- function(data, within, between, observed = NULL) {
  fit <- anova_fit(data, within, between)
  table <- anova(fit, correction = "none", es = c("pes", "ges"), observed = observed)
  rows <- data.frame(effect = rownames(table), n = nlevels(data$id), f = table$F, df1 = table$`num Df`,
                     df2 = table$`den Df`, p = table$`Pr(>F)`, eta2_generalized = table$ges,
                     sphericity_columns(fit, rownames(table)))
  rows$p_check <- mapply(separate_variances_p, rows$effect, !is.na(rows$p_gg),
                         MoreArgs = list(data, within, between), USE.NAMES = FALSE)
  epsilon <- ifelse(is.na(rows$epsilon_gg), 1, rows$epsilon_gg)
  contrasts <- rows$df2 / (rows$n - prod(vapply(data[between], nlevels, 1)))
  sizes <- Map(share, "eta2_partial", table$pes, epsilon * rows$df1, epsilon * rows$df2, epsilon * rows$n * contrasts)
  data.frame(rows, do.call(rbind, sizes), row.names = NULL)
}

anova_test <- function(data, within, between, observed, compare = NULL, ...) {
  c(list(anova = anova_rows(data, within, between, observed)), anova_contrasts(data, within, between, compare))
}
)r";

}  // namespace

Result<std::vector<Effect>> anova(const Sample& sample, const std::vector<std::string>& observed) {
  const Fit fit = fit_cell_means(sample);
  if (Index smallest = 0; fit.sizes.minCoeff(&smallest) == 0) {
    return Refusal{fmt::format("No participant has {}. An ANOVA needs someone in every combination of the groups.",
                               group_name(sample.between, static_cast<std::size_t>(smallest)))};
  }
  if (fit.error_df == 0) {
    return Refusal{
        "Each group has only one participant or team, which leaves no error term. Leave out a between factor."};
  }
  const std::vector<AnovaTerm> between_terms = terms_of(sample.between);
  const std::vector<AnovaTerm> within_terms = terms_of(sample.within);
  const auto is_observed = [&](const AnovaTerm& term) {
    return std::ranges::find_first_of(term.factors, observed) != term.factors.end();
  };
  const auto observed_part = [&](const AnovaTerm& between, const AnovaTerm& within) {
    return is_observed(between) || is_observed(within) ? sum_of_squares_of(between, within, fit) : 0;
  };
  // The strata's contrasts together are a rotation, so their errors add up to the residuals' sum of squares.
  const double all_errors = fit.above_noise(fit.residuals.squaredNorm());
  double all_observed = 0;
  for (const AnovaTerm& within : within_terms) {
    for (const AnovaTerm& between : between_terms) all_observed += observed_part(between, within);
  }
  std::vector<Effect> effects;
  for (const AnovaTerm& within : within_terms) {
    for (const AnovaTerm& between : between_terms) {
      if (between.factors.empty() && within.factors.empty()) continue;
      effects.push_back(effect_of(between, within, fit, all_errors + (all_observed - observed_part(between, within))));
    }
  }
  return effects;
}

Text kind_of_anova(const Usage& usage) {
  if (usage.within && usage.between) return "a mixed-design ANOVA";
  return usage.within ? "a repeated-measures ANOVA" : "a between-subjects ANOVA";
}

constinit const Test anova_test{
    .name = "anova",
    .designs = factorial_designs,
    .run = [](const Sample& sample, const Request& request) -> Result<Results> {
      return Results{.effects = *anova(sample, request.observed),
                     .contrasts = anova_contrasts(sample, request.compare, MeansScale::values)};
    },
    .method = kind_of_anova,
    .r = {.code = anova_in_r, .packages = "afex"},
    .options = "--compare --observed",
    .takes_all_factors = true,
    .plain_anova = true,
    .for_within = &t_test,
    .for_between = &t_test,
};

}  // namespace tandem::analysis
