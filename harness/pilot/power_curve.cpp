#include "harness/pilot/power_curve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <ranges>
#include <set>
#include <utility>

#include "analysis/table/lookup.hpp"
#include "harness/pilot/drawn_scores.hpp"
#include "harness/results/report/like_parts.hpp"
#include "harness/results/report/occasions.hpp"
#include "harness/results/report/run_plan.hpp"
#include "support/cores.hpp"

namespace tandem::pilot {
namespace {

/// Each study is drawn from a pool of teams, since making a team takes far longer than testing one. A pool of this size
/// misses a true standardised effect by about 0.01.
constexpr std::size_t teams_in_pool = 8000;

/// The order of each team in turn: the groups fill evenly, and so do the orders of each.
std::vector<std::size_t> orders_in_turn(const Study& study, std::size_t teams) {
  std::map<Levels, std::size_t> in_group;
  std::vector<std::size_t> in_order(study.orders.size());
  std::vector<std::size_t> turns;
  while (turns.size() < teams) {
    const auto fill = [&](std::size_t order) {
      return std::pair{in_group[study.between_levels(study.orders[order])], in_order[order]};
    };
    const std::size_t next =
        turns.emplace_back(std::ranges::min(std::views::iota(std::size_t{0}, study.orders.size()), {}, fill));
    ++in_group[study.between_levels(study.orders[next])];
    ++in_order[next];
  }
  return turns;
}

/// Up to twice the study's target. Each is a whole number of rounds of the orders, if there is room for several.
std::vector<std::size_t> numbers_of_teams(const Study& study, std::size_t most) {
  constexpr std::size_t usual_most = 48;
  constexpr std::size_t fewest = 4;
  if (most == 0) most = std::max(usual_most, 2 * study.recruitment.target_teams);
  const std::size_t round = 4 * study.orders.size() <= most ? study.orders.size() : 1;
  std::set<std::size_t> numbers{most};
  for (const std::size_t eighths : {1, 2, 3, 4, 6}) numbers.insert(((most * eighths / 8) + round - 1) / round * round);
  numbers.insert(study.recruitment.target_teams);
  std::erase_if(numbers, [&](std::size_t teams) { return teams < fewest || teams > most; });
  return {numbers.begin(), numbers.end()};
}

/// The rows of many teams in one table.
struct PooledRows {
  explicit PooledRows(analysis::Table all) : table{std::move(all)} {
    for (std::size_t row = 0; row < table.row_count(); ++row) {
      if (row == 0 || table.cell(row, team) != table.cell(row - 1, team)) starts.push_back(row);
    }
    starts.push_back(table.row_count());
  }

  /// Teams and people are numbered afresh, so every table of one size has the same ones in the same rows.
  analysis::Table of(const std::vector<std::size_t>& teams) const {
    analysis::Table drawn{table.columns()};
    std::vector<std::string_view> cells(table.columns().size());
    for (std::size_t number = 0, people = 0; starts.size() > 1 && number < teams.size(); ++number) {
      const std::string team_number = std::to_string(number);
      for (std::size_t row = starts[teams[number]]; row < starts[teams[number] + 1]; ++row) {
        people += static_cast<std::size_t>(row == starts[teams[number]] ||
                                           table.cell(row, person) != table.cell(row - 1, person));
        const std::string person_number = std::to_string(people);
        for (std::size_t column = 0; column < cells.size(); ++column) cells[column] = table.cell(row, column);
        cells[team] = team_number;
        cells[person] = person_number;
        drawn.add_row(cells, drawn.row_count());
      }
    }
    return drawn;
  }

  analysis::Table table;
  std::size_t team = column_named(table, "team");
  std::size_t person = column_named(table, "participant");
  std::vector<std::size_t> starts;
};

class TeamPool {
 public:
  TeamPool(const Study& study, std::size_t most_teams, Random seed)
      : study_{&study},
        by_order_(study.orders.size()),
        scores_{drawn(std::max(teams_in_pool, 4 * most_teams), seed)},
        occasions_{results::occasions_table(scores_.table, study, study)} {}

  /// With a team for each of these orders, and none twice.
  results::Evidence draw(const std::vector<std::size_t>& orders, Random random) const {
    std::vector<std::size_t> teams;
    for (std::set<std::size_t> taken; teams.size() < orders.size();) {
      const std::vector<std::size_t>& own = by_order_[orders[teams.size()]];
      if (std::cmp_less(own.size(), 2 * std::ranges::count(orders, orders[teams.size()])))
        throw Refusal{
            "The plan's rules would leave out nearly every team that the pilot assumes. Change one or the other."};
      if (const std::size_t team = random.pick(own); taken.insert(team).second) teams.push_back(team);
    }
    return {.study = study_, .latest = study_, .scores = scores_.of(teams), .occasions = occasions_.of(teams)};
  }

 private:
  analysis::Table drawn(std::size_t count, Random seed) {
    const ScoreDrawer drawer{*study_, seed};
    std::vector<ScoreDrawer::Rows> teams(count);
    on_every_core(count, [&](std::size_t team) {
      teams[team] = drawer.team(static_cast<TeamId>(team + 1), study_->orders[team % by_order_.size()]);
    });
    analysis::Table table{drawer.columns()};
    for (std::size_t team = 0, kept = 0; team < count; ++team) {
      for (const std::vector<std::string>& row : teams[team]) table.add_row(row);
      if (!teams[team].empty()) by_order_[team % by_order_.size()].push_back(kept++);
    }
    return table;
  }

  const Study* study_;
  std::vector<std::vector<std::size_t>> by_order_;
  PooledRows scores_;
  PooledRows occasions_;
};

/// A measure that cannot be simulated stays in the correction, as one test that finds nothing.
results::Findings decided(const results::Evidence& evidence, const std::vector<results::PlannedTest>& tests,
                          std::size_t others) {
  results::Findings findings;
  for (const auto& [measure, inquiry] : tests) {
    findings.push_back({.role = measure.role,
                        .test = measure.test,
                        .by_unit = {decide(inquiry.table.empty() ? evidence.scores : evidence.occasions, inquiry)}});
  }
  findings.resize(
      tests.size() + others,
      {.role = reports::Role::primary, .test = &analysis::anova_test, .by_unit = {{.headlines = {{.p = 1}}}}});
  correct_across(findings, reports::Role::primary, adjustment_of(evidence.study->plan.across_primary));
  return findings;
}

/// Counts what the simulated studies find, from any thread.
class PowerTally {
 public:
  explicit PowerTally(std::size_t points) : points_{points} {}

  void add(std::size_t point, std::size_t test, const reports::MeasureFindings& measure,
           const reports::Finding& finding) {
    const std::scoped_lock lock{adding_};
    const auto count = [&](std::size_t place, const std::string& effect, bool found) {
      PowerCurves::Curve& curve = curves_
                                      .try_emplace({test, effect}, PowerCurves::Curve{measure.id, measure.label, effect,
                                                                                      std::vector<double>(points_)})
                                      .first->second;
      curve.power[point] += found ? 1 : 0;
      places_[{test, effect}] = std::max(places_[{test, effect}], place);
    };
    for (std::size_t place = 0; const reports::Headline& one : finding.headlines) {
      count(++place, one.effect, one.significant(finding.wording.alpha));
      if (one.p_equivalence) count(++place, one.effect + ", equivalence", *one.p_equivalence < finding.wording.alpha);
    }
    if (!finding.tested()) ++untested_[{test, point}];
  }

  std::vector<PowerCurves::Curve> curves(std::size_t runs) const {
    std::map<std::tuple<std::size_t, std::size_t, std::string>, PowerCurves::Curve> in_order;
    for (auto [key, curve] : curves_) {
      for (double& power : curve.power) power /= static_cast<double>(runs);
      in_order.emplace(std::tuple{key.first, places_.at(key), key.second}, std::move(curve));
    }
    const auto all = in_order | std::views::values;
    return {all.begin(), all.end()};
  }

  const std::map<std::pair<std::size_t, std::size_t>, std::size_t>& untested() const { return untested_; }

 private:
  std::size_t points_;
  std::mutex adding_;
  std::map<std::pair<std::size_t, std::string>, PowerCurves::Curve> curves_;  ///< By test and effect.
  std::map<std::pair<std::size_t, std::string>, std::size_t> places_;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> untested_;  ///< By test and point.
};

/// Leaves the plan with the primary tests that can be simulated. Returns a sentence on each other primary one.
std::vector<std::string> keep_what_can_be_drawn(Study& study) {
  std::vector<Measure>& measures = study.plan.measures;
  std::vector<Measure> all = measures;
  results::add_totals_of_like_parts(study, all);
  std::vector<std::string> notes;
  std::erase_if(all, [&](const Measure& measure) {
    if (!measure.primary || measure.only_describes()) return true;
    Term columns = measure.options.columns();
    columns.push_back(measure.id);
    const auto lacking = std::ranges::find_if_not(
        columns, [&](const std::string& column) { return ScoreDrawer::can_draw(study, column); });
    if (lacking != columns.end())
      notes.push_back(
          fmt::format("{} has no curve, because a pilot assumes nothing about {}. In the correction it counts as a "
                      "test that finds nothing.",
                      measure.label, *lacking));
    return lacking != columns.end();
  });
  measures = std::move(all);
  return notes;
}

}  // namespace

PowerCurves power_curves(Study study, const PowerOptions& options) {
  PowerCurves found{.teams = numbers_of_teams(study, options.most_teams), .notes = keep_what_can_be_drawn(study)};
  const std::size_t others = found.notes.size();
  if (study.plan.measures.empty()) {
    throw Refusal{fmt::format(R"(The plan has no primary test that can be simulated. {})",
                              others == 0 ? R"(Give a tested measure "primary": true.)" : found.notes.front())};
  }
  const Random seed{options.seed};
  const TeamPool pool{study, found.teams.back(), seed};
  PowerTally tally{found.teams.size()};
  std::vector<results::PlannedTest> tests;
  for (std::size_t point = 0; point < found.teams.size(); ++point) {
    const std::vector<std::size_t> orders = orders_in_turn(study, found.teams[point]);
    const Random own = seed.branch(found.teams[point]);
    tests = primary_tests(pool.draw(orders, own));
    on_every_core(options.runs, [&](std::size_t run) {
      const results::Findings findings = decided(pool.draw(orders, own.branch(run)), tests, others);
      for (std::size_t test = 0; test < tests.size(); ++test)
        tally.add(point, test, tests[test].measure, findings[test].by_unit.front());
    });
  }
  found.curves = tally.curves(options.runs);
  for (const auto& [place, count] : tally.untested()) {
    if (20 * count < options.runs || tests[place.first].measure.test == &analysis::describe_test) continue;
    found.notes.push_back(
        fmt::format("With {} teams, {} could not be tested in {} of the {} studies, which count as finding nothing.",
                    found.teams[place.second], tests[place.first].measure.label, count, options.runs));
  }
  return found;
}

}  // namespace tandem::pilot
