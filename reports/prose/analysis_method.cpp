#include "reports/prose/analysis_method.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace tandem::reports {
namespace {

bool has_several_pairs(const MeasureFindings& one) {
  return std::ranges::any_of(one.design.factors, [](const Variable& factor) { return factor.levels.size() > 2; });
}

/// The test that the measure's first factor gets on its own.
const analysis::Test& test_of_factor(const MeasureFindings& one) {
  return *one.test->for_factor(one.design.factors.front().between);
}

/// Completes "… was analysed with".
Text procedure_of(const MeasureFindings& one) {
  const analysis::Usage usage{.within = !one.design.factors.front().between,
                              .between = one.design.factors.back().between,
                              .share = one.share,
                              .follows_up = has_several_pairs(one) || one.design.factors.size() > 1};
  if (&test_of_factor(one) == &analysis::describe_test) return one.test->method(usage);
  const auto for_factors = [&](bool between) {
    return one.test->for_factor(between)->method(
        {.within = !between, .between = between, .share = usage.share, .follows_up = usage.follows_up});
  };
  const Text by_factor =
      joined({usage.within ? for_factors(false) : Text{}, usage.between ? for_factors(true) : Text{}},
             " or, between groups, ");
  return one.test->takes_all_factors ? one.test->method(usage) + usage.then(by_factor) : by_factor;
}

Text adjustment_clause(const MeasureFindings& one) {
  if (!has_several_pairs(one) || !test_of_factor(one).compares_pairs) return {};
  const std::string name = adjustment_name(one.by_unit.front().wording.adjust);
  return name.empty() ? " with no adjustment" : " with " + name + "’s adjustment";
}

/// A sentence for each set of measures that are analysed alike.
Text procedures(std::span<const MeasureFindings> measures) {
  struct Alike {
    Text procedure;
    std::vector<std::string> labels;
  };
  const auto tested = [](const MeasureFindings& one) { return one.by_unit.front().tested(); };
  const bool any_tested = std::ranges::any_of(measures, tested);
  std::vector<Alike> sets;
  for (const MeasureFindings& one : measures) {
    if (!one.decides()) continue;
    const Text procedure =
        any_tested && !tested(one) ? analysis::describe_test.method({}) : procedure_of(one) + adjustment_clause(one);
    auto set =
        std::ranges::find(sets, to_string(procedure), [](const Alike& alike) { return to_string(alike.procedure); });
    if (set == sets.end()) set = sets.insert(set, {.procedure = procedure});
    set->labels.push_back(one.label);
  }
  std::vector<Text> all;
  all.reserve(sets.size());
  for (const auto& [procedure, labels] : sets) {
    all.push_back(listed(labels) + (labels.size() == 1 ? " was" : " were") + " analysed with " + procedure + ".");
  }
  return joined(all, " ");
}

Text conventions_of(std::span<const MeasureFindings> measures, const Wording& conventions) {
  constexpr std::array corrections{"the Greenhouse–Geisser correction wherever it was defined",
                                   "the Huynh–Feldt correction wherever it was defined",
                                   "no correction for sphericity"};  // By Correction.
  const bool any_anova =
      std::ranges::any_of(measures, [](const MeasureFindings& one) { return one.test->plain_anova; });
  return fmt::format(
      "Tests were two-sided, with α = {}, and intervals are 95%. {}No test was chosen by a check of its assumptions.",
      conventions.alpha_text(),
      any_anova ? fmt::format("ANOVAs used type III sums of squares and {}. ",
                              corrections.at(static_cast<std::size_t>(conventions.correction)))
                : "");
}

bool has_second_test(const analysis::Results& results) {
  const auto checked = [](const auto& result) { return result.check.has_value(); };
  return std::ranges::any_of(results.effects, checked) || std::ranges::any_of(results.comparisons, checked) ||
         (results.overall && checked(*results.overall));
}

Text second_tests(std::span<const MeasureFindings> measures) {
  std::vector<std::string> labels;
  for (const MeasureFindings& one : measures) {
    if (one.decides() && std::ranges::any_of(one.by_unit.front().analyses, has_second_test, &Analysis::results))
      labels.push_back(one.label);
  }
  if (labels.empty()) return {};
  return "For " + listed_briefly(labels) + ", a second test guarded against false positives, and the larger " +
         italic("p") + " decided.";
}

/// A sentence for each family of measures, or one if they are corrected alike.
Text corrections_across(std::span<const MeasureFindings> measures) {
  std::map<analysis::Adjustment, std::vector<std::string>> families;
  for (const Role role : {Role::primary, Role::secondary}) {
    if (const auto adjustment = adjustment_across(measures, role)) families[*adjustment].push_back(name_of(role));
  }
  std::vector<Text> all;
  for (const auto& [adjustment, roles] : families) {
    all.emplace_back(adjustment == analysis::Adjustment::none
                         ? "No correction was made across the " + listed(roles) + " measures."
                         : fmt::format("The tests of the {} measures were corrected together by {}’s method{}.",
                                       roles.front(), adjustment_name(adjustment),
                                       roles.size() > 1 ? ", and so were those of the secondary ones" : ""));
  }
  return joined(all, " ");
}

}  // namespace

std::vector<Paragraph> analysis_method(std::span<const MeasureFindings> measures, const Wording& conventions) {
  std::vector<Text> all;
  if (std::ranges::any_of(measures, &MeasureFindings::has_two_units)) {
    all.emplace_back("The team was the unit of analysis: tests ran on the means of each team’s members.");
  }
  all.push_back(procedures(measures));
  std::set<std::string> models;
  for (const MeasureFindings& one : measures) {
    if (one.decides()) models.insert(one.model);
  }
  all.insert(all.end(), models.begin(), models.end());
  all.insert(all.end(), {conventions_of(measures, conventions), second_tests(measures), corrections_across(measures)});
  return {{joined(all, " ")}};
}

}  // namespace tandem::reports
