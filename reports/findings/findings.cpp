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
#include "reports/prose/statistics.hpp"
#include "reports/prose/words.hpp"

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
  Analyst(const analysis::Table& table, Inquiry inquiry)
      : table_{&table},
        request_{std::move(inquiry.request)},
        design_{std::move(inquiry.design)},
        excluded_{std::move(inquiry.excluded)},
        unit_{std::move(inquiry.unit)},
        averaged_{inquiry.averaged},
        table_name_{std::move(inquiry.table)} {
    request_.where = design_.where;
    finding_.by_team = !request_.team.empty();
    finding_.wording = std::move(inquiry.wording);
    if (finding_.by_team) finding_.wording.unit = "team";
    finding_.wording.adjust = request_.adjust;
    for (const Variable& factor : design_.factors) finding_.wording.factors[factor.id] = factor.label;
  }

  Finding find() && {
    if (request_.test->takes_all_factors) {
      test_whole();
      if (design_.factors.size() > 1) {
        for (const Slice& margin : design_.margins()) finding_.margins.push_back(examine(margin));
      }
    }
    for (const Slice& slice : request_.test == &analysis::describe_test ? design_.cells() : design_.slices()) {
      finding_.slices.push_back(examine(slice));
      if (!request_.test->takes_all_factors) add_headlines_of_last_slice();
    }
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
    auto results = analyze(*sample, one.request);
    if (!results) return results;
    one.results = *results;
    one.table = table_name_;
    finding_.analyses.push_back(std::move(one));
    return results;
  }

  /// Empty, with a remark, if the test cannot be run.
  analysis::Results run(const Result<analysis::Sample>& sample, const Analysis& one) {
    if (sample && !sample->dropped.empty()) {
      remark(fmt::format("Left out for a missing value: {}.", listed_briefly(sample->dropped)));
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
    request.adjust = Request{}.adjust;
    for (const Variable& factor : design_.factors) {
      (factor.between ? request.between : request.within).push_back(factor.id);
    }
    return {.request = request, .excluded = excluded_, .averaged = averaged_};
  }

  void test_whole() {
    const Analysis whole = crossing_all_factors(request_);
    const auto sample = sample_of(*table_, whole);
    finding_.whole = run(sample, whole);
    if (!finding_.whole.effects.empty()) modelled_ = *sample;
    // What follows must be about the same people, though a slice alone could keep more of them.
    if (sample && design_.factors.size() > 1) {
      std::ranges::move(members_of(*table_, request_, sample->dropped), std::back_inserter(excluded_));
    }
    for (const analysis::Effect& effect : finding_.whole.effects) add_headline(effect);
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
    if (factor == design_.factors.end()) return;
    const auto place = static_cast<std::size_t>(factor - design_.factors.begin());
    const Wording& wording = finding_.wording;
    finding_.headlines.push_back({.effect = wording.effect(effect),
                                  .slice = effect.factors.size() == 1 ? std::optional{place} : std::nullopt,
                                  .n = effect.n,
                                  .statistics = statistics(effect, wording.correction),
                                  .p = deciding_p(effect, wording.correction)});
  }

  Analysis analysis_of(const Test* test, const Slice& slice) const {
    Request request = request_;
    request.within = request.between = request.observed = {};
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
    const auto sample = sample_of(*table_, description);
    std::ignore = record(sample, description);
    if (const Test* test = request_.test->for_factor(slice.factor.between); test != &analysis::describe_test) {
      const Analysis one = analysis_of(test, slice);
      found.results = run(sample_of(*table_, one), one);
    }
    if (sample) found.sample = *sample;
    const auto levels = sample ? by_level(*sample) : std::vector<analysis::LevelValues>{};
    for (std::size_t place = 0; const Variable::Value& level : slice.factor.levels) {
      found.wording.levels[level.id] = slice.cells[place++];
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
      finding_.headlines.push_back({.effect = found.slice.name(),
                                    .slice = place,
                                    .n = found.sample.units.size(),
                                    .statistics = statistics(*overall, overall_words(results, found.wording)),
                                    .p = deciding_p(*overall)});
      return;
    }
    for (const analysis::Comparison& pair : results.comparisons) {
      finding_.headlines.push_back({.effect = found.wording.pair(pair),
                                    .slice = place,
                                    .n = units_in(found, pair),
                                    .statistics = statistics(pair),
                                    .p = deciding_p(pair)});
    }
  }

  const analysis::Table* table_;
  Request request_;
  Design design_;
  std::vector<std::string> excluded_;
  std::string unit_;
  bool averaged_;
  std::string table_name_;
  analysis::Sample modelled_;  ///< What the ANOVA ran on, if one did.
  Finding finding_;
};

}  // namespace

Result<analysis::Sample> sample_of(const analysis::Table& table, const Analysis& one) {
  if (one.excluded.empty() && !one.averaged) return gather(table, one.request);
  analysis::Shaping shaping;
  shaping.excluded = one.excluded;
  shaping.average_repeats = one.averaged;
  const auto prepared = prepare(table, one.request, shaping);
  return prepared ? gather(prepared->observations, prepared->request) : prepared.refusal();
}

Finding investigate(const analysis::Table& table, Inquiry inquiry) { return Analyst{table, std::move(inquiry)}.find(); }

bool Finding::tested() const {
  return std::ranges::any_of(headlines, [](const Headline& one) { return one.p.has_value(); });
}

bool Finding::shows_a_difference() const {
  return std::ranges::any_of(headlines, [&](const Headline& one) { return one.significant(wording.alpha); });
}

bool Finding::interacts() const {
  return std::ranges::any_of(headlines,
                             [&](const Headline& one) { return !one.slice && one.significant(wording.alpha); });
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
  for (MeasureFindings& one : measures) {
    if (one.role != role) continue;
    one.across = adjustment;
    for (Headline& headline : one.by_unit.front().headlines) {
      headlines.push_back(&headline);
      family.push_back(headline.p);
    }
  }
  family = adjusted(std::move(family), adjustment);
  for (std::size_t index = 0; index < family.size(); ++index) headlines[index]->p_across = family[index];
}

}  // namespace tandem::reports
