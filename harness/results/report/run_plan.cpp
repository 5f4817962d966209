#include "harness/results/report/run_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/gather.hpp"
#include "harness/results/report/design.hpp"
#include "harness/results/report/plan_record.hpp"
#include "harness/study/activity_columns.hpp"

namespace tandem::results {
namespace {

using analysis::Request;
using analysis::Test;
using reports::MeasureFindings;
using reports::Role;

Request request_about(const std::string& column, bool by_team) {
  return {.id = "participant", .dv = column, .team = by_team ? "team" : ""};
}

void add_scale_without_zeros(const Study& study, const Scale& scale, std::vector<Measure>& measures) {
  for (const Dimension& dimension : scale.dimensions) {
    const auto whole = std::ranges::find(measures, scale.id, &Measure::id);
    const auto part = column_called(study, dimension_column(scale, dimension, "score"));
    const auto without = column_called(study, without_column(scale, dimension));
    if (whole == measures.end() || !without || not_asked_in(study, part).empty()) continue;
    if (std::ranges::count(measures, without->name, &Measure::id) > 0) continue;
    measures.insert(whole + 1,
                    {.id = without->name, .label = without->label, .test = whole->test, .adjust = whole->adjust});
  }
}

std::string preface_of(const Study& study, const Measure& measure, const std::optional<ScoreColumn>& column) {
  if (const std::vector<std::string> others = not_asked_in(study, column); !others.empty()) {
    return fmt::format("This is not asked in {}, so only the other conditions are compared.", reports::listed(others));
  }
  if (measure.id == "correctness") return "This is the share of its task’s checks that a tree passed.";
  if (column || !measure.id.starts_with("seconds")) return {};
  return study.plan.exclude.timeout ? "Times are in seconds." : "Times are in seconds. A timeout counts at the limit.";
}

std::string activity_preface(const Study& study, const ScoreColumn& column) {
  const std::vector<std::string> others = not_asked_in(study, column);
  return fmt::format("From the log, for each person: {}{}", column.meaning,
                     others.empty() ? "" : fmt::format(" It has no value in {}.", reports::listed(others)));
}

/// Analyses measures under one version of the study.
struct Planner {
  const analysis::Table& scores;
  const Study& study;
  std::vector<std::string> excluded;

  bool two_units_in_each_order(const MeasureFindings& one, bool by_team) const {
    Request request = request_about(one.id, by_team);
    request.test = Test::anova;
    request.where = one.design.where;
    request.between = {"order"};
    for (const reports::Variable& factor : one.design.factors) request.within.push_back(factor.id);
    const auto sample = gather(scores, request);
    if (!sample) return false;
    std::vector<int> units(std::max(study.orders.size(), cell_count(sample->between)));
    for (const analysis::Unit& unit : sample->units) ++units[unit.group];
    return std::ranges::min(units) >= 2;
  }

  /// Puts Order in the model if the plan asks and the data allow. Returns what a reader should know of that.
  std::string add_order(Request& request, const MeasureFindings& one) const {
    if (one.test != Test::anova || !study.plan.order_as_factor || study.orders.size() < 2 ||
        one.design.factors.front().between) {
      return {};
    }
    if (std::ranges::any_of(study.factors, &Factor::between)) {
      return "Order is left out of the model, because each group has orders of its own.";
    }
    const bool by_team = !request.team.empty();
    if (!two_units_in_each_order(one, by_team)) {
      return fmt::format("Order is left out of the model, because some order has fewer than two {}.",
                         by_team ? "teams" : "participants");
    }
    request.between = {"order"};
    if (two_units_in_each_order(one, true)) return {};
    return "Some order has only one team, so an effect of Order may be no more than a difference between teams.";
  }

  reports::Finding finding_of(const MeasureFindings& one, PlannedAdjustment adjust, bool by_team) const {
    reports::Inquiry inquiry{.request = request_about(one.id, by_team),
                             .design = one.design,
                             .wording = conventions_of(study.plan),
                             .excluded = excluded};
    inquiry.request.test = one.test;
    inquiry.request.adjust = adjustment_of(adjust);
    inquiry.wording.measure = one.label;
    inquiry.wording.factors["order"] = "Order";
    const std::string remark = add_order(inquiry.request, one);
    reports::Finding finding = investigate(scores, std::move(inquiry));
    if (!remark.empty() && !finding.headlines.empty()) finding.remarks.insert(finding.remarks.begin(), remark);
    return finding;
  }

  MeasureFindings analyse(const Measure& measure, Role role) const {
    const std::optional<ScoreColumn> column = column_called(study, measure.id);
    const bool from_log = !column || column->questionnaire.empty();
    MeasureFindings one{
        .id = measure.id,
        .label = measure.label,
        .unit = from_log && measure.id.find("seconds") != std::string::npos ? "s" : "",
        .role = role,
        .test = *analysis::test_named(planned_test_names.at(static_cast<std::size_t>(measure.test))),
        .design = design_of(study, column),
        .preface = column && from_log ? activity_preface(study, *column) : preface_of(study, measure, column)};
    if (distinct(scores, "condition") == distinct(scores, "condition", one.design.where)) one.design.where.clear();
    if (one.design.factors.front().levels.size() < 2) one.test = Test::describe;
    if (study.team_size > 1 && one.test != Test::describe) one.by_unit.push_back(finding_of(one, measure.adjust, true));
    if (one.test != Test::mixed) one.by_unit.push_back(finding_of(one, measure.adjust, false));
    return one;
  }
};

}  // namespace

analysis::Adjustment adjustment_of(PlannedAdjustment planned) {
  return *analysis::adjustment_named(planned_adjustment_names.at(static_cast<std::size_t>(planned)));
}

reports::Wording conventions_of(const Plan& plan) {
  reports::Wording wording{.alpha = plan.alpha};
  if (plan.sphericity == SphericityRule::huynh_feldt) wording.correction = reports::Correction::huynh_feldt;
  if (plan.sphericity == SphericityRule::none) wording.correction = reports::Correction::none;
  return wording;
}

reports::Finding described(const Evidence& evidence, const std::string& column, const reports::Design& design,
                           bool by_team) {
  return reports::investigate(evidence.scores, {.request = request_about(column, by_team), .design = design});
}

Findings run_plan(const Evidence& evidence) {
  const Study& study = *evidence.study;
  std::vector<Measure> measures = study.plan.measures;
  for (const auto& [id, questionnaire] : study.questionnaires) {
    for (const Scale& scale : questionnaire.scales) add_scale_without_zeros(study, scale, measures);
  }

  Findings findings;
  const Planner planned{.scores = evidence.scores, .study = study};
  for (const Measure& measure : measures) {
    findings.push_back(planned.analyse(measure, measure.primary ? Role::primary : Role::secondary));
  }
  correct_across_primary(findings, adjustment_of(study.plan.across_primary));

  const Planner later{.scores = evidence.scores, .study = *evidence.latest, .excluded = evidence.excluded_later};
  for (const Measure& measure : exploratory_measures(study, *evidence.latest)) {
    findings.push_back(later.analyse(measure, Role::exploratory));
  }
  return findings;
}

}  // namespace tandem::results
