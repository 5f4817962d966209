#include "reports/findings/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "analysis/analyze.hpp"
#include "analysis/shaping/prepare.hpp"
#include "analysis/statistics/adjust.hpp"
#include "analysis/table/gather.hpp"
#include "analysis/table/lookup.hpp"
#include "analysis/tests/describe.hpp"
#include "analysis/tests/model.hpp"
#include "reports/prose/statistics.hpp"
#include "reports/prose/words.hpp"
#include "support/text.hpp"

namespace tandem::reports {
namespace {

using analysis::Request;
using analysis::Test;

std::string in_unit(const std::string& number, const std::string& unit) {
  return unit.empty() ? number : number + "\u00a0" + unit;
}

/// Such a measure, as correctness is when every tree passes, lacks no data: there is nothing to test.
std::optional<double> only_value(const analysis::Table& table, const Request& request) {
  const std::size_t column = column_named(table, request.dv);
  const std::vector<std::size_t> rows = rows_passing(table, request.where);
  if (rows.size() < 2) return std::nullopt;
  const std::string_view first = table.cell(rows.front(), column);
  const bool same = std::ranges::all_of(rows, [&](std::size_t row) { return table.cell(row, column) == first; });
  return same ? analysis::to_number(first) : std::nullopt;
}

/// The participants who are among the dropped units, or in them.
std::vector<std::string> members_of(const analysis::Table& table, const Request& request,
                                    const std::vector<std::string>& dropped) {
  const std::set<std::string_view> units{dropped.begin(), dropped.end()};
  const std::size_t id = column_named(table, request.id);
  const std::size_t unit = request.team.empty() ? id : column_named(table, request.team);
  std::set<std::string_view> members;
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    if (units.contains(table.cell(row, unit))) members.insert(table.cell(row, id));
  }
  return {members.begin(), members.end()};
}

std::size_t units_in(const SliceFinding& found, const analysis::Comparison& pair) {
  if (!found.slice.factor.between) return found.sample.units.size();
  std::size_t units = 0;
  for (const auto& [level, values] : found.values) units += level == pair.a || level == pair.b ? values.size() : 0;
  return units;
}

class Analyst {
 public:
  Analyst(const analysis::Table& table, Inquiry inquiry, bool in_full)
      : table_{&table},
        request_{std::move(inquiry.request)},
        design_{std::move(inquiry.design)},
        excluded_{std::move(inquiry.excluded)},
        unit_{std::move(inquiry.unit)},
        averaged_{inquiry.averaged},
        table_name_{std::move(inquiry.table)},
        model_of_means_{inquiry.model_of_means},
        is_nuisance_{std::move(inquiry.is_nuisance)},
        in_full_{in_full} {
    request_.where = design_.where;
    finding_.by_team = !request_.team.empty();
    finding_.wording = std::move(inquiry.wording);
    if (finding_.by_team) finding_.wording.unit = "team";
    finding_.wording.adjust = request_.adjust;
    for (const Variable& factor : design_.factors) {
      finding_.wording.factors[factor.id] = factor.label;
      for (const Variable::Value& level : factor.levels)
        finding_.wording.levels_by_factor[factor.id][level.id] = level.label;
    }
    finding_.contrasts_chosen = !request_.compare.empty();
    finding_.by_contrasts = finding_.contrasts_chosen || request_.test->of_rows;
    if (!finding_.contrasts_chosen) request_.compare = usual_contrasts(request_);
    if (!in_full_) request_.compare.clear();
    if (!finding_.contrasts_chosen)
      std::erase_if(request_.compare, [&](const Compared& one) { return is_nuisance(one.all()); });
  }

  Finding find() && {
    const Test& test = *request_.test;
    if (test.takes_all_factors) test_whole();
    // Only a model's values are described beside it: other tests of rows are not about conditions' means.
    const bool described = !design_.factors.empty() && (!test.of_rows || &test == &analysis::model_test);
    if (!described || (test.takes_all_factors && !in_full_)) return std::move(finding_);
    if (test.takes_all_factors && !finding_.by_contrasts && design_.factors.size() > 1) {
      for (const Slice& margin : design_.margins()) finding_.margins.push_back(examine(margin));
    }
    for (const Slice& slice : &test == &analysis::describe_test ? design_.cells() : design_.slices()) {
      // The first factor's slices hold each cell once.
      if ((request_.against || finding_.by_contrasts) && slice.factor.id != design_.factors.front().id) break;
      finding_.slices.push_back(examine(slice));
      if (!test.takes_all_factors) add_headlines_of_last_slice();
    }
    if (!in_full_) return std::move(finding_);
    add_modelled_differences();
    // Only an ANOVA takes any design.
    const Request any{.id = request_.id,
                      .dv = request_.dv,
                      .team = request_.team,
                      .where = design_.where,
                      .test = &analysis::anova_test};
    if (const auto sample = sample_of(*table_, crossing_all_factors(any))) finding_.sample = *sample;
    return std::move(finding_);
  }

 private:
  void remark(const std::string& sentence) {
    if (std::ranges::count(finding_.remarks, sentence) == 0) finding_.remarks.push_back(sentence);
  }

  Result<analysis::Results> record(const Result<analysis::Sample>& sample, Analysis one) {
    if (!sample) return sample.refusal();
    auto results = in_full_ ? analyze(*sample, one.request) : test_only(*sample, one.request);
    if (!results || !in_full_) return results;
    one.results = *results;
    one.table = table_name_;
    finding_.analyses.push_back(std::move(one));
    return results;
  }

  /// Empty, with a remark, if the test cannot be run.
  analysis::Results run(const Result<analysis::Sample>& sample, const Analysis& one) {
    if (sample && !sample->dropped.empty()) {
      remark(fmt::format("Left out for a missing value: {}.", one.request.test->of_rows
                                                                  ? counted(sample->dropped.size(), "row")
                                                                  : listed_briefly(sample->dropped)));
    }
    const auto results = record(sample, one);
    if (results) return *results;
    if (const auto value = only_value(*table_, request_)) {
      remark(fmt::format("Every value is {}, so there is nothing to test.", in_unit(measured(value), unit_)));
    } else {
      remark("The test cannot be computed. " + std::string{results.refusal().what()});
    }
    return {};
  }

  Analysis crossing_all_factors(Request request) const {
    if (!request.adjusts()) request.adjust = Request{}.adjust;
    for (const Variable& factor : design_.factors) {
      (factor.between ? request.between : request.within).push_back(factor.id);
    }
    return {.request = request, .excluded = excluded_, .averaged = averaged_};
  }

  bool is_nuisance(const Term& effect) const { return is_nuisance_ && is_nuisance_(effect); }

  Analysis of_rows() const {
    Analysis one{.request = request_, .excluded = excluded_, .averaged = averaged_ && model_of_means_};
    if (one.request.test == &analysis::model_test) one.request.team.clear();
    if (!one.request.adjusts()) one.request.adjust = Request{}.adjust;
    return one;
  }

  void test_whole() {
    const bool of_units = !request_.test->of_rows;
    const Analysis whole = of_units ? crossing_all_factors(request_) : of_rows();
    const auto sample = sample_of(*table_, whole);
    finding_.whole = run(sample, whole);
    if (!finding_.whole.effects.empty() && !finding_.by_contrasts) modelled_ = *sample;
    // What follows must be about the same people, though a slice alone could keep more of them.
    if (sample && of_units && design_.factors.size() > 1) {
      std::ranges::move(members_of(*table_, request_, sample->dropped), std::back_inserter(excluded_));
    }
    for (const analysis::Effect& effect : finding_.whole.effects) add_headline(effect);
    if (const auto& overall = finding_.whole.overall; overall && overall->p) {
      finding_.headlines.push_back(
          {.effect = request_.with.empty() ? "counts" : "with " + finding_.wording.factor(request_.with),
           .n = overall->n,
           .statistics = in_full_ ? statistics(*overall, overall_words(finding_.whole, finding_.wording)) : Text{},
           .p = deciding_p(*overall),
           .needs_naming = true});
    }
  }

  void add_modelled_differences() {
    for (SliceFinding& found : finding_.margins.empty() ? finding_.slices : finding_.margins) {
      const std::string& factor = found.slice.factor.id;
      if (std::ranges::any_of(modelled_.between, [&](const analysis::Factor& one) { return one.name != factor; }))
        found.modelled = marginal_difference(modelled_, factor);
    }
  }

  void add_headline(const analysis::Effect& effect) {
    const auto factor = std::ranges::find(design_.factors, effect.factors.front(), &Variable::id);
    if (effect.of.modelled ? is_nuisance(effect.factors) : factor == design_.factors.end()) return;
    const auto place = static_cast<std::size_t>(factor - design_.factors.begin());
    const Wording& wording = finding_.wording;
    finding_.headlines.push_back(
        {.effect = wording.effect(effect),
         .slice = effect.factors.size() == 1 && !finding_.by_contrasts ? std::optional{place} : std::nullopt,
         .n = effect.n,
         .statistics = statistics(effect, wording.correction),
         .p = deciding_p(effect, wording.correction),
         .factors = effect.factors});
  }

  Analysis analysis_of(const Test* test, const Slice& slice) const {
    Request request{.id = request_.id, .dv = request_.dv, .team = request_.team, .adjust = request_.adjust};
    if (test == request_.test) request = request_;
    request.within = request.between = {};
    (slice.factor.between ? request.between : request.within).push_back(slice.factor.id);
    request.where = slice.where;
    request.test = test;
    if (!test->compares_pairs) request.adjust = Request{}.adjust;
    return {.request = request, .excluded = excluded_, .averaged = averaged_ || !slice.averaged_over.empty()};
  }

  /// The report describes even what `analyze` refuses to: one unit, or values that are all equal.
  SliceFinding examine(const Slice& slice) {
    SliceFinding found{.slice = slice, .wording = finding_.wording};
    const Analysis description = analysis_of(&analysis::describe_test, slice);
    std::optional<Analysis> tested;
    if (const Test* test = request_.test->for_factor(slice.factor.between);
        test != &analysis::describe_test && !finding_.by_contrasts) {
      tested = analysis_of(test, slice);
    }
    for (std::size_t place = 0; const Variable::Value& level : slice.factor.levels)
      found.wording.levels[level.id] = slice.cells[place++];
    const auto sample = sample_of(*table_, description);
    if (in_full_) std::ignore = record(sample, description);
    if (tested) found.results = run(tested->request.test->of_members ? sample_of(*table_, *tested) : sample, *tested);
    if (!in_full_) return found;
    if (sample) found.sample = *sample;
    const auto levels = sample ? by_level(*sample) : std::vector<analysis::LevelValues>{};
    for (const Variable::Value& level : slice.factor.levels) {
      const auto values = std::ranges::find(levels, level.id, &analysis::LevelValues::level);
      if (values == levels.end() || values->values.empty()) continue;
      found.values.push_back(*values);
      found.results.descriptives.push_back(analysis::describe(*values));
    }
    return found;
  }

  void add_headlines_of_last_slice() {
    const SliceFinding& found = finding_.slices.back();
    const std::size_t place = finding_.slices.size() - 1;
    const analysis::Results& results = found.results;
    if (const auto& overall = results.overall) {
      finding_.headlines.push_back(
          {.effect = found.slice.name(),
           .slice = place,
           .n = found.sample.units.size(),
           .statistics = in_full_ ? statistics(*overall, overall_words(results, found.wording)) : Text{},
           .p = deciding_p(*overall)});
      return;
    }
    for (const analysis::Comparison& pair : results.comparisons) {
      finding_.headlines.push_back({.effect = found.wording.pair(pair),
                                    .slice = place,
                                    .n = units_in(found, pair),
                                    .statistics = statistics(pair),
                                    .p = deciding_p(pair),
                                    .needs_naming = pair.against.has_value(),
                                    .p_equivalence = pair.equivalence ? pair.equivalence->p_adjusted : std::nullopt});
    }
  }

  const analysis::Table* table_;
  Request request_;
  Design design_;
  std::vector<std::string> excluded_;
  std::string unit_;
  bool averaged_;
  std::string table_name_;
  bool model_of_means_;
  std::function<bool(const Term&)> is_nuisance_;
  bool in_full_;
  analysis::Sample modelled_;  ///< What the ANOVA ran on, if one did.
  Finding finding_;
};

}  // namespace

Result<analysis::Sample> sample_of(const analysis::Table& table, const Analysis& one) {
  if (one.excluded.empty() && !one.averaged) return gather(table, one.request);
  analysis::Shaping shaping;
  shaping.excluded = one.excluded;
  if (one.averaged) shaping.aggregate = analysis::Aggregate::mean;
  const auto prepared = prepare(table, one.request, shaping);
  return prepared ? gather(prepared->observations, prepared->request) : prepared.refusal();
}

Finding investigate(const analysis::Table& table, Inquiry inquiry) {
  return Analyst{table, std::move(inquiry), true}.find();
}

Finding decide(const analysis::Table& table, Inquiry inquiry) {
  return Analyst{table, std::move(inquiry), false}.find();
}

bool Finding::tested() const {
  return std::ranges::any_of(headlines, [](const Headline& one) { return one.p.has_value(); });
}

bool Finding::shows_a_difference() const {
  return std::ranges::any_of(headlines, [&](const Headline& one) { return one.significant(wording.alpha); });
}

bool Finding::interacts() const {
  return std::ranges::any_of(
      headlines, [&](const Headline& one) { return one.factors.size() > 1 && one.significant(wording.alpha); });
}

bool Finding::tests_only_pair(const SliceFinding& found) const {
  return found.values.size() == 2 && (margins.empty() || found.slice.held.empty());
}

bool Finding::differs(const SliceFinding& found) const {
  const Slice& slice = found.slice;
  if (!slice.held.empty() && interacts()) return true;
  return std::ranges::any_of(headlines, [&](const Headline& one) {
    if (!one.slice || !one.significant(wording.alpha)) return false;
    const Slice& tested = leading().at(*one.slice).slice;
    return tested.factor.id == slice.factor.id && (tested.held.empty() || tested.held == slice.held);
  });
}

bool Finding::differs(const SliceFinding& found, const analysis::Comparison& pair) const {
  const auto own = std::ranges::find(headlines, found.wording.pair(pair), &Headline::effect);
  if (own != headlines.end()) return own->significant(wording.alpha);
  return differs(found) && (tests_only_pair(found) || deciding_p(pair).value_or(1) < wording.alpha);
}

bool Finding::differs(const analysis::ContrastFamily& family) const {
  const Term all = family.of.all();
  return std::ranges::any_of(headlines, [&](const Headline& one) {
    if (!one.significant(wording.alpha)) return false;
    if (!contrasts_chosen) return std::ranges::is_permutation(one.factors, all);
    const auto is_held_or_compared = [&](const std::string& factor) { return std::ranges::count(all, factor) > 0; };
    return std::ranges::all_of(one.factors, is_held_or_compared) &&
           std::ranges::find_first_of(one.factors, family.of.factors) != one.factors.end();
  });
}

bool Finding::differs(const analysis::ContrastFamily& family, const analysis::Comparison& pair) const {
  const bool same_test = family.pairs.size() == 1 && family.by.empty();
  return differs(family) && (same_test || deciding_p(pair).value_or(1) < wording.alpha);
}

Wording Finding::corrected(Wording own, const SliceFinding* found) const {
  for (const Headline& headline : headlines) {
    if (found != nullptr && (!headline.slice || &leading().at(*headline.slice) != found)) continue;
    const bool overall = found == nullptr ? headline.factors.empty() : headline.effect == found->slice.name();
    if (!headline.p_across) continue;
    own.across[overall ? "" : headline.effect] = *headline.p_across;
    if (headline.p_equivalence) own.across[equivalence_of(headline.effect)] = *headline.p_equivalence;
  }
  return own;
}

std::string MeasureFindings::with_unit(const std::string& number) const { return in_unit(number, unit); }

std::string name_of(Role role) {
  constexpr std::array names{"primary", "secondary", "exploratory", "supplementary", ""};
  return names.at(static_cast<std::size_t>(role));
}

std::optional<analysis::Adjustment> adjustment_across(std::span<const MeasureFindings> measures, Role role) {
  std::size_t tests = 0;
  for (const MeasureFindings& one : measures) {
    if (one.role != role || one.test == &analysis::describe_test) continue;
    tests += std::max<std::size_t>(1, one.by_unit.front().headlines.size());
    if (tests > 1) return one.across;
  }
  return std::nullopt;
}

void correct_across(std::span<MeasureFindings> measures, Role role, analysis::Adjustment adjustment) {
  if (adjustment == analysis::Adjustment::none || !adjustment_across(measures, role)) return;
  std::vector<Headline*> headlines;
  std::vector<std::optional<double>> family;
  std::vector<std::optional<double>> equivalences;
  for (MeasureFindings& one : measures) {
    if (one.role != role) continue;
    one.across = adjustment;
    for (Headline& headline : one.by_unit.front().headlines) {
      headlines.push_back(&headline);
      family.push_back(headline.p);
      equivalences.push_back(headline.p_equivalence);
    }
  }
  family = adjusted(std::move(family), adjustment);
  equivalences = adjusted(std::move(equivalences), adjustment);
  for (std::size_t index = 0; index < family.size(); ++index) {
    headlines[index]->p_across = family[index];
    headlines[index]->p_equivalence = equivalences[index];
  }
}

}  // namespace tandem::reports
