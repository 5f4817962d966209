#include "analysis/power/power.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "harness/cli/command.hpp"
#include "harness/cli/study_power.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/prose/words.hpp"
#include "support/json.hpp"

namespace tandem::cli {
namespace {

using analysis::PowerDesign;
using analysis::PowerTest;

std::string effect_convention(PowerTest test) {
  if (test == PowerTest::paired_t) return "d_z: the mean difference over the SD of individuals' differences";
  if (test == PowerTest::independent_t)
    return "Cohen's d: the difference of the means over the SD of individuals in a group";
  return "Cohen's f: the SD of the conditions' means over the SD of individuals in a condition, as in G*Power 3";
}

std::string design_in_words(const PowerDesign& design) {
  std::string test =
      design.test == PowerTest::paired_t ? "Paired t test, two-sided" : "Independent t test of two groups, two-sided";
  if (design.test == PowerTest::anova) {
    test = fmt::format("Repeated-measures ANOVA of {} conditions that correlate by {}, with ε = {}", design.conditions,
                       design.correlation, design.epsilon);
  }
  const std::string teams =
      design.team_size == 1
          ? "Participants work alone."
          : fmt::format(
                "The test is of the means of teams of {}, whose members correlate by {}. For people who work "
                "alone, give --team-size 1.",
                design.team_size, design.likeness);
  return fmt::format("{}, α = {}.\nThe effect is {}, as {}.\n{}\n", test, design.alpha, design.effect,
                     effect_convention(design.test), teams);
}

/// Round numbers of teams up to a little past `teams`, which is among them.
std::vector<int> sizes_around(const PowerDesign& design, int teams) {
  constexpr int most_rows = 25;
  const int last = std::clamp(teams + (teams / 2), 12, analysis::most_teams);
  int step = design.test == PowerTest::independent_t || last > most_rows ? 2 : 1;
  for (int tens = 10; last / step > most_rows; tens *= 10) step = last / tens > most_rows ? 2 * tens : tens;
  std::vector<int> sizes{teams};
  for (int size = step; size <= last; size += step) {
    if (size >= fewest_teams(design) && size != teams) sizes.push_back(size);
  }
  std::ranges::sort(sizes);
  return sizes;
}

class Power final : public Command {
 public:
  Usage usage() override {
    constexpr int largest_team = 8;
    constexpr int most_conditions = 1000;
    return {
        .name = "power",
        .summary = "Find the teams that a study needs, or the power that it has",
        .example = "tandem power my-study",
        .parameters = {
            {.name = "DIR",
             .value = &study_,
             .help =
                 "A study, to simulate its plan from its pilot's assumptions. Without one, give --test and --effect"},
            {.name = "--runs",
             .value = &runs_,
             .help = "With DIR: the studies to simulate for each number of teams",
             .range = {{100, 100'000}}},
            {.name = "--seed", .value = &seed_, .help = "With DIR: the same seed gives the same table"},
            {.name = "--out",
             .value = &out_,
             .help = "With DIR: the folder for the table and the figure; by default DIR/power"},
            {.name = "--test",
             .value = &test_,
             .help = "The test; anova has one within factor",
             .choices = {"paired-t", "independent-t", "anova"}},
            {.name = "--effect", .value = &effect_, .help = "Among individuals: d_z, Cohen's d or Cohen's f, by test"},
            {.name = "--power",
             .value = &power_,
             .help = "Find the teams that give this power; 0.8 unless --teams is given"},
            {.name = "--teams",
             .value = &teams_,
             .help = "Find the power of this many teams in all, or with DIR, of up to this many",
             .range = {{0, analysis::most_teams}}},
            {.name = "--team-size",
             .value = &design_.team_size,
             .help = "1 for people who work alone",
             .range = {{1, largest_team}}},
            {.name = "--likeness", .value = &design_.likeness, .help = "The correlation between partners, from 0 to 1"},
            {.name = "--alpha", .value = &design_.alpha, .help = "The level of significance"},
            {.name = "--conditions",
             .value = &design_.conditions,
             .help = "anova: the number of conditions",
             .range = {{2, most_conditions}}},
            {.name = "--correlation",
             .value = &design_.correlation,
             .help = "anova: between a participant's values in two conditions"},
            {.name = "--epsilon", .value = &design_.epsilon, .help = "anova: the sphericity that you expect"},
            {.name = "--table", .value = &table_, .help = "Also print power against the number of teams"},
            {.name = "--json", .value = &json_, .help = "Print JSON in place of words"}}};
  }

  void run() override {
    if (!study_.empty()) {
      simulate();
      return;
    }
    if (test_.empty() || !effect_) throw WrongCall{"Give a study's folder, or both --test and --effect."};
    if (!out_.empty()) throw WrongCall{"--out needs a study's folder."};
    design_.test =
        std::map<std::string, PowerTest>{
            {"paired-t", PowerTest::paired_t}, {"independent-t", PowerTest::independent_t}, {"anova", PowerTest::anova}}
            .at(test_);
    design_.effect = effect_.value_or(0);
    if (const auto refusal = impossible(design_)) throw WrongCall{refusal->what()};
    const int teams = teams_ == 0 ? needed_teams() : given_teams();
    const std::vector<int> sizes = table_ ? sizes_around(design_, teams) : std::vector<int>{};
    if (json_) {
      print_json(teams, sizes);
    } else {
      print_words(teams, sizes);
    }
  }

 private:
  void simulate() const {
    constexpr int fewest = 4;
    constexpr int most = 1000;
    if (!test_.empty() || effect_ || power_ || design_ != usual_design)
      throw WrongCall{
          R"(With a study, its plan gives the tests and its "pilot" the effects. Give only --teams, --runs, --seed, --out or --json.)"};
    if (teams_ != 0 && (teams_ < fewest || teams_ > most))
      throw WrongCall{fmt::format("With a study, --teams is from {} to {}.", fewest, most)};
    print_study_power(
        study_,
        {.most_teams = static_cast<std::size_t>(teams_), .runs = static_cast<std::size_t>(runs_), .seed = seed_}, json_,
        out_);
  }

  double wanted_power() const { return power_.value_or(0.8); }

  int needed_teams() const {
    const bool is_chance = wanted_power() > 0 && wanted_power() < 1;
    if (!is_chance) throw WrongCall{"--power must be between 0 and 1, such as 0.8."};
    return *teams_for(design_, wanted_power());
  }

  int given_teams() const {
    if (power_) throw WrongCall{"Give --teams to find the power, or --power to find the teams, but not both."};
    if (teams_ < fewest_teams(design_))
      throw WrongCall{fmt::format("This test needs --teams {} or more.", fewest_teams(design_))};
    return teams_;
  }

  void print_json(int teams, const std::vector<int>& sizes) const {
    const auto row = [&](int size) {
      return Json{{"teams", size}, {"participants", size * design_.team_size}, {"power", power_of(design_, size)}};
    };
    Json all{
        {"test", test_},          {"effect", design_.effect},       {"convention", effect_convention(design_.test)},
        {"alpha", design_.alpha}, {"team_size", design_.team_size}, {"likeness", design_.likeness}};
    if (design_.test == PowerTest::anova) {
      all.update(
          {{"conditions", design_.conditions}, {"correlation", design_.correlation}, {"epsilon", design_.epsilon}});
    }
    all.update(row(teams));
    for (const int size : sizes) all["table"].push_back(row(size));
    fmt::print("{}\n", all.dump(2));
  }

  void print_words(int teams, const std::vector<int>& sizes) const {
    const auto power = [&](int size) { return reports::p_value(power_of(design_, size)); };
    std::string who = fmt::format("{} participants", teams * design_.team_size);
    if (design_.team_size > 1) who = fmt::format("{} teams ({})", teams, who);
    if (design_.test == PowerTest::independent_t)
      who += fmt::format(", in groups of {} and {},", teams - (teams / 2), teams / 2);
    const std::string aim = teams_ == 0 ? fmt::format(" That is the number needed for {}.", wanted_power()) : "";
    fmt::print("{}\n{} give a power of {}.{}\n", design_in_words(design_), who, power(teams), aim);
    if (sizes.empty()) return;

    reports::Grid grid{.title = "Power against the number of teams",
                       .header = {"Teams", "Participants", "Power"},
                       .groups = {{}},
                       .label_columns = 0};
    for (const int size : sizes) {
      grid.groups.front().rows.push_back({std::to_string(size), std::to_string(size * design_.team_size), power(size)});
    }
    fmt::print("\n{}", reports::to_string(grid));
  }

  static constexpr PowerDesign usual_design{.team_size = 2, .likeness = 0.5};

  std::filesystem::path study_;
  std::filesystem::path out_;
  int runs_ = static_cast<int>(pilot::PowerOptions{}.runs);
  std::uint64_t seed_ = 1;
  std::string test_;
  PowerDesign design_ = usual_design;
  std::optional<double> effect_;
  std::optional<double> power_;
  int teams_ = 0;
  bool table_ = false;
  bool json_ = false;
};

const Registered<Power> power_command;

}  // namespace
}  // namespace tandem::cli
