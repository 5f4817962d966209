#include "harness/results/report/planned_request.hpp"

#include <algorithm>

#include "analysis/tests/mixed_model.hpp"
#include "harness/study/measures/plan_columns.hpp"

namespace tandem {
namespace {

analysis::Request with_options(analysis::Request request, const TestOptions& options) {
  for (const std::string& compared : options.compare) request.compare.push_back(*parse_compared(compared));
  if (!options.model.empty()) request.model = *parse_formula(options.model);
  request.numeric = options.numeric;
  request.family = options.family;
  request.against = options.against;
  request.equivalence = options.equivalence;
  request.bayes = options.bayes;
  request.with = options.with;
  request.method = options.method;
  return request;
}

/// A model allows for when and on what people worked, and for covariates. Those are findings only if it has no others.
std::function<bool(const Term&)> nuisances_of(const analysis::Request& request) {
  auto is_nuisance = [numeric = request.numeric](const Term& effect) {
    const Term of_schedule{"order", "position", "task", "repeat"};
    return std::ranges::find_first_of(effect, of_schedule) != effect.end() ||
           std::ranges::all_of(effect, [&](const std::string& name) { return std::ranges::count(numeric, name) > 0; });
  };
  if (std::ranges::all_of(request.model.fixed, is_nuisance)) return {};
  return is_nuisance;
}

void add_labels(reports::Wording& wording, const std::vector<PlanColumn>& columns,
                const std::vector<Level>& categories) {
  for (const PlanColumn& column : columns) {
    wording.factors[column.name] = name_in_prose(column.label);
    for (const Level& level : column.levels) wording.levels_by_factor[column.name][level.id] = level.label;
  }
  for (const Level& category : categories) wording.levels[category.id] = category.label;
}

}  // namespace

std::string name_in_prose(const std::string& label) {
  if (label.ends_with('.')) return "“" + label.substr(0, label.size() - 1) + "”";
  return label.ends_with('?') || label.ends_with('!') ? "“" + label + "”" : label;
}

analysis::Adjustment adjustment_of(PlannedAdjustment planned) {
  return *analysis::adjustment_named(planned_adjustment_names.at(static_cast<std::size_t>(planned)));
}

reports::Wording conventions_of(const Plan& plan) {
  reports::Wording wording{.alpha = plan.alpha};
  if (plan.sphericity == SphericityRule::huynh_feldt) wording.correction = reports::Correction::huynh_feldt;
  if (plan.sphericity == SphericityRule::none) wording.correction = reports::Correction::none;
  return wording;
}

reports::Inquiry inquiry_about(const Study& study, const Measure& measure, const reports::MeasureFindings& one) {
  reports::Inquiry inquiry{.request = {.id = "participant", .dv = one.id, .team = "team", .test = one.test},
                           .design = one.design,
                           .wording = conventions_of(study.plan),
                           .unit = one.unit,
                           .averaged = study.repeats > 1};
  inquiry.wording.measure = one.label + (one.limits.empty() ? "" : " (capped)");
  inquiry.wording.factors["order"] = "Order";
  if (one.test == &analysis::describe_test) return inquiry;
  analysis::Request& request = inquiry.request = with_options(inquiry.request, measure.options);
  request.adjust = adjustment_of(measure.adjust);

  analysis::Request whole = request;
  for (const reports::Variable& factor : one.design.factors) {
    if (factor.levels.size() > 1) (factor.between ? whole.between : whole.within).push_back(factor.id);
  }
  if (is_team_model(whole) && !whole.within.empty() && study.plan.edition != Edition::first) {
    request = as_team_model(whole);
    request.team = whole.team;
    inquiry.model_of_means = true;
  }
  if (!request.test->of_rows) return inquiry;
  const std::vector<PlanColumn> beside = columns_beside(study, one.id);
  add_labels(inquiry.wording, beside, categories_of(study, one.id));
  inquiry.is_nuisance = nuisances_of(request);
  if (request.test == &analysis::chi2_test) request.between = whole.between;
  // What varies from trial to trial is correlated within each team. Otherwise each team has one point.
  const auto other = std::ranges::find(beside, request.with, &PlanColumn::name);
  if (other != beside.end() && other->per_trial) request.within = {"position"};
  return inquiry;
}

}  // namespace tandem
