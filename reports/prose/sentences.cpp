#include "reports/prose/sentences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "reports/findings/statistics.hpp"
#include "reports/prose/apa.hpp"
#include "support/overloaded.hpp"
#include "support/text.hpp"

namespace tandem::reports {
namespace {

using analysis::Comparison;
using analysis::Conover;
using analysis::Dunn;
using analysis::Effect;
using analysis::MannWhitney;
using analysis::MixedContrast;
using analysis::PairedT;
using analysis::Results;
using analysis::SignedRank;
using analysis::WelchT;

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
  if (effect.within_contrasts < 2 || correction == Correction::none || effect.of == analysis::Transform::aligned_ranks)
    return {};
  if (!effect.sphericity) return " (not corrected for sphericity, because the error matrix is singular)";
  return fmt::format(" ({} ε = {})", correction == Correction::huynh_feldt ? "Huynh–Feldt" : "Greenhouse–Geisser",
                     proportion(epsilon_of(effect, correction)));
}

Text effect_sentence(const Effect& effect, const Wording& wording) {
  const std::string name = wording.effect(effect);
  const std::string subject =
      effect.factors.size() == 1 ? "The main effect of " + name : "The " + name + " interaction";
  const auto p = deciding_p(effect, wording.correction);
  if (!p) return subject + " cannot be tested, because its error term is zero.";
  const Text generalized = effect.of == analysis::Transform::aligned_ranks
                               ? Text{}
                               : ", η²" + Text{"G", Style::subscript} + " = " + proportion(effect.eta2_generalized);
  return fmt::format("{} was {}, ", subject, verdict(*p, name, wording)) + statistics(effect, wording.correction) +
         generalized + correction_clause(effect, wording.correction) + ending(name, wording);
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

std::vector<Text> anova_sentences(const std::vector<Effect>& effects, const Wording& wording) {
  constexpr std::array transforms{"", " after the aligned rank transform",
                                  " of the ranks’ normal scores"};  // By Transform.
  std::vector<Text> all{fmt::format("{} was analysed by ANOVA{} (", wording.measure,
                                    transforms.at(static_cast<std::size_t>(effects.front().of))) +
                        italic("n") + " = " + counted(effects.front().n, wording.unit) + ")."};
  const Effect* previous = nullptr;
  for (const Effect& effect : effects) {
    all.push_back(sphericity_sentence(effect, previous, wording));
    all.push_back(effect_sentence(effect, wording));
    previous = &effect;
  }
  return all;
}

/// For Friedman's test, or Kruskal and Wallis's.
Text omnibus_sentence(std::string_view name, const auto& test, const Wording& wording) {
  return fmt::format("{} test of {} (", name, wording.measure) + italic("n") +
         fmt::format(" = {}) was {}, ", counted(test.n, wording.unit), verdict(deciding_p(test), "", wording)) +
         statistics(test) + ending("", wording);
}

Text mixed_sentences(const analysis::MixedModel& model, const Wording& wording) {
  const std::string factor = wording.factor(model.factor);
  return fmt::format(
             "{} was analysed by a linear mixed model with random intercepts for team, team × {} and participant "
             "(REML with Satterthwaite’s degrees of freedom; ",
             wording.measure, factor) +
         italic("n") +
         fmt::format(" = {} in {}). The effect of {} was {}, ", counted(model.n, "participant"),
                     counted(model.teams, "team"), factor, verdict(deciding_p(model), "", wording)) +
         statistics(model) + ending("", wording) + " The intraclass correlation of partners was " +
         proportion(model.variances.icc_team()) + ".";
}

Text reliability_sentence(const analysis::Reliability& reliability, const Wording& wording) {
  return fmt::format("The {} of {} (", counted(reliability.items, "item"), wording.measure) + italic("n") +
         fmt::format(" = {}) had an internal consistency of Cronbach’s ", counted(reliability.n, wording.unit)) +
         statistics(reliability) + ".";
}

bool by_ranks(const Comparison& comparison) {
  return !std::holds_alternative<PairedT>(comparison.test) && !std::holds_alternative<WelchT>(comparison.test) &&
         !std::holds_alternative<MixedContrast>(comparison.test);
}

/// "None (M = 57.36, SD = 11.50)"
Text described(const std::string& level, const Results& results, const Wording& wording) {
  const auto found = std::ranges::find(results.descriptives, level, &analysis::Descriptives::level);
  if (found == results.descriptives.end()) return wording.level(level);
  const Text summary =
      by_ranks(results.comparisons.front())
          ? italic("Mdn") + " = " + measured(found->median, found->sd)
          : italic("M") + " = " + measured(found->mean, found->sd) + ", " + italic("SD") + " = " + measured(found->sd);
  return wording.level(level) + " (" + summary + ")";
}

bool differs(const Comparison& pair, const Wording& wording) {
  return final_p(deciding_p(pair).value_or(1), wording.pair(pair), wording) < wording.alpha;
}

Text comparison_sentence(const Comparison& comparison, const Results& results, const Wording& wording) {
  const Text a = described(comparison.a, results, wording);
  const Text b = described(comparison.b, results, wording);
  if (!comparison.p_adjusted) return a + " and " + b + " cannot be compared, because there is no error variance.";
  const Text numbers = statistics(comparison) + ending(wording.pair(comparison), wording);
  if (!differs(comparison, wording))
    return a + " and " + b + " did not differ significantly" +
           (deciding_p(comparison) < wording.alpha ? " after correction, " : ", ") + numbers;
  return a + (by_ranks(comparison) ? " ranked " : " was ") + (comparison.a_is_higher() ? "higher" : "lower") +
         " than " + b + ", " + numbers;
}

/// "Paired t tests with Holm’s adjustment"
Text test_name(const std::vector<Comparison>& comparisons, const Wording& wording) {
  Text name = std::visit(Overloaded{[](const PairedT&) { return "Paired " + italic("t") + " test"; },
                                    [](const WelchT&) { return "Welch’s " + italic("t") + " test"; },
                                    [](const Conover&) { return Text{"Conover’s test"}; },
                                    [](const SignedRank&) { return Text{"Wilcoxon signed-rank test"}; },
                                    [](const MannWhitney&) { return "Mann–Whitney " + italic("U") + " test"; },
                                    [](const Dunn&) { return Text{"Dunn’s test"}; },
                                    [](const MixedContrast&) { return Text{"Model contrast"}; }},
                         comparisons.front().test);
  if (comparisons.size() == 1) return name;
  if (wording.adjust == analysis::Adjustment::none) return name + "s with no adjustment";
  return name + fmt::format("s with {}’s adjustment", adjustment_name(wording.adjust));
}

/// Of several pairs, prose keeps to those that differ; their table has them all.
std::vector<Text> comparison_sentences(const Results& results, const Wording& wording) {
  const std::vector<Comparison>& pairs = results.comparisons;
  if (const std::string alike = unanimity(results, wording); !alike.empty()) return {alike};
  const Text name = test_name(pairs, wording);
  if (pairs.size() == 1) return {name + ":", comparison_sentence(pairs.front(), results, wording)};

  const auto tested = std::ranges::count_if(pairs, [](const Comparison& pair) { return pair.p.has_value(); });
  const auto differing = std::ranges::count_if(pairs, [&](const Comparison& pair) { return differs(pair, wording); });
  std::vector<Text> all;
  if (tested > 0) {
    all.push_back(name + fmt::format(" found a significant difference in {} of the {}{}.",
                                     differing == 0 ? "none" : std::to_string(differing), counted(tested, "pair"),
                                     tested < std::ssize(pairs) ? " that could be tested" : ""));
  }
  for (const Comparison& pair : pairs) {
    if (!pair.p || differs(pair, wording)) all.push_back(comparison_sentence(pair, results, wording));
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
  if (results.friedman) compare(results.friedman->p, deciding_p(*results.friedman));
  if (results.kruskal) compare(results.kruskal->p, deciding_p(*results.kruskal));
  if (results.mixed) compare(results.mixed->p, deciding_p(*results.mixed));
  if (!overruled) return {};
  return "Of two " + italic("p") +
         " values the larger decides, because the first test alone can find effects that are not there.";
}

}  // namespace

Text comparison_method(const std::vector<Comparison>& comparisons, const Wording& wording) {
  const auto paired = [](const PairedT&) {
    return symbol("d", "av") + " divides the difference by the root of the mean of the two variances, and " +
           symbol("d", "z") + " by the " + italic("SD") +
           " of the differences. Brackets hold unadjusted 95% intervals.";
  };
  const auto welch = [](const WelchT&) {
    return "Cohen’s " + italic("d") + " uses the pooled " + italic("SD") + ", and Hedges’ " + italic("g") +
           " the exact correction. Brackets hold unadjusted 95% intervals.";
  };
  const auto conover = [](const Conover&) {
    return "The formula is Conover’s (1999, section 5.8): " + italic("t") + " = (" + symbol("R", "a") + " − " +
           symbol("R", "b") + ") / √(2(" + italic("nA") + " − Σ" + italic("R") + "²) / " + italic("df") + "), where " +
           italic("R") + " is a rank sum and " + italic("A") + " the sum of all squared ranks.";
  };
  const Text of_ranks = "An approximate " + italic("p") + " is normal, corrected for ties and continuity. " +
                        symbol("r", "rb") + " is the rank-biserial correlation, with its unadjusted 95% interval.";
  const auto signed_rank = [&](const SignedRank&) {
    return italic("V") + " sums the ranks of the positive differences, after zeros are dropped. " + of_ranks;
  };
  const auto mann_whitney = [&](const MannWhitney&) {
    return italic("U") + " is that of the first group. " + of_ranks;
  };
  const auto dunn = [](const Dunn&) {
    return "All groups are ranked together, and " + italic("z") + " is corrected for ties.";
  };
  const auto contrast = [](const MixedContrast&) {
    return "Differences are between the model’s estimated means, with Satterthwaite’s " + italic("df") +
           ". Intervals are not adjusted.";
  };
  return test_name(comparisons, wording) + ", two-sided. " +
         std::visit(Overloaded{paired, welch, conover, signed_rank, mann_whitney, dunn, contrast},
                    comparisons.front().test);
}

std::string unanimity(const Results& results, const Wording& wording) {
  const std::vector<Comparison>& pairs = results.comparisons;
  if (!results.friedman || pairs.empty() || pairs.front().p) return {};
  const std::string& first = pairs.front().a;
  std::map<double, std::vector<std::string>> by_rank{{0, {wording.level(first)}}};
  for (const Comparison& pair : pairs) {
    if (pair.a == first) by_rank[-std::get<Conover>(pair.test).mean_rank_difference].push_back(wording.level(pair.b));
  }
  std::vector<std::string> order;
  for (const auto& [rank, tied] : by_rank) order.push_back(fmt::to_string(fmt::join(tied, " = ")));
  return fmt::format("Every {} ranked them alike, from lowest to highest: {}.", wording.unit, fmt::join(order, ", "));
}

Text sentences(const Results& results, const Wording& wording) {
  return joined({results.effects.empty() ? Text{} : joined(anova_sentences(results.effects, wording), " "),
                 results.friedman ? omnibus_sentence("Friedman’s", *results.friedman, wording) : Text{},
                 results.kruskal ? omnibus_sentence("The Kruskal–Wallis", *results.kruskal, wording) : Text{},
                 results.mixed ? mixed_sentences(*results.mixed, wording) : Text{},
                 results.reliability ? reliability_sentence(*results.reliability, wording) : Text{},
                 results.comparisons.empty() ? Text{} : joined(comparison_sentences(results, wording), " "),
                 overruling_sentence(results, wording)},
                " ");
}

}  // namespace tandem::reports
