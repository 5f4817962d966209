#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/formula.hpp"
#include "support/statistical_tests.hpp"

namespace tandem {

enum class PlannedAdjustment : std::uint8_t { none, bonferroni, holm, tukey };
/// The correction that sentences use wherever it is defined.
enum class SphericityRule : std::uint8_t { greenhouse_geisser, huynh_feldt, none };

constexpr auto planned_test_names = [] {
  constexpr auto left_out = std::ranges::count(listed_tests, ListedTest::Needs::not_for_plans, &ListedTest::needs);
  std::array<std::string_view, listed_tests.size() - left_out> names{};
  std::size_t next = 0;
  for (const ListedTest& test : listed_tests) {
    if (test.needs != ListedTest::Needs::not_for_plans) names.at(next++) = test.name;
  }
  return names;
}();

// The names in files, in each enumeration's order.
constexpr std::array<std::string_view, 4> planned_adjustment_names{"none", "bonferroni", "holm", "tukey"};
constexpr std::array<std::string_view, 3> sphericity_rule_names{"greenhouse_geisser", "huynh_feldt", "none"};

/// What only some tests take. The columns that they name are those of scores.csv.
struct TestOptions {
  std::string model;  ///< A formula with no response.
  std::vector<std::string> numeric;
  ModelFamily family = ModelFamily::gaussian;
  std::vector<std::string> compare;
  std::optional<double> against;
  std::optional<double> equivalence;
  bool bayes = false;
  std::string with;
  CorrelationMethod method = CorrelationMethod::pearson;

  /// Those that the model or the correlation takes besides the measure.
  Term columns() const { return with.empty() ? model.empty() ? Term{} : parse_formula(model)->columns() : Term{with}; }
  bool operator==(const TestOptions&) const = default;
};

struct Measure {
  std::string id;  ///< A numeric column of scores.csv: a MeasureType, a scale or an item.
  std::string label;
  std::string test = "anova";  ///< One of `planned_test_names`. Descriptives come with each.
  bool primary = false;
  PlannedAdjustment adjust = PlannedAdjustment::bonferroni;  ///< Across its comparisons of pairs.
  TestOptions options;

  const ListedTest& listed_test() const { return *std::ranges::find(listed_tests, test, &ListedTest::name); }
  bool only_describes() const { return listed_test().needs == ListedTest::Needs::nothing; }
  /// Whether it is about a difference between conditions, and so needs several.
  bool compares_conditions() const {
    return !only_describes() && listed_test().needs != ListedTest::Needs::values && !options.against;
  }
  bool tests_members() const { return listed_test().needs == ListedTest::Needs::members; }
};

/// Whether two entries of a plan put the same question to the same measure.
inline bool asks_alike(const Measure& a, const Measure& b) {
  return a.id == b.id && a.options.with == b.options.with && a.options.against == b.options.against;
}

/// A team is left out of the analysis if any of its members meets any of these.
struct ExclusionRules {
  std::optional<std::size_t> failed_checks;  ///< Failed at least this many attention checks.
  bool timeout = false;                      ///< Ran out of time in a trial.
  std::optional<double> under_seconds;       ///< Ended a trial in less than this.
  bool operator==(const ExclusionRules&) const = default;
};

/// Decides a plan's defaults and what its hash covers. A study keeps the edition under which its plan was fixed.
enum class Edition : std::uint8_t {
  first = 1,  ///< Of Tandem 0.1.0. See "Plans fixed by 0.1.0" in docs/report.md.
  second = 2,
  latest = second
};

/// The analyses that the researcher chose before seeing any data.
struct Plan {
  Edition edition = Edition::latest;
  std::vector<Measure> measures;
  double alpha = 0.05;
  PlannedAdjustment across_primary = PlannedAdjustment::holm;
  PlannedAdjustment across_secondary = PlannedAdjustment::holm;
  SphericityRule sphericity = SphericityRule::greenhouse_geisser;
  bool order_as_factor = true;  ///< Order is a between factor of each ANOVA, where there are units enough.
  ExclusionRules exclude;
};

struct Spread {
  double mean = 0;
  double sd = 0;
  bool operator==(const Spread&) const = default;
};
/// By condition id, with an entry for every condition and one under "" for what is asked once.
using Spreads = std::map<std::string, Spread, std::less<>>;

/// The features that simulated participants can use, or leave unused, before they rate them.
constexpr std::array<std::string_view, 4> rated_features{"preview", "history", "conflicts", "chat"};

/// How simulated participants answer one item.
struct ItemAssumption {
  Spreads spreads;                        ///< Likert, slider and number, as answered (before any reversal).
  std::map<std::string, double> weights;  ///< The relative appeal of options, by id; 1 for one that is not listed.
  double not_applicable = 0;              ///< The chance of that choice, if the item offers it.
  Spreads wrong;  ///< Each mean is the chance of an answer that it does not accept, where that screens nobody out.
  std::string feature;  ///< The one that it rates. Whoever did not use that chooses `not_applicable`.
};

/// What a pilot takes to be true. The reader fills in what the file leaves out, so there is an entry for every
/// condition and for every item of every questionnaire.
struct Assumptions {
  double likeness = 0.5;  ///< The correlation between partners' answers, from 0 to 1.
  Spreads seconds;        ///< The length of a trial.
  std::map<std::string, std::map<std::string, ItemAssumption>>
      items;         ///< By questionnaire with its occasion, then item id.
  Spreads mistakes;  ///< Each mean is the share of trials whose work is spoilt before it is handed in.
  Spreads timeouts;  ///< Likewise for those that reach the limit. If it is empty, `seconds` decides.
  std::map<std::string, Spreads> tool_measures;  ///< By id.
  double judges_agreement = 0.6;                 ///< The correlation between two judges' ratings in one condition.
};

}  // namespace tandem
