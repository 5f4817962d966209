#include "reports/prose/sentences.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/prose/statistics.hpp"
#include "reports/prose/words.hpp"
#include "support/text.hpp"

namespace tandem::reports {
namespace {

using analysis::Comparison;
using analysis::Effect;
using analysis::Results;

const char* verdict(double p, const Wording& wording) { return p < wording.alpha ? "significant" : "not significant"; }

/// A test's p, after the correction across measures if it had one.
double final_p(double p, const std::string& test, const Wording& wording) {
  const auto corrected = wording.across.find(test);
  return corrected == wording.across.end() ? p : corrected->second;
}

std::string verdict(double p, const std::string& test, const Wording& wording) {
  const double last = final_p(p, test, wording);
  return verdict(last, wording) + std::string{p < wording.alpha && last >= wording.alpha ? " after correction" : ""};
}

/// Ends the sentence about a test.
Text ending(const std::string& test, const Wording& wording) {
  const auto corrected = wording.across.find(test);
  return corrected == wording.across.end() ? "." : "; corrected across measures, " + p_clause(corrected->second) + ".";
}

Text correction_clause(const Effect& effect, Correction correction) {
  if (effect.within_contrasts < 2 || correction == Correction::none || effect.of.aligned) return {};
  if (!effect.sphericity) return " (not corrected for sphericity, because the error matrix is singular)";
  return fmt::format(" ({} ε = {})", correction == Correction::huynh_feldt ? "Huynh–Feldt" : "Greenhouse–Geisser",
                     proportion(epsilon_of(effect, correction)));
}

Text effect_sentence(const Effect& effect, const Wording& wording) {
  const std::string name = wording.effect(effect);
  const char* of_one = effect.slope                ? "The slope of "
                       : effect.where_zero.empty() ? "The main effect of "
                                                   : "The effect of ";
  const std::string subject =
      (effect.factors.size() == 1 ? of_one + name : "The " + name + " interaction") + wording.where(effect);
  const auto p = deciding_p(effect, wording.correction);
  if (!p) return subject + " cannot be tested, because its error term is zero.";
  Text size = effect.of.aligned || effect.of.modelled
                  ? Text{}
                  : ", η²" + Text{"G", Style::subscript} + " = " + proportion(effect.eta2_generalized);
  if (effect.slope)
    size = ", " + italic("b") + " = " + analysis::measured_estimate(effect.slope->value, effect.slope->ci());
  return fmt::format("{} was {}, ", subject, verdict(*p, name, wording)) + statistics(effect, wording.correction) +
         size + correction_clause(effect, wording.correction) + ending(name, wording);
}

/// Effects that differ only in their between factors share an error term, which the first of them stands for.
Text sphericity_sentence(const Effect& effect, const Effect* previous, const Wording& wording) {
  const auto& own = effect.sphericity;
  if (!own || (previous != nullptr && previous->sphericity && previous->sphericity->mauchly_w == own->mauchly_w)) {
    return {};
  }
  return fmt::format("Mauchly’s test of sphericity for {} was {}, ", wording.effect(effect),
                     verdict(own->mauchly_p, wording)) +
         italic("W") + " = " + proportion(own->mauchly_w, 3) + ", " + p_clause(own->mauchly_p) + ".";
}

Text anova_opening(const Effect& effect, const Wording& wording) {
  return fmt::format("{} was analysed by ANOVA{} (", wording.measure, effect.of.in_sentence) + italic("n") + " = " +
         counted(effect.n, wording.unit) + ").";
}

std::vector<Text> effect_sentences(const std::vector<Effect>& effects, const Wording& wording) {
  std::vector<Text> all;
  const Effect* previous = nullptr;
  for (const Effect& effect : effects) {
    all.push_back(sphericity_sentence(effect, previous, wording));
    all.push_back(effect_sentence(effect, wording));
    previous = &effect;
  }
  return all;
}

Text overall_sentences(const analysis::Overall& overall, const analysis::OverallWords& words, const Wording& wording) {
  if (words.subject.empty()) return words.afterword;
  const auto p = deciding_p(overall);
  const Text first = words.subject + (p ? " was " + verdict(*p, "", wording) + ", " : " ") +
                     statistics(overall, words) + ending("", wording);
  return joined({first, words.afterword}, " ");
}

/// "None (M = 57.36, SD = 11.50)"
Text described(const std::string& level, const Results& results, const Wording& wording) {
  const auto found = std::ranges::find(results.descriptives, level, &analysis::Descriptives::level);
  if (found == results.descriptives.end()) return wording.level(level);
  const Text summary =
      results.comparisons.front().numbers.lead().of_ranks
          ? italic("Mdn") + " = " + measured(found->median, found->sd)
          : italic("M") + " = " + measured(found->mean, found->sd) + ", " + italic("SD") + " = " + measured(found->sd);
  return wording.level(level) + " (" + summary + ")";
}

bool differs(const Comparison& pair, const Wording& wording) {
  return final_p(deciding_p(pair).value_or(1), wording.pair(pair), wording) < wording.alpha;
}

Text comparison_sentence(const Comparison& comparison, const Results& results, const Wording& wording) {
  const Text a = described(comparison.a, results, wording);
  const Text b = comparison.against ? fmt::to_string(*comparison.against) : described(comparison.b, results, wording);
  if (!comparison.p_adjusted) return a + " and " + b + " cannot be compared, because there is no error variance.";
  const Text numbers = statistics(comparison) + ending(wording.pair(comparison), wording);
  if (!differs(comparison, wording))
    return (comparison.against ? a + " did not differ significantly from " + b
                               : a + " and " + b + " did not differ significantly") +
           (deciding_p(comparison) < wording.alpha ? " after correction, " : ", ") + numbers;
  const analysis::Lead lead = comparison.numbers.lead();
  return a + (lead.of_ranks ? " ranked " : " was ") + (lead.size > 0 ? "higher" : "lower") + " than " + b + ", " +
         numbers;
}

/// Of equivalence and of the Bayes factor, if the pair has them.
Text evidence_sentences(const Comparison& pair, const Wording& wording) {
  const std::string both =
      wording.level(pair.a) + " and " + (pair.against ? fmt::to_string(*pair.against) : wording.level(pair.b));
  std::vector<Text> all;
  if (const auto& test = pair.equivalence) {
    const bool shown = equivalence_p(pair, wording).value_or(1) < wording.alpha;
    const double nearer = test->t_lower < -test->t_upper ? test->t_lower : test->t_upper;
    all.push_back(fmt::format("{} were {}equivalent within ±{}, ", both, shown ? "" : "not shown to be ", test->bound) +
                  italic("t") + fmt::format("({}) = {}, ", degrees(pair.df), decimal(nearer)) +
                  (test->p_adjusted > test->p ? "adjusted " : "") + p_clause(test->p_adjusted.value_or(test->p)) +
                  ", 90% CI " + measured_interval(test->ci90) + ending(equivalence_of(wording.pair(pair)), wording));
  }
  if (pair.bf10)
    all.push_back(fmt::format("For {}, the data gave {}, ", both, evidence_in(*pair.bf10)) + bayes_clause(*pair.bf10) +
                  ".");
  return joined(all, " ");
}

/// "Paired t tests with Holm’s adjustment"
Text test_name(const std::vector<Comparison>& comparisons, const Wording& wording) {
  Text name = comparisons.front().numbers.method().name;
  if (comparisons.size() == 1) return name;
  if (wording.adjust == analysis::Adjustment::none) return name + "s with no adjustment";
  return name + fmt::format("s with {}’s adjustment", adjustment_name(wording.adjust));
}

/// Of several pairs, prose keeps to those that differ; their table has them all.
std::vector<Text> comparison_sentences(const Results& results, const Wording& wording) {
  const std::vector<Comparison>& pairs = results.comparisons;
  const Text name = test_name(pairs, wording);
  if (pairs.size() == 1)
    return {name + ":", comparison_sentence(pairs.front(), results, wording),
            evidence_sentences(pairs.front(), wording)};

  const auto tested = std::ranges::count_if(pairs, [](const Comparison& pair) { return pair.p.has_value(); });
  const auto differing = std::ranges::count_if(pairs, [&](const Comparison& pair) { return differs(pair, wording); });
  std::vector<Text> all;
  if (tested > 0) {
    all.push_back(name + fmt::format(" found a significant difference in {} of the {}{}.",
                                     differing == 0 ? "none" : std::to_string(differing),
                                     counted(tested, pairs.front().against ? "level" : "pair"),
                                     tested < std::ssize(pairs) ? " that could be tested" : ""));
  }
  for (const Comparison& pair : pairs) {
    if (!pair.p || differs(pair, wording)) all.push_back(comparison_sentence(pair, results, wording));
    all.push_back(evidence_sentences(pair, wording));
  }
  return all;
}

/// Explains a verdict that a reader of the first p would not expect.
Text overruling_sentence(const Results& results, const Wording& wording) {
  bool overruled = false;
  const auto compare = [&](std::optional<double> own, std::optional<double> deciding) {
    overruled = overruled || (own && *own < wording.alpha && *deciding >= wording.alpha);
  };
  for (const Effect& one : results.effects)
    compare(reported_p(one, wording.correction), deciding_p(one, wording.correction));
  for (const Comparison& one : results.comparisons) compare(one.p_adjusted, deciding_p(one));
  if (results.overall) compare(results.overall->p, deciding_p(*results.overall));
  if (!overruled) return {};
  return "Of two " + italic("p") +
         " values the larger decides, because the first test alone can find effects that are not there.";
}

}  // namespace

Text comparison_method(const std::vector<Comparison>& comparisons, const Wording& wording) {
  return test_name(comparisons, wording) + ", two-sided. " + comparisons.front().numbers.method().formula;
}

Text sentences(const Results& results, const Wording& wording) {
  const analysis::OverallWords words = overall_words(results, wording);
  const bool tells_pairs = !results.comparisons.empty() && words.in_place_of_pairs.empty();
  const bool of_anova = !results.effects.empty() && words.opening.empty();
  std::vector<Text> contrasts;
  contrasts.reserve(results.contrasts.size());
  for (const analysis::ContrastFamily& family : results.contrasts)
    contrasts.push_back(italic(wording.title(family) + ". ") +
                        sentences({.comparisons = family.pairs}, wording.of(family)));
  return joined({of_anova ? anova_opening(results.effects.front(), wording) : words.opening,
                 joined(effect_sentences(results.effects, wording), " "),
                 results.overall ? overall_sentences(*results.overall, words, wording) : Text{},
                 tells_pairs ? joined(comparison_sentences(results, wording), " ") : Text{words.in_place_of_pairs},
                 overruling_sentence(results, wording), joined(contrasts, " ")},
                " ");
}

}  // namespace tandem::reports
