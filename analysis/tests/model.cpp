#include "analysis/tests/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <set>

#include "analysis/models/generalised_model.hpp"
#include "analysis/models/jackknife.hpp"
#include "analysis/models/linear_model.hpp"
#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/statistics/contrasts.hpp"
#include "analysis/tests/model_in_r.hpp"

namespace tandem::analysis {
namespace {

/// A slider from 0 to 100 has this many.
constexpr std::size_t most_ordered_categories = 101;

std::optional<Refusal> unsuitable_model(const Request& request) {
  const Term columns = request.model.columns();
  if (!request.team.empty())
    return Refusal{
        fmt::format("--model takes its teams from the formula. Add (1 | {}) to it, in place of --team.", request.team)};
  if (std::ranges::count(columns, request.dv) > 0)
    return Refusal{fmt::format(R"("{}" is on both sides of the formula. Remove it from the right.)", request.dv)};
  for (const std::string& column : request.numeric) {
    const auto is_its_group = [&](const RandomTerm& term) { return std::ranges::count(term.group, column) > 0; };
    if (std::ranges::count(columns, column) == 0)
      return Refusal{
          fmt::format(R"("{}" is in --numeric, but is no predictor in the formula. Add it, or remove it.)", column)};
    if (std::ranges::any_of(request.model.random, is_its_group))
      return Refusal{fmt::format(R"("{}" names the groups of a random term. Remove it from --numeric.)", column)};
  }
  for (const RandomTerm& term : request.model.random) {
    if (request.family == ModelFamily::gaussian || term.slopes.empty()) continue;
    return Refusal{fmt::format(
        "--family takes random intercepts only, and no random slope. For a factor, write (1 | {0}) + (1 | {0}:{1}).",
        term_name(term.group), term_name(term.slopes.front()))};
  }
  return std::nullopt;
}

void require_values_of(ModelFamily family, const Frame& frame, const std::string& column) {
  const std::vector<double>& values = frame.numbers_of(column)->of_row;
  const auto require_all = [&](std::string_view what, const auto& suits) {
    const auto other = std::ranges::find_if_not(values, suits);
    if (other == values.end()) return;
    throw Refusal{
        fmt::format(R"(line {}: "{}" has {}, but the {} family takes {}. Correct it, or choose another family.)",
                    frame.lines[static_cast<std::size_t>(other - values.begin())], column, *other,
                    model_family_names.at(static_cast<std::size_t>(family)), what)};
  };
  if (family == ModelFamily::binomial)
    require_all("only 0 and 1", [](double value) { return value == 0 || value == 1; });
  if (family == ModelFamily::poisson)
    require_all("whole numbers from 0",
                [](double value) { return value >= 0 && value <= 1e12 && value == std::floor(value); });
  if (family == ModelFamily::ordinal &&
      std::set<double>{values.begin(), values.end()}.size() > most_ordered_categories) {
    throw Refusal{fmt::format(
        R"("{}" has over {} different values, which is too many for the ordinal family. Use a linear model.)", column,
        most_ordered_categories)};
  }
}

ModelFit linear_fit(const ModelData& data, const std::string& measure) {
  for (const Grouping& grouping : data.groupings) {
    if (grouping.groups * grouping.width() < data.y.size()) continue;
    throw Refusal{fmt::format(
        "The random term of {} has as many effects as there are rows, so it cannot be told from the residual. {}",
        grouping.name, grouping.width() > 1 ? "Remove its slopes." : "Remove it.")};
  }
  std::optional<ModelFit> fit = fit_linear_model(data);
  if (fit) return *std::move(fit);
  throw Refusal{fmt::format(
      R"(The formula leaves "{}" no residual variance, as when partners share each value, so the model has )"
      "no p. Keep one row for each value, or remove a term.",
      measure)};
}

GroupVariances variances_of(const Grouping& grouping, const Eigen::MatrixXd& root) {
  const Eigen::MatrixXd original = grouping.basis.to_original * root;
  GroupVariances found{
      .group = grouping.name, .groups = static_cast<std::size_t>(grouping.groups), .terms = grouping.effects};
  for (Eigen::Index term = 0; term < original.rows(); ++term) {
    found.variances.push_back(original.row(term).squaredNorm());
    for (Eigen::Index other = term + 1; other < original.rows(); ++other) {
      const double sizes = original.row(term).norm() * original.row(other).norm();
      found.correlations.push_back(
          sizes > 0 ? std::optional{std::clamp(original.row(term).dot(original.row(other)) / sizes, -1.0, 1.0)}
                    : std::nullopt);
    }
  }
  return found;
}

/// One model of a frame, from its fit to its contrasts.
class ModelAnalysis {
 public:
  ModelAnalysis(const Frame& frame, const Request& request)
      : frame_{&frame},
        request_{&request},
        coding_{frame, request.model.fixed},
        data_{model_data(frame, request.dv, request.model.random, coding_)},
        x_{coding_.matrix()},
        generalised_{request.family == ModelFamily::gaussian
                         ? std::nullopt
                         : std::make_optional<GeneralisedModel>(data_, request.family)},
        fit_{generalised_ ? generalised_->fit() : linear_fit(data_, request.dv)},
        jackknife_{data_, x_, fit_} {}

  Results results() const {
    Results results{.overall = Overall{.numbers = summary()}};
    for (std::size_t term = 0; term < coding_.terms().size(); ++term) results.effects.push_back(effect_of(term));
    for (const Compared& compared : request_->compare)
      std::ranges::move(contrasts_of(compared), std::back_inserter(results.contrasts));
    return results;
  }

 private:
  ModelSummary summary() const {
    ModelSummary summary{.formula = model_text(*request_),
                         .family = request_->family,
                         .n_obs = frame_->size(),
                         .deviance = fit_.deviance,
                         .residual_variance = fit_.residual_variance,
                         .singular = fit_.is_singular()};
    for (std::size_t term = 0; term < fit_.roots.size(); ++term)
      summary.random.push_back(variances_of(data_.groupings[term], fit_.roots[term]));
    if (fit_.residual_df && summary.random.empty()) {
      const Moments values{frame_->numbers_of(request_->dv)->of_row};
      summary.r2 = 1 - (fit_.residual_variance * *fit_.residual_df / values.sum_of_squares);
      summary.r2_adjusted = 1 - (fit_.residual_variance / values.variance());
    }
    return summary;
  }

  Term numbers_crossing(const Term& effect) const {
    Term numbers = request_->numeric;
    std::erase_if(numbers, [&](const std::string& number) {
      Term crossed = effect;
      crossed.push_back(number);
      return std::ranges::none_of(coding_.terms(),
                                  [&](const Term& term) { return std::ranges::is_permutation(term, crossed); });
    });
    return numbers;
  }

  /// Type III: with every other column kept.
  Effect effect_of(std::size_t term) const {
    const Eigen::MatrixXd contrasts = coding_.contrasts(term);
    Effect effect{.factors = coding_.terms()[term],
                  .n = frame_->size(),
                  .df1 = static_cast<double>(contrasts.cols()),
                  .of = {.test = "model", .modelled = true},
                  .check = jackknife_.check(contrasts),
                  .where_zero = numbers_crossing(coding_.terms()[term])};
    if (std::ranges::all_of(effect.factors,
                            [&](const std::string& column) { return frame_->numbers_of(column) != nullptr; }))
      effect.slope = fit_.estimate(contrasts);
    if (generalised_) {
      const Eigen::Index before = coding_.first_column(term);
      const Eigen::Index after = x_.cols() - before - contrasts.cols();
      Eigen::MatrixXd others(x_.rows(), before + after);
      others.leftCols(before) = x_.leftCols(before);
      others.rightCols(after) = x_.rightCols(after);
      effect.chi2 = generalised_->rise_with_only(others);
      effect.p = chi2_upper_tail(*effect.chi2, effect.df1);
      return effect;
    }
    const JointTest test = fit_.joint_test(contrasts);
    effect.f = test.f;
    effect.df2 = test.df2;
    effect.p = f_upper_tail(test.f, test.df1, test.df2);
    if (data_.groupings.empty()) effect.eta2_partial = test.f * test.df1 / ((test.f * test.df1) + test.df2);
    return effect;
  }

  std::vector<ContrastFamily> contrasts_of(const Compared& compared) const {
    using enum MeansScale;
    constexpr std::array scales{values, log_odds, log_rate, latent};  // By ModelFamily.
    std::vector<Factor> factors;
    for (const std::string& name : compared.all())
      factors.push_back({.name = name, .levels = frame_->labels_of(name)->names});
    return contrast_families(factors, compared, scales.at(static_cast<std::size_t>(request_->family)),
                             [&](const CellLevels& cell, const CellLevels* minus) {
                               Eigen::VectorXd weights = coding_.marginal_weights(cell);
                               if (minus == nullptr) return fit_.estimate(weights);
                               weights -= coding_.marginal_weights(*minus);
                               Estimate difference = fit_.estimate(weights);
                               difference.check = jackknife_.check(weights);
                               return difference;
                             });
  }

  const Frame* frame_;
  const Request* request_;
  Coding coding_;
  ModelData data_;
  Eigen::MatrixXd x_;
  std::optional<GeneralisedModel> generalised_;
  ModelFit fit_;
  Jackknife jackknife_;
};

Result<Results> fit_model(const Sample& sample, const Request& request) {
  require_values_of(request.family, sample.frame, request.dv);
  return ModelAnalysis{sample.frame, request}.results();
}

Text model_method(const Usage& usage) {
  const Request& request = *usage.request;
  return kind_of_model(request.family, !request.model.random.empty()) + " with the terms " +
         code(formula_text(request.model)) + ", with factors sum-coded and type III tests";
}

}  // namespace

std::vector<Compared> usual_contrasts(const Request& request) {
  std::vector<Compared> all;
  for (const Term& term : request.model.fixed) {
    if (std::ranges::find_first_of(term, request.numeric) != term.end()) continue;
    for (const std::string& factor : term)
      std::erase(all.emplace_back(Compared{.factors = {factor}, .by = term}).by, factor);
  }
  return all;
}

constinit const Test model_test{
    .name = "model",
    .designs = {[](std::size_t, std::size_t between) { return between == 0; },
                "its factors from the formula, and no --between"},
    .run = fit_model,
    .method = model_method,
    // The model is fitted by iteration, so two programs agree on it to fewer digits.
    .r = {.code = model_in_r, .packages = "car lme4 lmerTest", .tolerance = 1e-2},
    .options = "--model --numeric --family --compare",
    .of_rows = true,
    .takes_all_factors = true,
    .for_within = &describe_test,
    .for_between = &describe_test,
    .unsuitable = unsuitable_model,
};

}  // namespace tandem::analysis
