#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/results/report/answers.hpp"
#include "harness/results/report/as_run.hpp"
#include "harness/results/report/attrition.hpp"
#include "harness/results/report/irregular_trials.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/figures/flow_chart.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

/// trials.csv has them all.
constexpr std::size_t most_irregular_trials_listed = 50;

reports::Figure flow_figure(const Evidence& evidence, const AsRun& run) {
  const Flow& flow = run.flow();
  const bool teams = run.unit() == "team";
  const auto headcount = [&](std::size_t people, std::size_t their_teams) {
    return counted(people, "participant") + (teams && their_teams > 0 ? " in " + run.units(their_teams) : "");
  };
  std::vector<Loss> before_a_team;
  std::vector<Loss> in_a_team;
  for (const Loss& loss : losses_of(evidence, false))
    (teams && loss.person->team != 0 ? in_a_team : before_a_team).push_back(loss);

  const std::size_t consented = flow.participants().size();
  reports::FlowChart chart{
      .stages = {{.title = "Consented", .count = headcount(consented, 0), .losses = loss_clauses(before_a_team)}}};
  if (teams) {
    chart.stages.push_back({.title = "Joined a team",
                            .count = headcount(consented - before_a_team.size(), flow.teams().size()),
                            .losses = loss_clauses(in_a_team)});
  }
  chart.stages.push_back(
      {.title = "Analysed", .count = headcount(distinct(evidence.scores, "participant").size(), run.teams().size())});
  return {.name = "participant-flow", .title = "The flow of participants", .drawing = draw(chart)};
}

std::string trial_in_words(const Study& study, const Trial& trial) {
  return fmt::format("{} ({})", study.condition(trial.condition).label, study.tasks.at(trial.task).title);
}

reports::Grid orders_grid(const AsRun& run) {
  struct Uses {
    std::string order;
    std::string trials;
    std::size_t given = 0;
    std::size_t analysed = 0;
  };
  std::vector<Uses> all;
  // Two versions of a study can give one id to different orders.
  const auto uses_of = [&](const Study& study, const std::string& id) -> Uses& {
    std::vector<std::string> parts;
    for (const Trial& trial : study.order(id).trials) parts.push_back(trial_in_words(study, trial));
    const std::string trials = fmt::to_string(fmt::join(parts, " → "));
    const auto same =
        std::ranges::find_if(all, [&](const Uses& one) { return one.order == id && one.trials == trials; });
    return same == all.end() ? all.emplace_back(Uses{.order = id, .trials = trials}) : *same;
  };
  for (const Study* study : run.studies()) {
    for (const Order& order : study->orders) uses_of(*study, order.id);
  }
  for (const Team& team : run.flow().teams()) ++uses_of(run.flow().study(team.version), team.order).given;
  for (const Team* team : run.teams()) ++uses_of(run.flow().study(team->version), team->order).analysed;

  reports::Grid grid{.title = "The orders",
                     .header = {"Order", "Conditions and tasks, in turn",
                                reports::as_words(fmt::format("{}s given it", run.unit())), "Analysed"},
                     .groups = {{}},
                     .label_columns = 2};
  for (const auto& [order, trials, given, analysed] : all)
    grid.groups.front().rows.push_back({order, trials, std::to_string(given), std::to_string(analysed)});
  return grid;
}

reports::Grid irregular_trials_grid(const AsRun& run) {
  reports::Grid grid{.title = "Trials that were extended or not completed",
                     .header = {"Team", "Trial", "Condition and task", "Limit", "Outcome", "Analysed"},
                     .groups = {{}},
                     .label_columns = 6};
  std::vector<IrregularTrial> trials = irregular_trials(run.flow());
  if (trials.size() > most_irregular_trials_listed) {
    grid.note = fmt::format("These are the first {} of {}. ", most_irregular_trials_listed, trials.size()) +
                reports::code("tandem export") + " writes them all.";
    trials.resize(most_irregular_trials_listed);
  }
  for (const IrregularTrial& trial : trials) {
    const std::string limit = trial.run->limit ? minutes_in_words(*trial.run->limit) : "None";
    constexpr std::array outcomes{"Completed", "Ran out of time", "Stopped", "Abandoned"};  // By Outcome.
    const std::optional<Outcome> outcome = trial.run->outcome;
    grid.groups.front().rows.push_back({team_name(trial.team->id), std::to_string(trial.position),
                                        trial_in_words(run.flow().study(trial.team->version), trial.run->trial),
                                        limit + (trial.extended ? " (extended)" : ""),
                                        outcome ? outcomes.at(static_cast<std::size_t>(*outcome)) : "Still running",
                                        std::ranges::count(run.teams(), trial.team) > 0 ? "Yes" : "No"});
  }
  return grid;
}

}  // namespace

reports::Section design_section(const Evidence& evidence, const Responses& responses) {
  const AsRun run{evidence};
  reports::Section section{
      .title = "The study as it was run", .blocks = {flow_figure(evidence, run)}, .appendix = true};
  add_item_grids(section, "Answers before the trials, of those analysed", asked_once(*evidence.study, responses, true));
  section.add(orders_grid(run));
  section.add_any(irregular_trials_grid(run));
  return section;
}

}  // namespace tandem::results
