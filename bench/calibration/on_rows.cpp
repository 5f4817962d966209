#include "bench/calibration/on_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "analysis/analyze.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/table/gather.hpp"
#include "analysis/tests/agreement.hpp"
#include "analysis/tests/mixed_model.hpp"

namespace tandem::calibration {
namespace {

constexpr std::size_t teams_for_population = 96'000;

/// Of the first condition, or of the last.
std::vector<double> values_at(const analysis::Sample& sample, bool last) {
  std::vector<double> values;
  for (const analysis::Unit& unit : sample.units) {
    if (unit.group == (last ? cell_count(sample.between) - 1 : 0))
      values.push_back(last ? unit.values.back() : unit.values.front());
  }
  std::ranges::sort(values);
  return values;
}

/// What a huge study finds.
struct Population {
  explicit Population(Scenario scenario) {
    scenario.teams = teams_for_population;
    Random random = seeded_by(scenario);
    people = draw(scenario, random);
    const analysis::Sample teams = team_means(people);
    const std::vector<double> first = values_at(teams, false);
    const double mean = analysis::Moments{first}.mean();
    known = {{"MEAN", mean},
             {"MEDIAN", first[first.size() / 2]},
             {"GAP", analysis::Moments{values_at(teams, true)}.mean() - mean}};
    const std::vector<double> of_people = values_at(people, false);
    persons_median = of_people[of_people.size() / 2];
  }

  analysis::Request request(std::string_view options) const {
    std::vector<std::string> arguments;
    if (!options.starts_with("--model")) arguments = {"--id", "id", "--team", "team", "--dv", "y"};
    for (const auto piece : std::views::split(options, ' ')) {
      const std::string word{piece.begin(), piece.end()};
      arguments.push_back(known.contains(word) ? fmt::to_string(known.at(word)) : word);
    }
    const analysis::Request asked = *analysis::from_arguments(arguments);
    return is_team_model(asked) ? as_team_model(asked) : asked;
  }

  analysis::Sample people;
  std::map<std::string, double> known;
  double persons_median = 0;
};

void add_levels(std::vector<std::string>& row, const std::vector<analysis::Factor>& factors, std::size_t cell) {
  for (std::size_t cells = cell_count(factors); const analysis::Factor& factor : factors) {
    cells /= factor.levels.size();
    row.push_back(factor.levels[cell / cells % factor.levels.size()]);
  }
}

analysis::Table rows_of(const analysis::Sample& people, const analysis::Sample& unrelated, double threshold) {
  std::vector<std::string> columns{"id", "team", "y", "yes", "x"};
  for (std::size_t factor = 0; factor < people.between.size() + people.within.size(); ++factor)
    columns.push_back(factor_name(factor));
  analysis::Table table{columns};
  for (std::size_t id = 0; const analysis::Unit& person : people.units) {
    for (std::size_t cell = 0; const double value : person.values) {
      std::vector<std::string> row{std::to_string(id), std::to_string(person.team), fmt::to_string(value),
                                   value > threshold ? "1" : "0", fmt::to_string(unrelated.units[id].values[cell])};
      add_levels(row, people.between, person.group);
      add_levels(row, people.within, cell++);
      table.add_row(row);
    }
    ++id;
  }
  return table;
}

Result<analysis::Results> tested(const analysis::Table& table, const analysis::Request& request) {
  const Result<analysis::Sample> sample = gather(table, request);
  return sample ? test_only(*sample, request) : sample.refusal();
}

void judge_claim(FalsePositives& found, const analysis::Comparison& pair) {
  constexpr double moderate_evidence = 3;
  const double as_p = pair.bf10 > moderate_evidence ? 0 : 1;
  const double p = pair.equivalence ? pair.equivalence->p : as_p;
  found.judge("claim", p, p);
}

}  // namespace

std::vector<RowAnalysis> row_analyses() {
  using enum Shape;
  const Design one;
  const Design two{.within = {2}};
  const Design three{.within = {3}};
  const Design square{.within = {2, 2}};
  const Design groups{.between = {2}};
  const Design split{.between = {2}, .within = {2}};
  const std::vector<Shape> whole{five_point, rare_count};
  return {
      {"Linear model", three, "--model y~A+x+(1|team/id) --numeric x --compare A --adjust tukey"},
      {"Linear model", split, "--model y~A*B+(1+B|team)+(1|id) --compare B|A"},
      {"Binomial model", three, "--model yes~A+(1|team) --family binomial --compare A"},
      {"Binomial model", split, "--model yes~A+B+(1|team) --family binomial"},
      {"Poisson model", three, "--model y~A+(1|team) --family poisson --compare A", whole},
      {"Ordinal model", three, "--model y~A+(1|team/id) --family ordinal --compare A", whole},
      {"Ordinal model", split, "--model y~A*B+(1|team) --family ordinal", whole},
      {"Factorial `mixed`", square, "--within A,B --test mixed"},
      {"Factorial `mixed`", split, "--between A --within B --test mixed"},
      {"Contrasts after `anova`", three, "--within A --test anova --compare A --adjust tukey"},
      {"Contrasts after `anova`", split, "--between A --within B --test anova --compare A:B --adjust tukey"},
      {"Contrasts after `int`", split, "--between A --within B --test int --compare A|B"},
      {"Contrasts after `art`", square, "--within A,B --test art --compare A:B --adjust tukey"},
      {.name = "One-sample `t`", .design = one, .options = "--test t --against MEAN", .trusts_tails = true},
      {"One-sample `wilcoxon`", one, "--test wilcoxon --against MEDIAN", {normal, log_normal}},
      {.name = "Equivalence",
       .design = two,
       .options = "--within A --test t --equivalence GAP",
       .effect = 1,
       .trusts_tails = true},
      {.name = "Equivalence",
       .design = groups,
       .options = "--between A --test t --equivalence GAP",
       .effect = 1,
       .trusts_tails = true},
      {"Bayes factor above 3", two, "--within A --test t --bayes"},
      {"Bayes factor above 3", groups, "--between A --test t --bayes"},
      {"`correlation`, Pearson's", one, "--test correlation --with x"},
      {"`correlation` of ranks", one, "--test correlation --with x --method spearman"},
      {"`correlation` of ranks", one, "--test correlation --with x --method kendall"},
      {"`correlation` within teams", three, "--within A --test correlation --with x"},
      {"`chi2`", groups, "--dv yes --between A --test chi2"},
      {"`chi2`", one, "--dv yes --test chi2", {normal}},
      {"`cochran`", three, "--dv yes --within A --test cochran"},
  };
}

FalsePositives false_positives(const Scenario& scenario, const RowAnalysis& one, int studies) {
  const Population population{scenario};
  const analysis::Request request = population.request(one.options);
  FalsePositives found;
  Random random = seeded_by(scenario);
  for (int study = 0; study < studies; ++study) {
    const analysis::Sample people = draw(scenario, random);
    const auto results = tested(rows_of(people, draw(scenario, random), population.persons_median), request);
    if (!results) continue;
    if (request.bayes || request.equivalence) {
      judge_claim(found, results->comparisons.front());
    } else {
      found.judge(*results);
    }
  }
  found.count_as(studies);
  return found;
}

Tallies agreement_coverage(const Scenario& scenario, int studies) {
  const analysis::Request request{
      .id = "id", .dv = "y", .test = &analysis::agreement_test, .rater = "A", .scale = analysis::RatingScale::interval};
  const auto intraclass_of = [&](const analysis::Sample& works) {
    const auto results = tested(rows_of(works, works, 0), request);
    return results ? results->overall->numbers.as<analysis::Agreement>()->single : analysis::Intraclass{};
  };
  const double truth = intraclass_of(Population{scenario}.people).value.value();
  Tallies found;
  Random random = seeded_by(scenario);
  for (int study = 0; study < studies; ++study) {
    if (const auto bounds = intraclass_of(draw(scenario, random)).ci)
      found["`icc`"].add(bounds->low <= truth && truth <= bounds->high);
  }
  return found;
}

}  // namespace tandem::calibration
