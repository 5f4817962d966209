#include "reports/plain_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "reports/apa.hpp"

namespace tandem::reports {
namespace {

/// Past this many levels, the pairs that differ are counted and not named.
constexpr std::size_t most_levels_named = 4;

/// About three digits.
std::string rough(double value) {
  const int magnitude = value == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(value))));
  return decimal(value, std::clamp(2 - magnitude, 0, 8));
}

/// Puts one slice into words.
struct SliceWords {
  const MeasureFindings& measure;
  const Finding& finding;
  std::size_t place;
  const SliceFinding& found = finding.leading().at(place);

  /// "Async (77.6)"
  std::string level(const std::string& id) const {
    const auto one = std::ranges::find(found.results.descriptives, id, &analysis::Descriptives::level);
    if (one == found.results.descriptives.end()) return found.wording.level(id);
    return fmt::format("{} ({}{}{})", found.wording.level(id), rough(one->mean), measure.unit.empty() ? "" : " ",
                       measure.unit);
  }

  std::string extremes() const {
    if (found.results.descriptives.empty()) return "There are no values yet.";
    const auto [lowest, highest] = std::ranges::minmax(found.results.descriptives, {}, &analysis::Descriptives::mean);
    if (found.results.descriptives.size() == 1) return fmt::format("The mean is that of {}.", level(lowest.level));
    return fmt::format("Means ran from {} to {}.", level(lowest.level), level(highest.level));
  }

  /// A pair that is itself a headline must also survive the correction across measures.
  bool differs(const analysis::Comparison& pair) const {
    const auto headline = std::ranges::find(finding.headlines, pair_name(pair, found.wording), &Headline::effect);
    if (headline != finding.headlines.end()) return headline->significant(finding.wording.alpha);
    return pair.p_adjusted.value_or(1) < finding.wording.alpha;
  }

  /// The levels that are clearly above one.
  std::vector<std::string> above(const std::string& lower) const {
    std::vector<std::string> higher;
    for (const analysis::Comparison& pair : found.results.comparisons) {
      const auto [high, low] = pair.a_is_higher() ? std::pair{pair.a, pair.b} : std::pair{pair.b, pair.a};
      if (low == lower && differs(pair)) higher.push_back(level(high));
    }
    return higher;
  }

  /// "higher in Async (77.6) and Sync (72.3) than in None (57.4)"
  std::vector<std::string> differences() const {
    std::map<std::string, std::vector<std::string>> below;
    for (const Variable::Value& lower : found.slice.factor.levels) {
      if (const auto higher = above(lower.id); !higher.empty()) below[listed(higher)].push_back(level(lower.id));
    }
    std::vector<std::string> clauses;
    clauses.reserve(below.size());
    for (const auto& [higher, lower] : below) {
      clauses.push_back(fmt::format("higher in {} than in {}", higher, listed(lower)));
    }
    return clauses;
  }

  std::string sentence(bool significant) const {
    const std::vector<Variable::Value>& levels = found.slice.factor.levels;
    const std::string by = found.slice.factor.label + (found.slice.held.empty() ? "" : " in " + found.slice.held);
    if (!significant) return fmt::format("No clear difference by {}. {}", by, extremes());
    const std::vector<std::string> clauses = differences();
    if (clauses.empty()) return fmt::format("It differed by {}, though no single pair clearly did. {}", by, extremes());
    if (levels.size() <= most_levels_named) return fmt::format("It was {}.", fmt::join(clauses, ", and "));
    const auto& pairs = found.results.comparisons;
    return fmt::format("It differed by {}, clearly so in {} of the {} pairs. {}", by,
                       std::ranges::count_if(pairs, [&](const auto& pair) { return differs(pair); }), pairs.size(),
                       extremes());
  }
};

bool was_tested(const Finding& finding) {
  return std::ranges::any_of(finding.headlines, [](const Headline& one) { return one.p.has_value(); });
}

bool shows_a_difference(const Finding& finding) {
  return std::ranges::any_of(finding.headlines,
                             [&](const Headline& one) { return one.significant(finding.wording.alpha); });
}

Text untested_words(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  if (finding.whole.reliability) return sentences(finding.whole, finding.wording);
  if (one.test != analysis::Test::describe) {
    return finding.remarks.empty() ? "No test is defined, because the values vary too little." : finding.remarks.back();
  }
  std::vector<std::string> means;
  for (std::size_t place = 0; place < finding.slices.size(); ++place) {
    for (const auto& level : finding.slices[place].values) {
      means.push_back(SliceWords{.measure = one, .finding = finding, .place = place}.level(level.level));
    }
  }
  return means.empty() ? "There are no values yet." : "Described, and not tested: " + listed_briefly(means) + ".";
}

Text tested_words(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  const double alpha = finding.wording.alpha;
  std::vector<Text> all;
  for (std::size_t place = 0; place < finding.leading().size(); ++place) {
    std::set<bool> verdicts;
    for (const Headline& headline : finding.headlines) {
      if (headline.slice == place && headline.p) verdicts.insert(headline.significant(alpha));
    }
    if (verdicts.empty()) continue;
    all.emplace_back(SliceWords{.measure = one, .finding = finding, .place = place}.sentence(verdicts.contains(true)));
  }
  for (const Headline& headline : finding.headlines) {
    if (headline.slice || !headline.p) continue;
    all.emplace_back(headline.significant(alpha)
                         ? fmt::format("The factors interacted ({}): the effect of one depended on another, so read "
                                       "the conditions one by one.",
                                       headline.effect)
                         : fmt::format("There was no clear interaction ({}).", headline.effect));
  }
  return joined(all, " ");
}

}  // namespace

Bullets plain_words(std::span<const MeasureFindings> measures) {
  Bullets bullets;
  for (const Role role : {Role::primary, Role::secondary, Role::exploratory, Role::unstated}) {
    std::vector<std::string> unclear;
    for (const MeasureFindings& one : measures) {
      if (one.role != role || (role == Role::secondary && one.test == analysis::Test::describe)) continue;
      const bool tested = was_tested(one.by_unit.front());
      if (role == Role::secondary && tested && !shows_a_difference(one.by_unit.front())) {
        unclear.push_back(one.label);
        continue;
      }
      const std::string tag = role == Role::unstated ? "" : ", " + name_of(role);
      bullets.items.push_back(bold(one.label) + tag + ": " + (tested ? tested_words(one) : untested_words(one)));
    }
    if (!unclear.empty()) {
      bullets.items.push_back(bold("No clear difference") + ", secondary: " + listed(unclear) + ".");
    }
  }
  return bullets;
}

}  // namespace tandem::reports
