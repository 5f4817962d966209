#include "harness/results/report/run_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/results/report/capped_time.hpp"
#include "harness/results/report/design.hpp"
#include "harness/results/report/like_parts.hpp"
#include "harness/results/report/occasions.hpp"
#include "harness/results/report/plan_record.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "reports/report_folder.hpp"

namespace tandem::results {
namespace {

using analysis::Request;
using reports::MeasureFindings;
using reports::Role;

Request request_about(const std::string& column, bool by_team) {
  return {.id = "participant", .dv = column, .team = by_team ? "team" : ""};
}

std::string preface_of(const Study& study, const Measure& measure, const std::optional<ScoreColumn>& column) {
  if (const std::vector<std::string> others = not_asked_in(study, column); !others.empty()) {
    return fmt::format("This is not asked in {}.", reports::listed(others));
  }
  if (measure.id == "correctness") return "This is the share of its task’s checks that the work passed.";
  return {};
}

std::string activity_preface(const Study& study, const ScoreColumn& column) {
  const std::vector<std::string> others = not_asked_in(study, column);
  return fmt::format("From the log, for each person: {}{}", column.meaning,
                     others.empty() ? "" : fmt::format(" It has no value in {}.", reports::listed(others)));
}

std::optional<analysis::Interval> range_of(const Item* item) {
  if (item == nullptr || !item->type->rated) return std::nullopt;
  return analysis::Interval{.low = item->min, .high = item->max};
}

/// An item's label is by default its wording, which must not run into the sentence around it.
std::string name_in_prose(const std::string& label) {
  if (label.ends_with('.')) return "“" + label.substr(0, label.size() - 1) + "”";
  return label.ends_with('?') || label.ends_with('!') ? "“" + label + "”" : label;
}

/// The model's factor is the order of conditions and of tasks together.
std::string order_in_words(const Study& study) {
  const Order& first = study.orders.front();
  const auto shares_its_conditions = [&](const Order& other) {
    return std::ranges::equal(first.trials, other.trials, {}, &Trial::condition, &Trial::condition);
  };
  if (std::ranges::count_if(study.orders, shares_its_conditions) == 1) return "Order";
  return fmt::format("Order, with a level for each of the {} pairings of an order of conditions with one of tasks,",
                     study.orders.size());
}

/// Analyses measures under one version of the study.
struct Planner {
  const Evidence& evidence;
  const Study& study;
  std::vector<std::string> excluded;

  const analysis::Table& table_of(const MeasureFindings& one) const { return evidence.table_of(study, one.id); }

  bool two_teams_in_each_order(const MeasureFindings& one) const {
    Request request = request_about(one.id, true);
    request.test = &analysis::anova_test;
    request.where = one.design.where;
    request.between = {"order"};
    for (const reports::Variable& factor : one.design.factors) request.within.push_back(factor.id);
    const auto sample =
        reports::sample_of(table_of(one), {.request = request, .excluded = excluded, .averaged = study.repeats > 1});
    if (!sample) return false;
    std::vector<int> teams(std::max(study.orders.size(), cell_count(sample->between)));
    for (const analysis::Unit& unit : sample->units) ++teams[unit.group];
    return std::ranges::min(teams) >= 2;
  }

  /// Whether Order joins the model, whatever the unit: with one team in an order, Order would be that team.
  std::pair<bool, std::string> order_and_why(const MeasureFindings& one) const {
    if (!one.test->plain_anova || !study.plan.order_as_factor || study.orders.size() < 2 ||
        one.design.factors.front().between || &table_of(one) != &evidence.scores) {
      return {};
    }
    if (std::ranges::any_of(study.factors, &Factor::between)) {
      return {false, "Order was not a factor, because each group had orders of its own."};
    }
    const std::string_view teams = study.team_size > 1 ? "teams" : "participants";
    if (two_teams_in_each_order(one)) {
      return {true, fmt::format("{} was a between factor of each ANOVA that had two or more {} at every level of it.",
                                order_in_words(study), teams)};
    }
    return {false, fmt::format("{} was left out of each ANOVA that had fewer than two {} at some level of it.",
                               order_in_words(study), teams)};
  }

  void run_tests(MeasureFindings& one, PlannedAdjustment adjust) const {
    const analysis::Table& scores = table_of(one);
    const bool of_trials = &scores == &evidence.scores;
    if (of_trials && distinct(scores, "condition") == distinct(scores, "condition", one.design.where))
      one.design.where.clear();
    if (one.design.factors.front().levels.size() < 2) one.test = &analysis::describe_test;
    reports::Inquiry inquiry{.request = request_about(one.id, true),
                             .design = one.design,
                             .wording = conventions_of(study.plan),
                             .excluded = excluded,
                             .unit = one.unit,
                             .averaged = study.repeats > 1,
                             .table = of_trials ? "" : reports::occasions_file};
    inquiry.request.test = one.test;
    inquiry.request.adjust = adjustment_of(adjust);
    inquiry.wording.measure = one.label + (one.limits.empty() ? "" : " (capped)");
    inquiry.wording.factors["order"] = "Order";
    auto [with_order, why] = order_and_why(one);
    if (with_order) inquiry.request.between = {"order"};
    one.model = std::move(why);
    if (study.team_size > 1 && (one.test != &analysis::describe_test || one.role == Role::primary || one.share)) {
      one.by_unit.push_back(investigate(scores, inquiry));
    }
    inquiry.request.team.clear();
    if (!one.test->of_members) one.by_unit.push_back(investigate(scores, inquiry));
  }

  /// Over every condition that gives the measure a value, and not yet tested.
  MeasureFindings outline(const Measure& measure, Role role) const {
    const std::optional<ScoreColumn> column = column_called(study, measure.id);
    const bool from_log = !column || column->questionnaire.empty();
    MeasureFindings one{
        .id = measure.id,
        .label = name_in_prose(measure.label) + (role == Role::exploratory ? " (exploratory)" : ""),
        .unit = from_log && measure.id.find("seconds") != std::string::npos ? "s" : "",
        .share = measure.id == trial_column(study, "finished") && study.repeats == 1,
        .role = role,
        .test = *analysis::test_named(measure.test),
        .design = is_by_occasion(column) ? design_by_occasion(study, column.value()) : design_of(study, column),
        .preface = column && from_log ? activity_preface(study, *column) : preface_of(study, measure, column)};
    if (is_completion_time(study, measure.id)) one.limits = limits_in(study, evidence.scores);
    if (!from_log) one.range = range_of(study.questionnaires.at(column->questionnaire).find(column->item));
    return one;
  }

  /// A total is compared only where it has the same parts. Its test over all conditions is then supplementary.
  void add(Findings& findings, const Measure& measure, Role role) const {
    MeasureFindings one = outline(measure, role);
    const std::optional<UnlikeParts> unlike = unlike_parts(study, measure.id);
    if (!unlike) {
      run_tests(findings.emplace_back(std::move(one)), measure.adjust);
      return;
    }
    MeasureFindings whole = one;
    whole.role = Role::supplementary;
    whole.label += " in all conditions";
    whole.preface = unlike->cause;
    one.preface.clear();
    one.caveat = unlike->consequence;
    if (unlike->compared) {
      one.design = is_by_occasion(unlike->compared) ? design_by_occasion(study, *unlike->compared)
                                                    : design_of(study, unlike->compared);
    } else {
      one.test = &analysis::describe_test;
    }
    run_tests(findings.emplace_back(std::move(one)), measure.adjust);
    if (whole.test != &analysis::describe_test) run_tests(findings.emplace_back(std::move(whole)), measure.adjust);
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
  return reports::investigate(
      evidence.table_of(*evidence.study, column),
      {.request = request_about(column, by_team), .design = design, .averaged = evidence.study->repeats > 1});
}

Findings run_plan(const Evidence& evidence) {
  const Study& study = *evidence.study;
  std::vector<Measure> measures = study.plan.measures;
  add_totals_of_like_parts(study, measures);
  add_share_finished(study, evidence.scores, measures);

  Findings findings;
  const Planner planned{.evidence = evidence, .study = study};
  for (const Measure& measure : measures)
    planned.add(findings, measure, measure.primary ? Role::primary : Role::secondary);
  correct_across(findings, Role::primary, adjustment_of(study.plan.across_primary));
  correct_across(findings, Role::secondary, adjustment_of(study.plan.across_secondary));
  explain_caps(study, evidence.scores, findings);

  const Planner later{.evidence = evidence, .study = *evidence.latest, .excluded = evidence.excluded_later};
  for (const Measure& measure : exploratory_measures(study, *evidence.latest)) {
    later.add(findings, measure, Role::exploratory);
  }
  return findings;
}

}  // namespace tandem::results
