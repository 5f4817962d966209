#include "harness/results/report/capped_time.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/study/measures/activity_columns.hpp"

namespace tandem::results {
namespace {

bool any_ran_out(const analysis::Table& scores) { return distinct(scores, "outcome").contains("timeout"); }

/// "45 minutes", "45 to 50 minutes" or "90 s"
std::string limits_in_words(const std::vector<double>& limits) {
  const bool minutes = limits.front() >= 120;
  const auto amount = [&](double seconds) { return fmt::format("{:.4g}", minutes ? seconds / 60 : seconds); };
  return amount(limits.front()) + (limits.size() > 1 ? " to " + amount(limits.back()) : "") +
         (minutes ? " minutes" : " s");
}

}  // namespace

bool is_completion_time(const Study& study, const std::string& measure) {
  return measure.find("seconds") != std::string::npos && !column_called(study, measure);
}

std::vector<double> limits_in(const Study& study, const analysis::Table& scores) {
  std::set<double> limits;
  for (const std::string& limit : distinct(scores, trial_column(study, "limit_seconds")))
    limits.insert(analysis::to_number(limit).value());
  return {limits.begin(), limits.end()};
}

void add_share_finished(const Study& study, const analysis::Table& scores, std::vector<Measure>& measures) {
  const auto time =
      std::ranges::find_if(measures, [&](const Measure& one) { return is_completion_time(study, one.id); });
  if (time == measures.end() || !any_ran_out(scores)) return;
  const std::string finished = trial_column(study, "finished");
  if (std::ranges::count(measures, finished, &Measure::id) > 0) return;
  // On values of 0 and 1, Friedman's test is Cochran's Q, and Kruskal and Wallis's is the N − 1 χ² test.
  measures.insert(time + 1,
                  {.id = finished,
                   .label = study.repeats > 1 ? "Share of trials finished in time" : "Finished in time",
                   .test = "friedman",
                   .adjust = time->adjust == PlannedAdjustment::tukey ? PlannedAdjustment::holm : time->adjust});
}

void explain_caps(const Study& study, const analysis::Table& scores, Findings& findings) {
  const auto time = std::ranges::min_element(findings, {}, [](const reports::MeasureFindings& one) {
    return std::tuple{one.limits.empty(), one.role, one.id == "seconds_when_correct"};
  });
  if (time == findings.end() || time->limits.empty()) return;
  const std::string limit = limits_in_words(time->limits);
  if (any_ran_out(scores)) {
    time->caveat = fmt::format("A trial that ran out of time counts at its limit of {}.", limit);
  } else if (study.plan.exclude.timeout) {
    time->caveat = fmt::format("The limit was {}, and the plan leaves out whoever reached it.", limit);
  } else {
    time->caveat = fmt::format("No analysed trial reached its limit of {}.", limit);
  }
  const auto share = std::ranges::find_if(findings, &reports::MeasureFindings::share);
  if (share != findings.end() && share->role >= time->role) share->beside = time->id;
}

}  // namespace tandem::results
