// Prints how often each test finds an effect that is not there, and how often each interval holds the true value.
// Usage: calibration_bench [TEST or ROW...]. It fails if a test finds too much.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <functional>

#include "bench/calibration/coverage.hpp"
#include "bench/calibration/false_positives.hpp"
#include "bench/calibration/on_rows.hpp"
#include "support/cores.hpp"

namespace tandem::calibration {
namespace {

using analysis::Test;

constexpr int null_studies = 2'000;
constexpr int row_studies = 1'000;
constexpr int interval_studies = 1'000;
constexpr std::array<std::size_t, 3> usual_teams{6, 12, 24};
constexpr double low_coverage = 0.9;  ///< Scenarios below this are named.

struct Family {
  Design design;
  std::vector<std::size_t> teams;
  std::vector<std::string_view> tests;
};

std::vector<Family> null_families() {
  const std::vector<std::string_view> anovas{"anova", "int", "art"};
  return {{{.within = {2}}, {8, 16}, {"t", "wilcoxon", "friedman"}},
          {{.within = {3}}, {6, 24}, {"anova", "int", "t", "wilcoxon", "friedman", "mixed"}},
          {{.within = {3}, .first_alone = true}, {6, 48}, {"anova", "int", "t", "wilcoxon", "friedman", "mixed"}},
          {{.between = {2}}, {6, 24}, {"t", "wilcoxon", "kruskal"}},
          {{.between = {2}, .unequal = true}, {12, 48}, {"anova", "t", "wilcoxon", "kruskal"}},
          {{.between = {3}}, {12, 48}, {"anova", "t", "wilcoxon", "kruskal"}},
          {{.within = {3, 2}}, {12}, anovas},
          {{.between = {2}, .within = {3}, .unequal = true}, {24}, anovas},
          {{.between = {6}, .within = {3}}, {12}, anovas},
          {{.between = {3, 2}}, {18}, anovas},
          {{.between = {2, 2}, .unequal = true}, {48}, anovas},
          // Rank tests then go without the check of members.
          {{.within = {2}, .shared = true}, {8, 16}, {"wilcoxon", "friedman"}},
          {{.within = {3}, .shared = true}, {6, 12}, {"int", "wilcoxon", "friedman"}},
          {{.between = {2}, .unequal = true, .shared = true}, {12}, {"wilcoxon", "kruskal"}},
          {{.between = {3}, .shared = true}, {12}, {"int", "wilcoxon", "kruskal"}},
          {{.between = {2}, .within = {3}, .unequal = true, .shared = true}, {24}, {"int", "art"}}};
}

std::vector<Family> interval_families() {
  return {{{.within = {3}}, {6, 24}, {"describe", "anova", "int", "t", "wilcoxon"}},
          {{.within = {3}}, {12}, {"mixed"}},
          {{.within = {6}}, {6, 24}, {"alpha"}},
          {{.within = {3}}, {6, 12, 24}, {"agreement"}},
          {{.between = {2}}, {12, 48}, {"t", "wilcoxon"}},
          {{.between = {3}}, {12, 48}, {"anova", "int", "kruskal"}},
          {{.between = {2}, .within = {3}}, {12}, {"anova"}}};
}

struct Job {
  Scenario scenario;
  const Test* test;
};

std::vector<Job> jobs_of(const std::vector<Family>& families, const std::vector<std::string_view>& only) {
  std::vector<Job> jobs;
  for (const Family& family : families) {
    for (const std::string_view test : family.tests) {
      if (!only.empty() && std::ranges::count(only, test) == 0) continue;
      for (const std::size_t teams : family.teams) {
        for (const Shape shape : shapes) jobs.push_back({{family.design, teams, shape}, *analysis::test_named(test)});
      }
    }
  }
  return jobs;
}

Job with_effect(Job job, double effect, std::size_t factor) {
  job.scenario.effect = effect;
  job.scenario.real_factor = factor;
  return job;
}

template <typename AnyJob, typename Run>
auto run_all(const std::vector<AnyJob>& jobs, const Run& run) {
  std::vector<std::invoke_result_t<Run, AnyJob>> found(jobs.size());
  on_every_core(jobs.size(), [&](std::size_t at) { found[at] = run(jobs[at]); });
  return found;
}

/// Every share that was found, by a table's row and then by shape.
class Shares {
 public:
  void add(const std::string& row, Shape shape, const Tally& tally) {
    rows_[row].at(static_cast<std::size_t>(shape)).push_back(100 * tally.share());
  }

  void print(std::string_view title, const std::function<std::string(const std::string&, std::size_t)>& cell) const {
    fmt::print("\n| {} | {} |\n| --- | --- | --- | --- | --- |\n", title, fmt::join(shape_names, " | "));
    for (const auto& [row, shares] : rows_) {
      fmt::print("| {} |", row);
      for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        fmt::print(" {} |", shares.at(shape).empty() ? "none given" : cell(row, shape));
      }
      fmt::print("\n");
    }
    std::fflush(stdout);
  }

  auto range(const std::string& row, std::size_t shape) const { return std::ranges::minmax(rows_.at(row).at(shape)); }

 private:
  std::map<std::string, std::array<std::vector<double>, shapes.size()>> rows_;
};

void name_share(std::string_view test, const Scenario& scenario, const std::string& name, const Tally& tally) {
  fmt::print(stderr, "{:.1f}%: {}, {}, {}\n", 100 * tally.share(), test, name, name_of(scenario));
}

struct NullJob {
  std::string row;
  Scenario scenario;
  std::function<FalsePositives(const Scenario&)> run;
  bool held_to_limit = true;
};

std::vector<NullJob> null_jobs(const std::vector<std::string_view>& only) {
  std::vector<NullJob> jobs;
  for (const Job& job : jobs_of(null_families(), only)) {
    const auto run = [test = job.test](const Scenario& scenario) {
      return false_positives(scenario, test, null_studies);
    };
    jobs.push_back({fmt::format("`{}`", job.test->name), job.scenario, run});
    for (std::size_t factor = 0; job.scenario.design.factors() > 1 && factor < 2; ++factor)
      jobs.push_back(
          {fmt::format("`{}`, beside a real effect", job.test->name), with_effect(job, 2, factor).scenario, run});
  }
  return jobs;
}

std::vector<NullJob> row_jobs(const std::vector<std::string_view>& only) {
  std::vector<NullJob> jobs;
  for (const RowAnalysis& one : row_analyses()) {
    if (!only.empty() && std::ranges::count(only, one.name) == 0) continue;
    const auto run = [one](const Scenario& scenario) { return false_positives(scenario, one, row_studies); };
    for (const std::size_t teams : usual_teams) {
      for (const Shape shape : one.suits) {
        const bool excused = one.trusts_tails && (shape == Shape::log_normal || shape == Shape::rare_count);
        jobs.push_back({std::string{one.name}, {one.design, teams, shape, one.effect}, run, !excused});
      }
    }
  }
  return jobs;
}

/// Returns whether every test keeps to the limit.
bool print_false_positives(const std::vector<NullJob>& jobs) {
  Shares reported;
  Shares unchecked;
  bool kept = true;
  const auto all = run_all(jobs, [](const NullJob& job) { return job.run(job.scenario); });
  for (auto job = jobs.begin(); const FalsePositives& found : all) {
    for (const auto& [name, tally] : found.reported) {
      reported.add(job->row, job->scenario.shape, tally);
      unchecked.add(job->row, job->scenario.shape, found.unchecked.at(name));
      if (tally.share() <= most_false_positives) continue;
      name_share(job->row, job->scenario, name, tally);
      kept = kept && !job->held_to_limit;
    }
    ++job;
  }
  reported.print("False positives, %", [&](const std::string& row, std::size_t shape) {
    return fmt::format("{:.1f} ({:.1f})", reported.range(row, shape).max, unchecked.range(row, shape).max);
  });
  return kept;
}

void print_coverage(const std::vector<std::string_view>& only) {
  std::vector<Job> jobs;
  for (const Job& job : jobs_of(interval_families(), only)) {
    jobs.insert(jobs.end(), {job, with_effect(job, 0.5, 0), with_effect(job, 1.5, 0)});
  }
  Shares held;
  const auto all = run_all(jobs, [](const Job& job) {
    return job.test == &analysis::agreement_test ? agreement_coverage(job.scenario, interval_studies)
                                                 : coverage(job.scenario, job.test, interval_studies);
  });
  for (auto job = jobs.begin(); const Tallies& found : all) {
    for (const auto& [name, tally] : found) {
      held.add(name.substr(0, name.find(": ")), job->scenario.shape, tally);
      if (tally.share() < low_coverage) name_share(job->test->name, job->scenario, name, tally);
    }
    ++job;
  }
  held.print("Coverage, %", [&](const std::string& row, std::size_t shape) {
    return fmt::format("{:.0f}–{:.0f}", held.range(row, shape).min, held.range(row, shape).max);
  });
}

}  // namespace
}  // namespace tandem::calibration

int main(int argc, char** argv) {
  using namespace tandem::calibration;
  const std::vector<std::string_view> only(argv + 1, argv + argc);
  const bool plain = print_false_positives(null_jobs(only));
  const bool with_options = print_false_positives(row_jobs(only));
  print_coverage(only);
  return plain && with_options ? 0 : 1;
}
