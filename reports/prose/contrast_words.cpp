#include "reports/prose/contrast_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/statistics/contrasts.hpp"
#include "analysis/tests/model.hpp"
#include "reports/prose/statistics.hpp"

namespace tandem::reports {
namespace {

/// Past this many, the tables name the pairs that differ.
constexpr std::size_t most_contrasts_named = 6;

std::string amount_of(const MeasureFindings& one, analysis::Lead lead) {
  if (!lead.ratio.empty()) {
    lead = as_ratio(lead);
    return fmt::format("{} {}", lead.ratio, analysis::measured_estimate(lead.size, lead.ci));
  }
  const std::string estimate = analysis::measured_estimate(lead.size, lead.ci);
  const std::size_t comma = std::min(estimate.find(','), estimate.size());
  return "by " + one.with_unit(estimate.substr(0, comma)) + estimate.substr(comma);
}

/// The sentences of one finding. Each family of contrasts is told once, after the first effect that it follows.
class ContrastWords {
 public:
  explicit ContrastWords(const MeasureFindings& one) : one_{&one}, finding_{&one.by_unit.front()} {}

  std::string about(const Headline& headline) {
    const bool significant = headline.significant(finding_->wording.alpha);
    const char* corrected =
        headline.lost_to_correction(finding_->wording.alpha) ? " after the correction across measures" : "";
    const analysis::Effect& effect =
        *std::ranges::find(finding_->whole.effects, headline.factors, &analysis::Effect::factors);
    if (headline.factors.size() > 1) {
      if (!significant) return fmt::format("There was no clear interaction ({}){}.", headline.effect, corrected);
      return fmt::format("The effect of one factor depended on another ({}).{}", headline.effect,
                         clear_pairs(headline, "It"));
    }
    const bool averaged = std::ranges::any_of(finding_->headlines, [&](const Headline& other) {
      return other.factors.size() > 1 && other.significant(finding_->wording.alpha) &&
             std::ranges::count(other.factors, headline.factors.front()) > 0;
    });
    const std::string where = averaged && effect.where_zero.empty() ? " on average" : finding_->wording.where(effect);
    if (effect.slope) {
      const std::string relation = headline.effect + where;
      return significant
                 ? fmt::format("It {} with {} ({}).", effect.slope->value > 0 ? "rose" : "fell", relation,
                               slope_of(effect, headline))
                 : fmt::format("No clear relation to {}{} ({}).", relation, corrected, slope_of(effect, headline));
    }
    if (!significant) return fmt::format("No clear difference by {}{}{}.", headline.effect, where, corrected);
    const std::string subject =
        !effect.where_zero.empty()
            ? "At the mean of " + finding_->wording.effect({.factors = effect.where_zero}) + ", it"
        : averaged ? "On average it"
                   : "It";
    const std::string pairs = clear_pairs(headline, subject);
    return pairs.empty() || where.starts_with(" where")
               ? fmt::format("It differed by {}{}.{}", headline.effect, where, pairs)
               : pairs.substr(1);
  }

 private:
  std::string slope_of(const analysis::Effect& effect, const Headline& headline) const {
    const std::string link = analysis::link_name(one_->request.family);
    const bool overruled = effect.p < finding_->wording.alpha && headline.p >= finding_->wording.alpha;
    return fmt::format("slope {}{}{}", link.empty() ? "" : "in " + link + " ",
                       analysis::measured_estimate(effect.slope.value().value, effect.slope.value().ci()),
                       overruled ? ", which a second test did not confirm" : "");
  }

  /// With a space before it.
  std::string clear_pairs(const Headline& headline, std::string_view subject) {
    std::vector<std::string> clear;
    const Compared* leading = nullptr;
    for (const analysis::ContrastFamily& family : finding_->whole.contrasts) {
      const Term all = family.of.all();
      const auto is_in_family = [&](const std::string& factor) { return std::ranges::count(all, factor) > 0; };
      const bool follows = finding_->contrasts_chosen ? std::ranges::all_of(headline.factors, is_in_family)
                                                      : std::ranges::is_permutation(all, headline.factors);
      // The usual contrasts of an interaction say the same from each factor's side, so one side is enough.
      const bool enough = !finding_->contrasts_chosen && leading != nullptr && *leading != family.of;
      if (!follows || enough || !told_.insert(&family).second) continue;
      for (const analysis::Comparison& pair : family.pairs) {
        if (!finding_->differs(family, pair)) continue;
        clear.push_back(contrast_lead(*one_, family, pair));
        leading = &family.of;
      }
    }
    if (clear.size() > most_contrasts_named)
      return fmt::format(" {} pairs clearly differed, which the results name.", clear.size());
    return clear.empty() ? "" : fmt::format(" {} {} {}.", subject, one_->was_higher(), listed(clear));
  }

  const MeasureFindings* one_;
  const Finding* finding_;
  std::set<const analysis::ContrastFamily*> told_;
};

}  // namespace

std::string contrast_lead(const MeasureFindings& one, const analysis::ContrastFamily& family,
                          const analysis::Comparison& pair) {
  const Wording wording = one.by_unit.front().wording.of(family);
  analysis::Lead lead = pair.numbers.lead();
  const bool turned = lead.size < 0;
  if (turned) {
    lead.size = -lead.size;
    if (lead.ci) lead.ci = analysis::Interval{.low = -lead.ci->high, .high = -lead.ci->low};
  }
  const std::string held = family.by.empty() ? "" : "/" + wording.held(family);
  return fmt::format("in {0}{2} than in {1}{2}{3}", wording.level(turned ? pair.b : pair.a),
                     wording.level(turned ? pair.a : pair.b), held,
                     lead.of_ranks ? "" : " (" + amount_of(one, lead) + ")");
}

Text words_by_contrasts(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  if (finding.whole.effects.empty()) {
    const analysis::OverallWords words = overall_words(finding.whole, finding.wording);
    return finding.shows_a_difference() ? words.if_clear : words.if_unclear;
  }
  std::vector<Headline> headlines = finding.headlines;
  std::erase_if(headlines, [](const Headline& headline) { return !headline.p; });
  std::ranges::stable_sort(headlines, {}, [&](const Headline& headline) {
    return headline.factors.size() == 1 ? 1 : headline.significant(finding.wording.alpha) ? 0 : 2;
  });
  ContrastWords words{one};
  std::vector<Text> all;
  all.reserve(headlines.size());
  for (const Headline& headline : headlines) all.emplace_back(words.about(headline));
  return joined(all, " ");
}

}  // namespace tandem::reports
