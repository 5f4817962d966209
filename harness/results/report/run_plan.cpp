#include "harness/results/report/run_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "analysis/table/lookup.hpp"
#include "harness/results/report/capped_time.hpp"
#include "harness/results/report/design.hpp"
#include "harness/results/report/like_parts.hpp"
#include "harness/results/report/occasions.hpp"
#include "harness/results/report/plan_record.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "harness/study/measures/plan_columns.hpp"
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
  return fmt::format(
      "{}{}", column.judged ? "This is the judges’ mean rating." : "From the log, for each person: " + column.meaning,
      others.empty() ? "" : fmt::format(" It has no value in {}.", reports::listed(others)));
}

std::optional<analysis::Interval> range_of(const Item* item) {
  if (item == nullptr || !item->type->rated) return std::nullopt;
  return analysis::Interval{.low = item->min, .high = item->max};
}

/// Of a sum or a mean of ratings.
std::optional<analysis::Interval> range_of(const Questionnaire& questionnaire, const Scale& scale) {
  if (scale.rule == ScaleRule::weighted) return std::nullopt;
  analysis::Interval sum{.low = 0, .high = 0};
  for (const std::string& id : scale.items) {
    const std::optional<analysis::Interval> own = range_of(questionnaire.find(id));
    if (!own) return std::nullopt;
    sum = {.low = sum.low + own->low, .high = sum.high + own->high};
  }
  const double divisor = scale.rule == ScaleRule::mean ? static_cast<double>(scale.items.size()) : 1;
  const auto score = [&](double total) { return (total / divisor * scale.multiplier) + scale.offset; };
  const auto [low, high] = std::minmax({score(sum.low), score(sum.high)});
  return analysis::Interval{.low = low, .high = high};
}

/// Of a column that participants' or judges' answers give.
std::optional<analysis::Interval> range_of(const Study& study, const ScoreColumn& column) {
  const Questionnaire& questionnaire =
      column.judged ? *study.judges_questionnaire() : study.questionnaires.at(column.questionnaire);
  const auto scale = std::ranges::find(questionnaire.scales, column.judged ? column.name : column.stem, &Scale::id);
  if (scale != questionnaire.scales.end()) return range_of(questionnaire, *scale);
  return range_of(questionnaire.find(column.judged ? column.name : column.item));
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
        one.design.factors.front().between || is_by_occasion(column_called(study, one.id))) {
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

  /// Partners' rows would be copies of one another.
  std::vector<std::string> all_but_one_of_each_team() const {
    const analysis::Table& scores = evidence.scores;
    std::map<std::string_view, std::string_view> kept;
    std::set<std::string> others{excluded.begin(), excluded.end()};
    for (std::size_t row = 0; row < scores.row_count(); ++row) {
      const std::string_view id = scores.cell(row, column_named(scores, "participant"));
      if (kept.try_emplace(scores.cell(row, column_named(scores, "team")), id).first->second != id) others.emplace(id);
    }
    return {others.begin(), others.end()};
  }

  PlannedTest planned(MeasureFindings one, const Measure& measure) const {
    const bool of_trials = !is_by_occasion(column_called(study, one.id));
    if (of_trials && distinct(evidence.scores, "condition") == distinct(evidence.scores, "condition", one.design.where))
      one.design.where.clear();
    if (one.design.factors.front().levels.size() < 2 && measure.compares_conditions())
      one.test = &analysis::describe_test;
    reports::Inquiry inquiry = inquiry_about(study, measure, one);
    one.test = inquiry.request.test;
    one.request = inquiry.request;
    inquiry.excluded = is_model_of_teams(study, measure) ? all_but_one_of_each_team() : excluded;
    inquiry.table = of_trials ? "" : reports::occasions_file;
    auto [with_order, why] = order_and_why(one);
    if (with_order) inquiry.request.between = {"order"};
    one.model = std::move(why);
    return {.measure = std::move(one), .inquiry = std::move(inquiry)};
  }

  void run(Findings& findings, PlannedTest test) const {
    auto& [one, inquiry] = test;
    const analysis::Table& scores = table_of(one);
    one.repetition = static_cast<std::size_t>(std::ranges::count_if(findings, [&](const MeasureFindings& earlier) {
      return earlier.id == one.id && earlier.decides() == one.decides();
    }));
    if (one.test->of_rows ||
        (study.team_size > 1 && (one.test != &analysis::describe_test || one.role == Role::primary || one.share))) {
      one.by_unit.push_back(investigate(scores, inquiry));
      if (study.team_size == 1) one.by_unit.back().wording.unit = "participant";
    }
    inquiry.request.team.clear();
    if (!one.test->of_members && !one.test->of_rows) one.by_unit.push_back(investigate(scores, inquiry));
    findings.push_back(std::move(one));
  }

  /// Over every condition that gives the measure a value, and not yet tested.
  MeasureFindings outline(const Measure& measure, Role role) const {
    const std::optional<ScoreColumn> column = column_called(study, measure.id);
    const bool from_log = !column || column->questionnaire.empty();
    MeasureFindings one{
        .id = measure.id,
        .label = name_in_prose(measure.label) + (role == Role::exploratory ? " (exploratory)" : ""),
        .unit = from_log && !(column && column->judged) && measure.id.find("seconds") != std::string::npos ? "s" : "",
        .share = measure.id == trial_column(study, "finished") && study.repeats == 1,
        .role = role,
        .test = *analysis::test_named(measure.test),
        .design = is_by_occasion(column) ? design_by_occasion(study, column.value()) : design_of(study, column),
        .preface = column && from_log ? activity_preface(study, *column) : preface_of(study, measure, column)};
    if (is_completion_time(study, measure.id)) one.limits = limits_in(study, evidence.scores);
    if (column && (!from_log || column->judged)) one.range = range_of(study, *column);
    return one;
  }

  /// A total is compared only where it has the same parts. Its test over all conditions is then supplementary.
  std::vector<PlannedTest> tests_of(const Measure& measure, Role role) const {
    MeasureFindings one = outline(measure, role);
    const std::optional<UnlikeParts> unlike = unlike_parts(study, measure.id);
    if (!unlike || measure.options.against) return {planned(std::move(one), measure)};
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
    std::vector<PlannedTest> tests{planned(std::move(one), measure)};
    if (whole.test != &analysis::describe_test && measure.options.with.empty())
      tests.push_back(planned(std::move(whole), measure));
    return tests;
  }

  void add(Findings& findings, const Measure& measure, Role role) const {
    for (PlannedTest& test : tests_of(measure, role)) run(findings, std::move(test));
  }
};

}  // namespace

reports::Finding described(const Evidence& evidence, const std::string& column, const reports::Design& design,
                           bool by_team) {
  return reports::investigate(
      evidence.table_of(*evidence.study, column),
      {.request = request_about(column, by_team), .design = design, .averaged = evidence.study->repeats > 1});
}

std::vector<PlannedTest> primary_tests(const Evidence& evidence) {
  const Planner planner{.evidence = evidence, .study = *evidence.study};
  std::vector<Measure> measures = planner.study.plan.measures;
  add_totals_of_like_parts(planner.study, measures);
  std::vector<PlannedTest> tests;
  for (const Measure& measure : measures) {
    if (measure.primary) tests.push_back(std::move(planner.tests_of(measure, Role::primary).front()));
  }
  return tests;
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
