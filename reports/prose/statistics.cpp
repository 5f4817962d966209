#include "reports/prose/statistics.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/prose/words.hpp"

namespace tandem::reports {
namespace {

constexpr const char* untestable = "cannot be tested: no error variance";

double larger_p(double own, const std::optional<analysis::Check>& check) {
  return check ? std::max(own, check->p.value_or(1)) : own;
}

/// "p = .030 (p = .210 by the exact sign test)". A check that changes nothing is left to the tables.
Text p_clauses(double own, const std::optional<analysis::Check>& check) {
  if (p_value(larger_p(own, check)) == p_value(own)) return p_clause(own);
  return p_clause(own) + " (" + (check->p ? p_clause(*check->p) : "not testable") + " " + std::string{check->by} + ")";
}

}  // namespace

double epsilon_of(const analysis::Effect& effect, Correction correction) {
  if (!effect.sphericity || correction == Correction::none) return 1;
  return correction == Correction::greenhouse_geisser ? effect.sphericity->epsilon_gg
                                                      : std::min(1.0, effect.sphericity->epsilon_hf);
}

std::optional<double> reported_p(const analysis::Effect& effect, Correction correction) {
  if (!effect.sphericity || correction == Correction::none) return effect.p;
  return correction == Correction::greenhouse_geisser ? effect.sphericity->p_gg : effect.sphericity->p_hf;
}

std::optional<double> deciding_p(const analysis::Effect& effect, Correction correction) {
  const auto p = reported_p(effect, correction);
  return p ? std::optional{larger_p(*p, check_of(effect, correction))} : std::nullopt;
}

std::optional<double> deciding_p(const analysis::Comparison& comparison) {
  return comparison.p_adjusted ? std::optional{larger_p(*comparison.p_adjusted, comparison.check)} : std::nullopt;
}

std::optional<double> deciding_p(const analysis::Overall& overall) {
  return overall.p ? std::optional{larger_p(*overall.p, overall.check)} : std::nullopt;
}

std::optional<analysis::Check> check_of(const analysis::Effect& effect, Correction correction) {
  const bool set_aside = effect.check && effect.check->by == analysis::by_separate_variances &&
                         effect.within_contrasts > 1 && correction != Correction::greenhouse_geisser;
  return set_aside ? std::nullopt : effect.check;
}

std::string equivalence_of(const std::string& pair) { return pair + " within its bound"; }

std::optional<double> equivalence_p(const analysis::Comparison& pair, const Wording& wording) {
  if (!pair.equivalence) return std::nullopt;
  const auto corrected = wording.across.find(equivalence_of(wording.pair(pair)));
  return corrected == wording.across.end() ? pair.equivalence->p_adjusted : corrected->second;
}

std::string evidence_in(double bf10) {
  const double size = std::max(bf10, 1 / bf10);
  if (size < 3) return "little evidence either way";
  const char* grade = size < 10 ? "moderate" : size < 30 ? "strong" : "very strong";
  return fmt::format("{} evidence of {} difference", grade, bf10 > 1 ? "a" : "no");
}

Text bayes_clause(double bf10) {
  const double factor = std::max(bf10, 1 / bf10);
  return "BF" + Text{bf10 < 1 ? "01" : "10", Style::subscript} +
         (factor > 1000 ? " > 1,000" : " = " + measured(factor));
}

analysis::OverallWords overall_words(const analysis::Results& results, const Wording& wording) {
  return results.overall ? results.overall->numbers.words(results, wording) : analysis::OverallWords{};
}

Text statistics(const analysis::Effect& effect, Correction correction) {
  const auto p = reported_p(effect, correction);
  if (!p) return untestable;
  if (effect.chi2)
    return fmt::format("χ²({}) = {}, ", degrees(effect.df1), decimal(effect.chi2)) + p_clauses(*p, effect.check);
  const Text size =
      ", η²" + Text{"p", Style::subscript} + " = " + proportion_estimate(effect.eta2_partial, effect.eta2_partial_ci);
  const double epsilon = epsilon_of(effect, correction);
  return italic("F") +
         fmt::format("({}, {}) = {}, ", degrees(epsilon * effect.df1), degrees(epsilon * effect.df2),
                     decimal(effect.f)) +
         p_clauses(*p, check_of(effect, correction)) + (effect.eta2_partial ? size : Text{});
}

Text statistics(const analysis::Overall& overall, const analysis::OverallWords& words) {
  return joined({words.statistic, overall.p ? p_clauses(*overall.p, overall.check) : Text{}, words.size}, ", ");
}

Text statistics(const analysis::Comparison& comparison) {
  if (!comparison.p_adjusted) return untestable;
  analysis::PairWords words = comparison.numbers.words();
  if (words.statistic.empty())
    words.statistic = italic("t") + fmt::format("({}) = {}", degrees(comparison.df), decimal(comparison.t));
  return joined({words.statistic, p_clauses(*comparison.p_adjusted, comparison.check), words.size}, ", ");
}

}  // namespace tandem::reports
