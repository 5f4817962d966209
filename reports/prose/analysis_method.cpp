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
  if (one.test->of_rows) return one.test->method({.request = &one.request});
  const analysis::Usage usage{.within = !one.design.factors.front().between,
                              .between = one.design.factors.back().between,
                              .share = one.share,
                              .follows_up = has_several_pairs(one) || one.design.factors.size() > 1,
                              .request = &one.request};
  if (&test_of_factor(one) == &analysis::describe_test || !one.request.compare.empty()) return one.test->method(usage);
  const auto for_factors = [&](bool between) {
    return one.test->for_factor(between)->method({.within = !between,
                                                  .between = between,
                                                  .share = usage.share,
                                                  .follows_up = usage.follows_up,
                                                  .request = &one.request});
  };
  if (one.request.against) return for_factors(false);
  const Text by_factor =
      joined({usage.within ? for_factors(false) : Text{}, usage.between ? for_factors(true) : Text{}},
             " or, between groups, ");
  return one.test->takes_all_factors ? one.test->method(usage) + usage.then(by_factor) : by_factor;
}

/// ", followed where significant by contrasts of the marginal means of Mode at each level of Skill"
Text contrasts_clause(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  if (finding.whole.contrasts.empty()) return {};
  std::vector<std::string> chosen;
  for (const Compared& compared : one.request.compare) {
    chosen.push_back(
        finding.wording.effect({.factors = compared.factors}) +
        (compared.by.empty() ? "" : " at each level of " + finding.wording.effect({.factors = compared.by})));
  }
  const bool aligned = finding.whole.contrasts.front().scale == analysis::MeansScale::aligned_ranks;
  return fmt::format(", followed where significant by {}{}{}",
                     aligned ? "ART-C contrasts" : "contrasts of the marginal means", chosen.empty() ? "" : " of ",
                     listed(chosen));
}

bool adjusts_pairs(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  if (finding.by_contrasts)
    return std::ranges::any_of(finding.whole.contrasts,
                               [](const analysis::ContrastFamily& family) { return family.pairs.size() > 1; });
  if (one.request.against) return one.design.factors.front().levels.size() > 1;
  return has_several_pairs(one) && test_of_factor(one).compares_pairs;
}

Text adjustment_clause(const MeasureFindings& one) {
  if (!adjusts_pairs(one)) return {};
  const std::string name = adjustment_name(one.by_unit.front().wording.adjust);
  return name.empty() ? " with no adjustment" : " with " + name + "’s adjustment";
}

std::string with_capital(const std::string& subject) {
  return subject.starts_with("the relation") ? "T" + subject.substr(1) : subject;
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
        any_tested && !tested(one)
            ? analysis::describe_test.method({}) +
                  (one.test == &analysis::describe_test ? "" : ", because the planned test could not be run")
            : procedure_of(one) + contrasts_clause(one) + adjustment_clause(one);
    auto set =
        std::ranges::find(sets, to_string(procedure), [](const Alike& alike) { return to_string(alike.procedure); });
    if (set == sets.end()) set = sets.insert(set, {.procedure = procedure});
    set->labels.push_back(one.request.with.empty() ? one.label
                                                   : fmt::format("the relation of {} to {}", one.label,
                                                                 one.by_unit.front().wording.factor(one.request.with)));
  }
  std::vector<Text> all;
  all.reserve(sets.size());
  for (const auto& [procedure, labels] : sets) {
    all.push_back(with_capital(listed(labels)) + (labels.size() == 1 ? " was" : " were") + " analysed with " +
                  procedure + ".");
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

/// How each of its second tests is done.
std::set<std::string> second_tests_in(const analysis::Results& results) {
  std::set<std::string> ways;
  const auto add = [&](const auto& result) {
    if (result.check) ways.emplace(result.check->by);
  };
  std::ranges::for_each(results.effects, add);
  std::ranges::for_each(results.comparisons, add);
  for (const analysis::ContrastFamily& family : results.contrasts) std::ranges::for_each(family.pairs, add);
  if (results.overall) add(*results.overall);
  return ways;
}

Text second_tests(std::span<const MeasureFindings> measures) {
  std::vector<std::string> labels;
  std::set<std::string> ways;
  for (const MeasureFindings& one : measures) {
    for (const Analysis& analysis : one.by_unit.front().analyses) {
      std::set<std::string> own = second_tests_in(analysis.results);
      if (!one.decides() || own.empty()) continue;
      ways.merge(own);
      if (std::ranges::count(labels, one.label) == 0) labels.push_back(one.label);
    }
  }
  if (labels.empty()) return {};
  return "For " + listed_briefly(labels) + ", a second test guarded against false positives, and the larger " +
         italic("p") + fmt::format(" decided. The second was made {}.", fmt::join(ways, ", or "));
}

/// A sentence for each family of measures, or one if they are corrected alike.
Text corrections_across(std::span<const MeasureFindings> measures) {
  std::map<analysis::Adjustment, std::vector<std::string>> families;
  for (const Role role : {Role::primary, Role::secondary}) {
    if (const auto adjustment = adjustment_across(measures, role)) families[*adjustment].push_back(name_of(role));
  }
  std::vector<Text> all;
  if (const auto adjustment = adjustment_across(measures, Role::unstated); adjustment && measures.size() > 1) {
    all.emplace_back(adjustment == analysis::Adjustment::none
                         ? "No correction was made across the measures."
                         : fmt::format("The tests of all measures were corrected together by {}’s method.",
                                       adjustment_name(*adjustment)));
  }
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
    const bool any_of_rows = std::ranges::any_of(measures, [](const MeasureFindings& one) {
      return one.test == &analysis::model_test || one.request.of_text();
    });
    all.emplace_back(fmt::format("The team was the unit of analysis: tests{} ran on the means of each team’s members.",
                                 any_of_rows ? " other than models and counts" : ""));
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
