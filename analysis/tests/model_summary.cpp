#include <fmt/format.h>

#include <array>
#include <cmath>

#include "analysis/tests/model.hpp"
#include "analysis/words/apa.hpp"
#include "analysis/words/wording.hpp"
#include "support/text.hpp"

namespace tandem::analysis {
namespace {

std::string effect_name(const std::string& term) { return term == "intercept" ? "Intercept" : term; }

Grid random_effects_grid(const ModelSummary& model, const Wording& wording) {
  if (model.random.empty()) return {};
  Grid grid{.title = wording.measure + ": random effects",
            .header = {"Group", "Effect", "Groups", "Variance", italic("SD")},
            .groups = {{}},
            .label_columns = 2};
  std::vector<Grid::Row>& rows = grid.groups.front().rows;
  std::vector<std::string> correlations;
  for (const GroupVariances& one : model.random) {
    auto correlation = one.correlations.begin();
    for (std::size_t term = 0; term < one.terms.size(); ++term) {
      rows.push_back({one.group, effect_name(one.terms[term]), std::to_string(one.groups),
                      measured(one.variances[term]), measured(std::sqrt(one.variances[term]))});
      for (std::size_t other = term + 1; other < one.terms.size(); ++other) {
        correlations.push_back(fmt::format("{} and {} in {}, {}", one.terms[term], one.terms[other], one.group,
                                           proportion(*correlation++)));
      }
    }
  }
  if (model.family == ModelFamily::gaussian)
    rows.push_back(
        {"Residual", "", "", measured(model.residual_variance), measured(std::sqrt(model.residual_variance))});
  grid.note = model.family == ModelFamily::gaussian ? "Estimated by REML." : "On the scale of the link.";
  if (!correlations.empty()) grid.note += fmt::format(" Correlations: {}.", fmt::join(correlations, "; "));
  return grid;
}

Text fit_sentence(const ModelSummary& model) {
  if (model.singular) return "The fit is singular: a variance was estimated at 0, or a correlation at ±1.";
  if (model.family != ModelFamily::gaussian || !model.random.empty()) return {};
  return "The model’s " + italic("R") +
         fmt::format("² was {} ({} adjusted).", proportion(model.r2), proportion(model.r2_adjusted));
}

std::vector<Plot> slopes_plot(const Results& results, const Wording& wording, ModelFamily family) {
  EstimatesPlot::Group slopes;
  for (const Effect& effect : results.effects) {
    const std::optional<Interval> ci = effect.slope ? effect.slope->ci() : std::nullopt;
    if (ci)
      slopes.rows.push_back(
          {.label = wording.effect(effect), .value = effect.slope->value, .low = ci->low, .high = ci->high});
  }
  if (slopes.rows.empty()) return {};
  return {{.name = "slopes",
           .title = wording.measure + ": slopes",
           .note = "Each is the change for one unit of its predictor, with its 95% interval.",
           .content = EstimatesPlot{
               .axis = "Change in " + (family == ModelFamily::gaussian ? wording.measure : link_name(family)),
               .groups = {slopes},
               .references = {0}}}};
}

}  // namespace

std::string link_name(ModelFamily family) {
  return family == ModelFamily::gaussian ? "" : family == ModelFamily::poisson ? "log rate" : "log odds";
}

std::string kind_of_model(ModelFamily family, bool mixed) {
  if (family == ModelFamily::gaussian)
    return mixed ? "a linear mixed model (REML, Satterthwaite’s degrees of freedom)" : "a linear model";
  constexpr std::array names{"", "a logistic", "a Poisson", "a cumulative logit"};  // By ModelFamily.
  return fmt::format("{} {}likelihood-ratio tests)", names.at(static_cast<std::size_t>(family)),
                     mixed ? "mixed model (Laplace’s approximation, " : "model (");
}

std::vector<ResultRow> ModelSummary::rows(const Overall&) const {
  ResultRow fit{{"test", "model_fit"}, {"n_obs", n_obs}};
  if (family != ModelFamily::gaussian) {
    fit.push_back({"log_likelihood", -deviance / 2});
  } else if (random.empty()) {
    fit.insert(fit.end(), {{"var_residual", residual_variance}, {"r2", r2}, {"r2_adjusted", r2_adjusted}});
  } else {
    fit.insert(fit.end(), {{"var_residual", residual_variance}, {"reml", deviance}});
  }
  if (!random.empty()) fit.push_back({"singular", static_cast<std::size_t>(singular)});
  std::vector<ResultRow> all{fit};
  for (const GroupVariances& one : random) {
    auto correlation = one.correlations.begin();
    for (std::size_t term = 0; term < one.terms.size(); ++term) {
      all.push_back(
          {{"test", "variance"}, {"group", one.group}, {"term", one.terms[term]}, {"variance", one.variances[term]}});
      for (std::size_t other = term + 1; other < one.terms.size(); ++other) {
        all.push_back({{"test", "random_correlation"},
                       {"group", one.group},
                       {"a", one.terms[term]},
                       {"b", one.terms[other]},
                       {"r", *correlation++}});
      }
    }
  }
  return all;
}

OverallWords ModelSummary::words(const Results& results, const Wording& wording) const {
  return {.afterword = fit_sentence(*this),
          .grid = random_effects_grid(*this, wording),
          .opening = fmt::format("{} was analysed by {} of {}: ", wording.measure,
                                 kind_of_model(family, !random.empty()), counted(n_obs, "value")) +
                     code(formula) + ".",
          .plots = slopes_plot(results, wording, family)};
}

}  // namespace tandem::analysis
