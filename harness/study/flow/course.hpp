#pragma once

#include <functional>

#include "harness/study/flow/flow.hpp"

namespace tandem {

/// Moves people through the study's steps at one moment, with all that follows for their teams. Each event is applied
/// to the flow as it is decided, and handed to the listener, whose job is to store it. Nothing else changes a flow
/// that is being served.
class Course {
 public:
  using Listener = std::function<void(const Event&, const Branch::Outcome&)>;

  Course(Flow& flow, Time now, Listener listener) : flow_{flow}, now_{now}, listener_{std::move(listener)} {}

  const Flow& flow() const { return flow_; }
  Time now() const { return now_; }

  /// The events from here on are the effect of this request.
  void attribute_to(Origin origin, ClientTime at) {
    origin_ = origin;
    client_ = at;
  }
  Origin origin() const { return origin_; }

  void record(ParticipantId participant, TeamId team, Fact fact);
  void record(const Participant& person, Fact fact) { record(person.id, person.team, std::move(fact)); }

  void advance(const Participant& person);
  /// Gets someone past their step, whatever it asks. False in the lobby, where only a team can.
  bool move_on(const Participant& person);
  void get_ready(const Participant& person);
  /// Ends someone's part, and applies the study's rule to a team that still needed them.
  void end_session(const Participant& person, Ending ending);
  /// Likewise, or after they have had another ending.
  void withdraw(const Participant& person);
  /// Ends the part of someone who will not wait for a partner. The others finish the trial that they are in.
  void stop_waiting(const Participant& person);

  /// Forms every team that the lobby can give, and calls those who might complete one.
  void match();
  /// Takes people who are in the lobby out of it, as a team.
  void form_team(const std::vector<ParticipantId>& members, const std::string& order);
  /// Starts, pauses, resumes or ends the team's trial, if it is time to.
  void steer_trial(TeamId id);
  void end_trial(const Team& team, Outcome outcome);
  /// Releases those of the person's locks that `lapsed` picks.
  void release_locks(const Participant& person, const std::function<bool(const EntityId&)>& lapsed);

 private:
  void start_trial_if_ready(const Team& team);
  /// Whether the person has come to a trial that will never start, because a member has left.
  bool is_stranded(const Participant& person) const;

  Flow& flow_;
  Time now_;
  Listener listener_;
  Origin origin_;
  std::optional<ClientTime> client_;
};

}  // namespace tandem
