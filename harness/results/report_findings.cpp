#include "harness/results/report_findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/adjust.hpp"
#include "analysis/analyze.hpp"
#include "analysis/describe.hpp"

namespace tandem::results {
namespace {

using analysis::Request;
using analysis::Results;
using analysis::Test;

reports::Correction correction_of(SphericityRule rule) {
  if (rule == SphericityRule::none) return reports::Correction::none;
  return rule == SphericityRule::huynh_feldt ? reports::Correction::huynh_feldt
                                             : reports::Correction::greenhouse_geisser;
}

/// Such a measure, as correctness is when every tree passes, lacks no data: there is nothing to test.
bool never_varies(const analysis::Table& scores, const std::string& name) {
  const std::size_t column = column_named(scores, name);
  std::set<std::string_view> values;
  for (const std::size_t row : rows_passing(scores, {})) values.insert(scores.cell(row, column));
  return values.size() == 1 && !values.begin()->empty();
}

std::optional<ScoreColumn> column_called(const std::vector<ScoreColumn>& columns, const std::string& name) {
  const auto found = std::ranges::find(columns, name, &ScoreColumn::name);
  return found == columns.end() ? std::nullopt : std::optional{*found};
}

void add_scale_without_zeros(const Study& study, const std::vector<ScoreColumn>& columns, const Scale& scale,
                             std::vector<Measure>& measures) {
  for (const Dimension& dimension : scale.dimensions) {
    const auto whole = std::ranges::find(measures, scale.id, &Measure::id);
    const auto part = column_called(columns, dimension_column(scale, dimension, "score"));
    const auto without = column_called(columns, without_column(scale, dimension));
    if (whole == measures.end() || !without || design_of(study, part).left_out.empty()) continue;
    if (std::ranges::count(measures, without->name, &Measure::id) > 0) continue;
    measures.insert(whole + 1,
                    {.id = without->name, .label = without->label, .test = whole->test, .adjust = whole->adjust});
  }
}

/// Analyses one measure with one unit.
class Analyst {
 public:
  Analyst(const Study& study, const analysis::Table& scores, const MeasureFindings& subject, bool by_team,
          std::vector<Analysis>& record)
      : study_{&study}, scores_{&scores}, measure_{&subject.measure}, design_{&subject.design}, record_{&record} {
    finding_.by_team = by_team;
    finding_.wording = {.measure = measure_->label,
                        .unit = by_team ? "team" : "participant",
                        .factors = {{"order", "Order"}},
                        .alpha = study.plan.alpha,
                        .correction = correction_of(study.plan.sphericity),
                        .adjust = adjustment_of(measure_->adjust)};
    for (const Factor& factor : design_->factors) finding_.wording.factors[factor.id] = factor.label;
  }

  Finding find() && {
    const bool tested = measure_->test != PlannedTest::describe;
    if (measure_->test == PlannedTest::anova) run_anova();
    for (const Slice& slice : tested ? design_->slices() : design_->cells()) {
      SliceFinding& found = finding_.slices.emplace_back(describe(slice));
      if (tested) compare(found);
    }
    return std::move(finding_);
  }

 private:
  Request request_for(Test test, const std::vector<Factor>& factors, const std::vector<analysis::Filter>& where) const {
    Request request{
        .id = "participant", .dv = measure_->id, .team = finding_.by_team ? "team" : "", .where = where, .test = test};
    for (const Factor& factor : factors) (factor.between ? request.between : request.within).push_back(factor.id);
    if (test == Test::t || test == Test::friedman) request.adjust = finding_.wording.adjust;
    return request;
  }

  void remark(const std::string& sentence) {
    if (std::ranges::count(finding_.remarks, sentence) == 0) finding_.remarks.push_back(sentence);
  }

  Result<Results> record(const Result<analysis::Sample>& sample, const Request& request) {
    if (!sample) return sample.refusal();
    auto results = analyze(*sample, request);
    if (results) record_->push_back({.request = request, .results = *results});
    return results;
  }

  /// Empty, with a remark, if the test cannot be run.
  Results run(const Request& request) {
    const auto sample = gather(*scores_, request);
    if (sample && !sample->dropped.empty()) {
      remark(fmt::format("Left out for a missing value: {}.", reports::listed(sample->dropped)));
    }
    const auto results = record(sample, request);
    const char* lead = never_varies(*scores_, request.dv) ? "" : "The test cannot be computed yet. ";
    if (!results) remark(lead + std::string{results.refusal().what()});
    return results ? *results : Results{};
  }

  bool two_units_in_each_order(Request request) const {
    request.between = {"order"};
    const auto sample = gather(*scores_, request);
    if (!sample) return false;
    std::vector<int> units(std::max(study_->orders.size(), cell_count(sample->between)));
    for (const analysis::Unit& unit : sample->units) ++units[unit.group];
    return std::ranges::min(units) >= 2;
  }

  void run_anova() {
    Request request = request_for(Test::anova, design_->factors, design_->where);
    if (study_->plan.order_as_factor && study_->orders.size() > 1 && !request.within.empty()) {
      if (std::ranges::any_of(study_->factors, &Factor::between)) {
        remark("Order is left out of the model, because each group has orders of its own.");
      } else if (two_units_in_each_order(request)) {
        request.between = {"order"};
        Request by_team = request;
        by_team.team = "team";
        if (!two_units_in_each_order(by_team)) {
          remark("Some order has only one team, so an effect of Order may be no more than a difference between teams.");
        }
      } else {
        remark(fmt::format("Order is left out of the model, because some order has fewer than two {}s.",
                           finding_.wording.unit));
      }
    }
    const reports::Wording& wording = finding_.wording;
    finding_.effects = run(request).effects;
    for (const analysis::Effect& effect : finding_.effects) {
      if (effect.factors.front() == "order") continue;
      finding_.headlines.push_back({.effect = wording.effect(effect),
                                    .statistics = statistics(effect, wording.correction),
                                    .p = reported_p(effect, wording.correction)});
    }
  }

  /// The report describes even what `analyze` refuses to: one unit, or values that are all equal.
  SliceFinding describe(const Slice& slice) {
    const Request request = request_for(Test::describe, {slice.factor}, slice.where);
    const auto sample = gather(*scores_, request);
    std::ignore = record(sample, request);
    const auto levels = sample ? by_level(*sample) : std::vector<analysis::LevelValues>{};

    SliceFinding found{.slice = slice, .wording = finding_.wording};
    for (const Level& level : slice.factor.levels) {
      found.wording.levels[level.id] = level.label;
      const auto values = std::ranges::find(levels, level.id, &analysis::LevelValues::level);
      if (values == levels.end() || values->values.empty()) continue;
      found.values.push_back(*values);
      found.results.descriptives.push_back(analysis::describe(*values));
    }
    return found;
  }

  void compare(SliceFinding& found) {
    const Slice& slice = found.slice;
    const bool by_ranks = measure_->test == PlannedTest::friedman;
    if (by_ranks && slice.factor.between) {
      remark(fmt::format("{} varies between teams, so Friedman’s test does not apply to it.", slice.factor.label));
      return;
    }
    Results results = run(request_for(by_ranks ? Test::friedman : Test::t, {slice.factor}, slice.where));
    results.descriptives = std::move(found.results.descriptives);
    found.results = std::move(results);

    if (const auto& friedman = found.results.friedman) {
      finding_.headlines.push_back({.effect = slice.factor.label + (slice.held.empty() ? "" : " in " + slice.held),
                                    .statistics = reports::statistics(*friedman),
                                    .p = friedman->p});
    }
    if (measure_->test != PlannedTest::t) return;
    for (const analysis::Comparison& pair : found.results.comparisons) {
      finding_.headlines.push_back({.effect = found.wording.level(pair.a) + " − " + found.wording.level(pair.b),
                                    .statistics = reports::statistics(pair),
                                    .p = pair.p_adjusted});
    }
  }

  const Study* study_;
  const analysis::Table* scores_;
  const Measure* measure_;
  const Design* design_;
  std::vector<Analysis>* record_;
  Finding finding_;
};

void correct_across_primary(std::vector<MeasureFindings>& measures, bool by_team, analysis::Adjustment adjustment) {
  std::vector<Headline*> headlines;
  std::vector<std::optional<double>> family;
  for (MeasureFindings& one : measures) {
    const auto finding = std::ranges::find(one.by_unit, by_team, &Finding::by_team);
    if (!one.measure.primary || finding == one.by_unit.end()) continue;
    for (Headline& headline : finding->headlines) {
      headlines.push_back(&headline);
      family.push_back(headline.p);
    }
  }
  family = adjusted(std::move(family), adjustment);
  for (std::size_t index = 0; index < family.size(); ++index) headlines[index]->p_across = family[index];
}

}  // namespace

analysis::Adjustment adjustment_of(PlannedAdjustment planned) {
  if (planned == PlannedAdjustment::none) return analysis::Adjustment::none;
  return planned == PlannedAdjustment::holm ? analysis::Adjustment::holm : analysis::Adjustment::bonferroni;
}

Findings run_plan(const Study& study, const analysis::Table& scores) {
  const std::vector<ScoreColumn> columns = score_columns(study);
  std::vector<Measure> measures = study.plan.measures;
  for (const auto& [id, questionnaire] : study.questionnaires) {
    for (const Scale& scale : questionnaire.scales) add_scale_without_zeros(study, columns, scale, measures);
  }

  Findings findings;
  for (const Measure& measure : measures) {
    MeasureFindings one{.measure = measure, .column = column_called(columns, measure.id)};
    one.design = design_of(study, one.column);
    if (one.design.factors.front().levels.size() < 2) one.measure.test = PlannedTest::describe;
    if (study.team_size > 1 && one.measure.test != PlannedTest::describe) {
      one.by_unit.push_back(Analyst{study, scores, one, true, findings.analyses}.find());
    }
    one.by_unit.push_back(Analyst{study, scores, one, false, findings.analyses}.find());
    findings.measures.push_back(std::move(one));
  }
  if (study.plan.across_primary != PlannedAdjustment::none) {
    for (const bool by_team : {true, false}) {
      correct_across_primary(findings.measures, by_team, adjustment_of(study.plan.across_primary));
    }
  }
  return findings;
}

}  // namespace tandem::results
