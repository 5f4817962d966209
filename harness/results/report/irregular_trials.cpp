#include "harness/results/report/irregular_trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace tandem::results {

std::vector<IrregularTrial> irregular_trials(const Flow& flow) {
  constexpr std::array endings{"", "ran out of time", "were stopped by the researcher",
                               "were abandoned when a member left"};  // By Outcome.
  std::vector<IrregularTrial> trials;
  for (const Team& team : flow.teams()) {
    for (std::size_t position = 0; const TrialRun& run : team.trials) {
      IrregularTrial trial{
          .team = &team,
          .position = ++position,
          .run = &run,
          .extended = run.limit != planned_limit(flow.study(team.version)),
          .ending = run.outcome ? endings.at(static_cast<std::size_t>(*run.outcome)) : "were still running"};
      if (trial.extended || !trial.ending.empty()) trials.push_back(std::move(trial));
    }
  }
  return trials;
}

std::optional<Duration> planned_limit(const Study& study) {
  return std::ranges::find(study.steps, Offer::trial, &Step::offer)->limit;
}

std::string minutes_in_words(Duration time) {
  return fmt::format("{:g} minute{}", in_seconds(time) / 60, time == std::chrono::minutes{1} ? "" : "s");
}

}  // namespace tandem::results
