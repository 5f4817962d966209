#pragma once

#include "harness/study/flow/flow.hpp"

namespace tandem::pilot {

/// Draws one simulated person's answers and times from what the study assumes. Each value is its mean plus its
/// spread times a standard normal deviate, of which the team supplies the share that `likeness` says.
class Respondent {
 public:
  /// `seed` is the pilot's, the same for everyone, so that partners draw the same team parts.
  Respondent(const Flow& flow, const Participant& person, Random seed) : flow_{flow}, person_{person}, seed_{seed} {}

  /// It passes every check, and makes up a team with those next to it where teams are matched on an answer.
  Answer answer(const Item& item) const;

  /// When this person will press Done in the current trial.
  Duration finishing_time() const;

 private:
  Answer drawn_answer(const Item& item) const;
  /// `trait` names what stays alike from trial to trial, and `question` what is being asked now.
  double deviate(std::string_view trait, std::string_view question, double likeness) const;
  double draw(const Spreads& spreads, double deviate) const;

  const Flow& flow_;
  const Participant& person_;
  Random seed_;
};

}  // namespace tandem::pilot
