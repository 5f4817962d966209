#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "harness/study/flow/flow.hpp"
#include "harness/study/measures/conduct.hpp"

namespace tandem {

class Field;

/// One event of a member in a trial.
struct Deed {
  const Fact* fact = nullptr;
  Time moment;              ///< By their client's corrected clock.
  BranchId home = 0;        ///< The branch that is their own.
  bool changed = false;     ///< It is a transaction that changed the work.
  std::size_t settled = 0;  ///< How many conflicts, if it is a Perform.

  /// Null unless it is that event, or that kind of telemetry.
  template <typename Kind>
  const Kind* as() const {
    return std::get_if<Kind>(fact);
  }
  template <typename Kind>
  const Kind* observed() const {
    return std::get_if<Kind>(as<Telemetry>());
  }

  bool is(Cause cause) const {
    const auto* transacted = as<event::Transacted>();
    return transacted != nullptr && transacted->transaction.cause == cause;
  }
};

/// One person in one trial that has started. It has times and `finished` only if it was handed in or ran out of time,
/// and then they mean the same in every mode.
struct TrialResult {
  std::size_t position = 0;
  Trial trial;
  std::optional<Outcome> outcome;  ///< Empty while it runs. In the mode `none`, a partner's timeout is not theirs.
  std::optional<Duration> time;    ///< The team's: until the last member's Done, or the limit.
  std::optional<Duration> own;     ///< Until this person's Done, or the limit.
  std::optional<bool> finished;    ///< Whether the whole team was done within the limit.
  std::optional<Duration> limit;   ///< With the researcher's extensions.
  Duration paused{};
};

/// All that is known of one person's trial once it has ended.
struct Performance {
  const Participant* person = nullptr;
  TrialResult result;
  std::vector<const Conduct*> team;  ///< By seat.

  const Conduct& own() const { return *team.at(person->seat - 1); }
};

/// How much a deed adds. Each member's trial has a copy of its own, so a mutable lambda can remember earlier deeds.
using Counter = std::function<std::size_t(const Deed&)>;
/// Whether something is so from this deed on. Empty if the deed does not say.
using Timer = std::function<std::optional<bool>(const Deed&)>;

/// What a measure is about, which decides where its column comes and what it is called.
enum class MeasureRank : std::uint8_t {
  outcome,  ///< A main result of the trial. It comes first, and nothing in a study may have its id.
  detail,   ///< Of the trial too. If a study has a column of that name, this one begins with "trial_".
  conduct   ///< How someone worked. It comes after the questionnaires, and only in the conditions where it applies.
};

/// All that Tandem knows of one column of scores.csv that no questionnaire gives. measure_types.hpp lists them.
struct MeasureType {
  std::string id;       ///< Reports show one with "seconds" in it as a time.
  std::string label;    ///< Without one, a plan cannot name it.
  std::string meaning;  ///< For the codebook.
  MeasureRank rank = MeasureRank::conduct;
  bool whole = false;  ///< The codebook calls it an integer.
  bool yes_or_no = false;
  bool of_team = false;  ///< Partners always have the same value.

  bool needs_checks = false;                                    ///< Only a study that grades its tasks has it.
  std::function<bool(const Study&, const Condition&)> applies;  ///< For conduct.

  // It is computed by one of these, or by a `value` from what was counted. With none, it is what the task's craft says
  // of the work under this id.
  Counter count;
  Timer time;  ///< Gives the seconds for which that was so, with the clock running and the page in view.
  std::optional<double> (*value)(const Performance& trial) = nullptr;

  /// Reports a test that could never be run on it. `field` is its entry in the plan.
  void (*check_plan)(const Field& field, const Measure& planned, const Study& study) = nullptr;

  bool is_in(const Study& study) const { return !needs_checks || has_checks(study); }
  std::optional<double> of(const Performance& trial) const;

  static const std::vector<MeasureType>& all();
  /// Null if there is none.
  static const MeasureType* find(std::string_view id);
};

}  // namespace tandem
