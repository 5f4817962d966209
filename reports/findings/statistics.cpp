#include "reports/findings/statistics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "reports/prose/apa.hpp"
#include "support/overloaded.hpp"

namespace tandem::reports {
namespace {

constexpr const char* untestable = "cannot be tested: no error variance";

double larger_p(double own, const std::optional<analysis::Check>& check) {
  return check ? std::max(own, check->p.value_or(1)) : own;
}

/// "p = .030 (p = .210 by the exact sign test)". A check that changes nothing is left to the tables.
Text p_clauses(double own, const std::optional<analysis::Check>& check) {
  if (p_value(larger_p(own, check)) == p_value(own)) return p_clause(own);
  return p_clause(own) + " (" + (check->p ? p_clause(*check->p) : "not testable") + " " + check_name(*check) + ")";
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

double deciding_p(const analysis::Friedman& friedman) { return larger_p(friedman.p, friedman.check); }
double deciding_p(const analysis::Kruskal& kruskal) { return larger_p(kruskal.p, kruskal.check); }
double deciding_p(const analysis::MixedModel& model) { return larger_p(model.p, model.check); }

std::optional<analysis::Check> check_of(const analysis::Effect& effect, Correction correction) {
  // The test with separate variances has Greenhouse and Geisser's correction built in.
  const bool set_aside = effect.check && effect.check->by == analysis::Check::By::separate_variances &&
                         effect.within_contrasts > 1 && correction != Correction::greenhouse_geisser;
  return set_aside ? std::nullopt : effect.check;
}

std::string check_name(const analysis::Check& check) {
  constexpr std::array names{"by the ANOVA of normal scores",     "without assuming equal variances",
                             "with the variances pooled",         "by the exact sign test",
                             "by the Mann–Whitney test",          "with members ranked before averaging",
                             "with the teams’ degrees of freedom"};  // By Check::By.
  return names.at(static_cast<std::size_t>(check.by));
}

Text statistics(const analysis::Effect& effect, Correction correction) {
  const auto p = reported_p(effect, correction);
  if (!p) return untestable;
  const double epsilon = epsilon_of(effect, correction);
  return italic("F") +
         fmt::format("({}, {}) = {}, ", degrees(epsilon * effect.df1), degrees(epsilon * effect.df2),
                     decimal(effect.f)) +
         p_clauses(*p, check_of(effect, correction)) + ", η²" + Text{"p", Style::subscript} + " = " +
         proportion_estimate(effect.eta2_partial, effect.eta2_partial_ci);
}

Text statistics(const analysis::Friedman& friedman) {
  return fmt::format("χ²({}) = {}, ", degrees(friedman.df), decimal(friedman.chi2)) +
         p_clauses(friedman.p, friedman.check) + ", " + italic("W") + " = " + proportion(friedman.kendalls_w);
}

Text statistics(const analysis::Kruskal& kruskal) {
  return italic("H") + fmt::format("({}) = {}, ", degrees(kruskal.df), decimal(kruskal.chi2)) +
         p_clauses(kruskal.p, kruskal.check) + ", ε² = " + proportion_estimate(kruskal.epsilon2, kruskal.epsilon2_ci);
}

Text statistics(const analysis::MixedModel& model) {
  return italic("F") + fmt::format("({}, {}) = {}, ", degrees(model.df1), degrees(model.df2), decimal(model.f)) +
         p_clauses(model.p, model.check);
}

Text statistics(const analysis::Reliability& reliability) {
  return "α = " + proportion_estimate(reliability.alpha, reliability.ci);
}

Text statistics(const analysis::Comparison& comparison) {
  if (!comparison.p_adjusted) return untestable;
  const Text p = ", " + p_clauses(*comparison.p_adjusted, comparison.check) + ", ";
  const Text t = italic("t") + fmt::format("({}) = {}", degrees(comparison.df), decimal(comparison.t)) + p;
  const auto biserial = [](const auto& test) {
    return symbol("r", "rb") + " = " + proportion_estimate(test.rank_biserial, test.rank_biserial_ci);
  };
  const auto ranks = [](const auto& test) { return "mean rank difference = " + decimal(test.mean_rank_difference); };
  return std::visit(
      Overloaded{
          [&](const analysis::PairedT& test) {
            return t + symbol("d", "av") + " = " + estimate(test.d_av, test.d_av_ci);
          },
          [&](const analysis::WelchT& test) {
            return t + italic("d") + " = " + estimate(test.cohens_d, test.cohens_d_ci);
          },
          [&](const analysis::Conover& test) { return t + ranks(test); },
          [&](const analysis::SignedRank& test) { return italic("V") + " = " + rank_sum(test.v) + p + biserial(test); },
          [&](const analysis::MannWhitney& test) {
            return italic("U") + " = " + rank_sum(test.u) + p + biserial(test);
          },
          [&](const analysis::Dunn& test) { return italic("z") + " = " + decimal(test.z) + p + ranks(test); },
          [&](const analysis::MixedContrast& test) {
            return t + "difference = " + measured_estimate(test.mean_difference, test.ci);
          }},
      comparison.test);
}

}  // namespace tandem::reports
