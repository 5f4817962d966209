#include "reports/prose/plain_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "analysis/tests/t_tests.hpp"
#include "reports/findings/gaps.hpp"
#include "reports/prose/contrast_words.hpp"
#include "reports/prose/statistics.hpp"
#include "reports/prose/words.hpp"

namespace tandem::reports {
namespace {

/// Past this many, the pairs that differ are counted and not named.
constexpr std::size_t most_gaps_named = 6;

/// With as many places as give `scale` about three digits.
std::string rough(double value, double scale) {
  if (std::abs(scale) < 1) return measured(value, scale);
  return decimal(value, std::max(0, 2 - static_cast<int>(std::log10(std::abs(scale)))));
}

/// Puts one slice into words.
struct SliceWords {
  const MeasureFindings& measure;
  const SliceFinding& found;
  const Finding& finding = measure.by_unit.front();

  /// "305 s, 95% CI [120, 490]"
  std::string amount(const Gap& gap) const {
    if (!gap.ci) return measure.with_unit(rough(gap.size, gap.size));
    const double width = gap.ci->high - gap.ci->low;
    // A reader would take an interval that excludes 0 for a finding.
    const bool misleads = !gap.clear && gap.ci->low * gap.ci->high > 0;
    return fmt::format("{}{}, {}95% CI [{}, {}]", measure.with_unit(rough(gap.size, width)),
                       gap.reweighted ? " with groups counted equally" : "", misleads ? "unadjusted " : "",
                       rough(gap.ci->low, width), rough(gap.ci->high, width));
  }

  std::string lead(const Gap& gap) const {
    std::string levels =
        fmt::format("in {} than in {}", found.wording.level(gap.higher), found.wording.level(gap.lower));
    if (measure.share) return levels;
    if (gap.size < 0) return fmt::format("{} (though its mean was lower: {})", levels, amount(gap));
    return fmt::format("{} ({} {})", levels, measure.test->of_ranks ? "difference of means" : "by", amount(gap));
  }

  /// Takes no side, because the gap may be chance.
  std::string widest(const std::vector<Gap>& gaps) const {
    if (gaps.empty() || measure.share) return {};
    const Gap gap = as_tested(gaps.front());
    return fmt::format(" ({}{} − {} = {})", gaps.size() > 1 ? "widest gap: " : "", found.wording.level(gap.higher),
                       found.wording.level(gap.lower), amount(gap));
  }

  std::string null_sentence(const std::vector<Gap>& gaps) const {
    const bool lost = std::ranges::any_of(finding.headlines, [&](const Headline& one) {
      return one.slice && &finding.leading().at(*one.slice) == &found && one.lost_to_correction(finding.wording.alpha);
    });
    return fmt::format("No clear difference by {}{}{}{}.", found.slice.name(), finding.interacts() ? " on average" : "",
                       lost ? " after the correction across measures" : "", widest(gaps));
  }

  std::vector<std::string> leads(const std::vector<Gap>& gaps) const {
    std::vector<std::string> all;
    for (const Gap& gap : gaps) {
      if (gap.clear) all.push_back(lead(gap));
    }
    return all;
  }

  /// For each level against a value.
  std::string one_sample_sentence() const {
    const std::vector<analysis::Comparison>& levels = found.results.comparisons;
    const std::vector<analysis::Comparison> of_means = t_tests(found.sample, {.against = levels.front().against});
    std::vector<Text> all;
    for (auto mean = of_means.begin(); const analysis::Comparison& level : levels) {
      const analysis::Lead own = mean++->numbers.lead();
      const bool clear = finding.differs(found, level);
      const std::string where = measure.design.cells().size() == 1 ? "" : " in " + found.wording.level(level.a);
      const std::string size = amount({.size = own.size, .ci = own.ci, .clear = clear});
      all.emplace_back(fmt::format("{} {}{} (mean − {} = {}).",
                                   !clear                          ? "No clear difference from"
                                   : level.numbers.lead().size > 0 ? "It was above"
                                                                   : "It was below",
                                   *level.against, where, *level.against, size));
    }
    return to_string(joined(all, " "));
  }

  /// What tests of equivalence and Bayes factors add.
  std::string evidence() const {
    const Wording wording = finding.corrected(found.wording, &found);
    std::vector<Text> all;
    for (const analysis::Comparison& pair : found.results.comparisons) {
      const std::string both =
          wording.level(pair.a) + " and " + (pair.against ? fmt::to_string(*pair.against) : wording.level(pair.b));
      std::vector<Text> parts;
      if (pair.equivalence) {
        const bool within = equivalence_p(pair, wording).value_or(1) < wording.alpha;
        const char* verdict = !within                        ? "were not shown to differ by less than"
                              : finding.differs(found, pair) ? "differed, but by less than"
                                                             : "differed by less than";
        parts.emplace_back(
            fmt::format("{} {} {}.", both, verdict, measure.with_unit(fmt::to_string(pair.equivalence->bound))));
      }
      if (pair.bf10)
        parts.emplace_back(fmt::format("For {}, the Bayes factor gave {}.", pair.equivalence ? "them" : both,
                                       evidence_in(*pair.bf10)));
      if (!parts.empty()) all.push_back(joined(parts, " "));
    }
    return all.size() > most_gaps_named ? "The results give the evidence on each pair." : to_string(joined(all, " "));
  }

  std::string sentence() const {
    if (measure.request.against) return one_sample_sentence();
    const std::string by = found.slice.name();
    const std::vector<Gap> gaps = gaps_of(finding, found);
    if (!finding.differs(found)) return null_sentence(gaps);
    if (const std::string alike = overall_words(found.results, found.wording).in_place_of_pairs;
        !alike.empty() && gaps.size() > 1) {
      return measure.share ? fmt::format("It differed by {}.", by) : alike;
    }
    if (reversed_by_pooling(finding, found)) {
      return fmt::format("It differed by {}, but the groups are too unequal in size to pool: read them one by one.",
                         by);
    }
    const std::vector<std::string> clear = leads(gaps);
    if (clear.empty()) {
      return fmt::format("It differed by {} overall, but the data do not show which levels differ{}.", by,
                         widest(gaps));
    }
    if (clear.size() > most_gaps_named) {
      return fmt::format("It differed by {}, clearly so in {} of the {} pairs{}.", by, clear.size(), gaps.size(),
                         widest(gaps));
    }
    return fmt::format(
        "{} {} {}.{}", finding.interacts() ? "Averaged over " + found.slice.averaged_over + ", it" : "It",
        measure.was_higher(), listed(clear), clear.size() < gaps.size() ? " No other pair clearly differed." : "");
  }

  /// "77.6 s in Async", or "6 of 12 teams (50%) in Async"
  std::string level(const analysis::Descriptives& one) const {
    const std::string where = found.slice.factor.levels.size() == 1 && measure.design.cells().size() == 1
                                  ? ""
                                  : " in " + found.wording.level(one.level);
    if (!measure.share) return measure.with_unit(rough(one.mean, one.mean)) + where;
    return fmt::format("{:.0f} of {} {}s ({}%){}", one.mean * static_cast<double>(one.n), one.n, finding.wording.unit,
                       decimal(100 * one.mean, 0), where);
  }
};

/// Each cell's mean or share.
std::string cells_in_words(const MeasureFindings& one) {
  std::vector<std::string> cells;
  for (const SliceFinding& found : one.by_unit.front().slices) {
    if (found.slice.factor.id != one.design.factors.front().id) break;
    for (const analysis::Descriptives& level : found.results.descriptives) {
      cells.push_back(SliceWords{.measure = one, .found = found}.level(level));
    }
  }
  return listed_briefly(cells);
}

Text untested_words(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  if (finding.whole.overall) return sentences(finding.whole, finding.wording);
  if (one.share && !cells_in_words(one).empty()) return {};
  if (one.test != &analysis::describe_test) {
    return finding.remarks.empty() ? "No test is defined, because the values vary too little." : finding.remarks.back();
  }
  const std::string cells = cells_in_words(one);
  return cells.empty() ? "There are no values yet." : "It was not tested. Its mean was " + cells + ".";
}

/// Where factors interact: the clear gaps of the first of them, at each level of the others.
std::string simple_effects_in_words(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  for (const Variable& factor : one.design.factors) {
    std::vector<std::string> clear;
    for (const SliceFinding& found : finding.slices) {
      if (found.slice.factor.id != factor.id) continue;
      std::ranges::move(SliceWords{.measure = one, .found = found}.leads(gaps_of(finding, found)),
                        std::back_inserter(clear));
    }
    if (clear.size() > most_gaps_named) return "The results compare the conditions one by one.";
    if (!clear.empty()) return fmt::format("It {} {}.", one.was_higher(), listed(clear));
  }
  return "The data do not show which conditions differ.";
}

/// An interaction comes first, because it qualifies the effects of its factors.
Text tested_words(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  if (finding.by_contrasts) return words_by_contrasts(one);
  std::vector<std::string> interactions;
  std::vector<std::string> absent;
  for (const Headline& headline : finding.headlines) {
    if (!headline.slice && headline.p)
      (headline.significant(finding.wording.alpha) ? interactions : absent).push_back(headline.effect);
  }
  std::vector<Text> all;
  if (!interactions.empty()) {
    all.emplace_back(fmt::format("The effect of one factor depended on another ({}). {}", listed(interactions),
                                 simple_effects_in_words(one)));
  }
  for (std::size_t place = 0; const SliceFinding& found : finding.leading()) {
    const auto tests_it = [&](const Headline& headline) { return headline.slice == place && headline.p; };
    if (std::ranges::any_of(finding.headlines, tests_it)) {
      const SliceWords words{.measure = one, .found = found};
      all.insert(all.end(), {words.sentence(), words.evidence()});
    }
    ++place;
  }
  if (!absent.empty()) all.emplace_back(fmt::format("There was no clear interaction ({}).", listed(absent)));
  return joined(all, " ");
}

Text words_about(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  const std::string shares = one.share ? cells_in_words(one) : "";
  return bold(finding.wording.measure) + (one.role == Role::unstated ? "" : ", " + name_of(one.role)) + ": " +
         joined({shares.empty() ? "" : shares + ".", finding.tested() ? tested_words(one) : untested_words(one),
                 one.caveat},
                " ");
}

/// Secondary measures with nothing of their own to say are listed together under this. Empty for the others.
std::string shared_verdict(const Finding& finding) {
  if (finding.tested()) return finding.shows_a_difference() ? "" : "No clear difference";
  const auto too_few = [](const SliceFinding& found) { return found.sample.units.size() < 2; };
  return std::ranges::all_of(finding.slices, too_few) ? "Too few values to test" : "";
}

/// Than that it shows no difference between conditions.
bool has_more_to_say(const MeasureFindings& one) {
  const analysis::Request& request = one.request;
  const Finding& finding = one.by_unit.front();
  if (!finding.tested())
    return finding.by_contrasts && !finding.slices.empty() && !finding.slices.front().values.empty();
  return !one.caveat.empty() || request.against || request.equivalence || request.bayes || !request.with.empty() ||
         request.of_text();
}

}  // namespace

Bullets plain_words(std::span<const MeasureFindings> measures) {
  Bullets bullets;
  std::map<std::string, std::vector<std::string>> by_verdict;
  for (const Role role : {Role::primary, Role::secondary, Role::unstated}) {
    for (const MeasureFindings& one : measures) {
      if (one.role != role || !one.beside.empty()) continue;
      const Finding& finding = one.by_unit.front();
      const auto companion = std::ranges::find(measures, one.id, &MeasureFindings::beside);
      if (role == Role::secondary && companion == measures.end() && !has_more_to_say(one)) {
        if (one.test == &analysis::describe_test && one.caveat.empty()) continue;
        if (const std::string verdict = shared_verdict(finding); !verdict.empty()) {
          by_verdict[verdict].push_back(finding.wording.measure);
          continue;
        }
      }
      bullets.items.push_back(words_about(one));
      if (companion != measures.end()) bullets.items.push_back(words_about(*companion));
    }
  }
  for (const auto& [verdict, labels] : by_verdict)
    bullets.items.push_back(bold(verdict) + ", secondary: " + listed(labels) + ".");
  return bullets;
}

}  // namespace tandem::reports
