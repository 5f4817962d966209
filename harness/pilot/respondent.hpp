#pragma once

#include "harness/study/flow/flow.hpp"

namespace tandem::pilot {

/// Where a simulated person is in a study.
struct Situation {
  const Study* study = nullptr;
  ParticipantId person = 0;
  TeamId team = 0;
  std::vector<ParticipantId> members;
  const Order* order = nullptr;  ///< Null until they have a team.
  std::size_t step = 0;
  std::size_t trials_begun = 0;
  std::size_t tries = 0;  ///< Used so far at this page of a quiz.
};

Situation situation_of(const Flow& flow, const Participant& person);

/// Draws one simulated person's answers and times from what the study assumes. Each value is its mean plus its
/// spread times a standard normal deviate, of which the team supplies the share that `likeness` says.
class Respondent {
 public:
  /// `seed` is the pilot's, the same for everyone, so that partners draw the same team parts.
  Respondent(Situation situation, Random seed) : at_{std::move(situation)}, seed_{seed} {}

  /// It passes every screening question, and is wrong elsewhere as often as the study assumes.
  Answer answer(const Item& item) const;

  /// What a judge says of the work that this person hands in at their present step.
  Answer rating(const Item& item, RaterId judge) const;
  /// When this person will press Done in the current trial.
  Duration finishing_time() const;
  /// Whether the team spoils its work in the current trial.
  bool errs() const;
  /// Whether this person uses one of the `rated_features` in a condition. Empty if no item rates it.
  std::optional<bool> uses(std::string_view feature, const Condition& condition) const;
  /// What a tool would report of them in the current trial.
  std::vector<event::ToolReported> tool_events() const;

 private:
  const Step& step() const { return at_.study->steps.at(at_.step); }
  Answer drawn_answer(const Item& item, const ItemAssumption& assumed, double lean, Random random) const;
  bool has_used(std::string_view feature) const;
  /// The current trial's, or outside the trials all that the team meets.
  std::vector<const Condition*> conditions() const;
  /// One draw for the whole team in the current trial.
  bool happens(const Spreads& rates, std::string_view what) const;
  /// `trait` names what stays alike from trial to trial, and `question` what is being asked now.
  double deviate(std::string_view trait, std::string_view question, double likeness) const;
  double draw(const Spreads& spreads, double deviate) const;

  Situation at_;
  Random seed_;
};

}  // namespace tandem::pilot
