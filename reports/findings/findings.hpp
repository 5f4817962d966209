#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/results.hpp"
#include "analysis/statistics/marginal_difference.hpp"
#include "analysis/table/sample.hpp"
#include "analysis/table/table.hpp"
#include "reports/findings/design.hpp"
#include "reports/prose/sentences.hpp"

// All that a report computes about a measure, whether its table comes from a study or from anywhere else.

namespace tandem::reports {

/// One test of one measure, with the descriptives and comparisons of pairs that go with it.
struct Inquiry {
  analysis::Request request;  ///< Names only those factors that the model has beyond the design's, such as order.
  Design design;
  Wording wording;  ///< It gains the adjustment, the design's labels and, if teams are the unit, that.
  std::vector<std::string> excluded;  ///< Participants.
  std::string unit;                   ///< Of the values, if they have one.
  bool averaged = false;              ///< A participant has several rows in each cell.
  std::string table;                  ///< The name of its file, if it is not the report's scores.
  bool model_of_means =
      false;  ///< Its model takes the means of those rows, as every other test does, and not the rows.
  /// Whether an effect of a model is there to be allowed for, and is no finding. By default none is.
  std::function<bool(const Term&)> is_nuisance;
};

/// What `tandem analyze` gives for the table and these options.
struct Analysis {
  analysis::Request request;
  std::vector<std::string> excluded;
  bool averaged = false;  ///< Over a participant's rows in each cell.
  analysis::Results results;
  std::string table;  ///< As in Inquiry.
};

/// The units that it runs on.
Result<analysis::Sample> sample_of(const analysis::Table& table, const Analysis& one);

struct SliceFinding {
  Slice slice;
  Wording wording;
  analysis::Sample sample;                    ///< The units described. Its levels are in the table's order.
  std::vector<analysis::LevelValues> values;  ///< In the design's order, for the levels that have any.
  analysis::Results results;                  ///< Their descriptives, and the test if it could be run.
  /// If an ANOVA tests these two levels across groups, which a comparison of the pair would take for noise.
  std::optional<analysis::MarginalDifference> modelled;
};

/// A test that answers the question about a measure, as opposed to a check or a follow-up.
struct Headline {
  std::string effect;
  std::optional<std::size_t> slice;  ///< Among the leading slices. An interaction has none, and nor has a test of rows.
  std::size_t n = 0;
  Text statistics;
  std::optional<double> p;
  std::optional<double> p_across;  ///< Corrected across the measures of its role, if the plan says to.
  Term factors;                    ///< Of an effect.
  bool needs_naming = false;       ///< It is no comparison of conditions, which a measure's only test is taken to be.
  std::optional<double>
      p_equivalence;  ///< Of a pair. Those of a role are corrected likewise, as a family of their own.

  bool significant(double alpha) const { return p_across.value_or(p.value_or(1)) < alpha; }
  bool lost_to_correction(double alpha) const { return p.value_or(1) < alpha && !significant(alpha); }
};

/// What one measure shows with one unit of analysis.
struct Finding {
  bool by_team = false;
  Wording wording;
  analysis::Sample sample;            ///< The units that have every cell of the design.
  analysis::Results whole;            ///< Of a test that takes all factors at once.
  std::vector<SliceFinding> margins;  ///< If it takes several.
  std::vector<SliceFinding> slices;
  std::vector<Headline> headlines;
  std::vector<std::string> remarks;  ///< Sentences on what was left out or could not be computed.
  std::vector<Analysis> analyses;
  bool by_contrasts = false;      ///< The whole test answers everything, and the slices only describe.
  bool contrasts_chosen = false;  ///< The researcher named them. Otherwise they are the usual ones.

  const std::vector<SliceFinding>& leading() const { return margins.empty() ? slices : margins; }
  bool tested() const;
  bool shows_a_difference() const;
  bool interacts() const;
  /// Whether a headline tests the slice's two levels, so that comparing them as a pair would be the same test again.
  bool tests_only_pair(const SliceFinding& found) const;
  /// Whether a headline about one of its slices is significant. Only then are that slice's pairs followed up.
  bool differs(const SliceFinding& found) const;
  /// Whether the report calls that pair of the slice different, in every sentence and figure.
  bool differs(const SliceFinding& found, const analysis::Comparison& pair) const;
  /// Likewise for contrasts. A chosen family follows any significant effect that could make its pairs differ, and a
  /// usual one follows the effect of just its factors.
  bool differs(const analysis::ContrastFamily& family) const;
  bool differs(const analysis::ContrastFamily& family, const analysis::Comparison& pair) const;
  /// With each p that was corrected across measures, under the name by which its sentence asks for it.
  Wording corrected(Wording own, const SliceFinding* found = nullptr) const;
};

/// A test that cannot be run yet gives a remark.
Finding investigate(const analysis::Table& table, Inquiry inquiry);
/// Only the headlines' names and p values, which is many times quicker.
Finding decide(const analysis::Table& table, Inquiry inquiry);

/// A `supplementary` analysis is given for comparison with other work, and decides nothing.
enum class Role : std::uint8_t { primary, secondary, exploratory, supplementary, unstated };

/// Empty for `unstated`.
std::string name_of(Role role);

struct MeasureFindings {
  std::string id;
  std::string label;
  std::string unit;    ///< Of its values, if they have one: "s".
  bool share = false;  ///< Its values are 0 or 1, so it is told as how many had a 1.
  Role role = Role::unstated;
  const analysis::Test* test = &analysis::describe_test;
  analysis::Request request;                                 ///< For the options that the test is run with.
  std::size_t repetition = 0;                                ///< How many earlier findings have its id.
  analysis::Adjustment across = analysis::Adjustment::none;  ///< Across the measures of its role.
  Design design;
  std::string preface;         ///< What its values mean.
  std::string caveat;          ///< What its finding cannot be read without.
  std::string beside;          ///< The id of a measure whose finding must be read with this one's.
  std::string model;           ///< A sentence for the Method, on factors beyond the design's.
  std::vector<double> limits;  ///< If it is a capped time: the different limits that its trials had, rising.
  std::optional<analysis::Interval> range;  ///< If it is a rating: the ends of its scale.
  std::vector<Finding> by_unit;             ///< One, or by team and then by participant. The first alone decides.

  bool decides() const { return role != Role::exploratory && role != Role::supplementary; }
  const char* was_higher() const { return test->of_ranks && !share ? "was typically higher" : "was higher"; }
  std::string with_unit(const std::string& number) const;
  bool has_two_units() const { return by_unit.size() > 1; }
};

/// How the measures that have this role were corrected together. Empty if they have only one test, or none.
std::optional<analysis::Adjustment> adjustment_across(std::span<const MeasureFindings> measures, Role role);

/// Corrects the deciding headlines of the measures that have this role, as one family.
void correct_across(std::span<MeasureFindings> measures, Role role, analysis::Adjustment adjustment);

}  // namespace tandem::reports
