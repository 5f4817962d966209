#pragma once

#include <functional>
#include <string>

#include "harness/study/flow.hpp"

namespace tandem {

/// Decides what happens at one moment. Each event is applied to the flow as it is decided, and handed to the listener,
/// whose job is to store it. Nothing else changes a flow that is being served.
class Director {
 public:
  using Listener = std::function<void(const Event&, const Branch::Outcome&)>;

  Director(Flow& flow, Time now, Listener listener) : flow_{flow}, now_{now}, listener_{std::move(listener)} {}

  void start_server(const StudyFiles& files, bool simulated, Duration downtime);

  ParticipantId consent(const std::string& token_hash, const Device& device);

  /// Returns the writer that the client asked to keep if it is theirs, and otherwise a new one.
  Writer connect(ParticipantId id, Writer wanted);
  void disconnect(ParticipantId id);

  /// Returns what to tell the person: why their request was refused or fell short, or nothing.
  std::string submit(ParticipantId id, const Submission& submission);

  /// Logs where someone is pointing, if their condition shows that to partners.
  void observe(ParticipantId id, Presence presence);

  /// Logs the grade of the oldest tree that is ungraded.
  void award(const arena::Grade& grade);

  /// Ends the trials that are out of time, and the locks of those who have been away too long.
  void watch_clock();

 private:
  Branch::Outcome record(ParticipantId participant, TeamId team, Fact fact);
  void record(const Participant& person, Fact fact) { record(person.id, person.team, std::move(fact)); }

  Result<std::string> grant(const Participant& person, const request::Continue& asked);
  Result<std::string> grant(const Participant& person, const request::SetAnswer& asked);
  Result<std::string> grant(const Participant& person, const request::SetDone& asked);
  /// Any other request is about the room.
  template <typename InRoom>
  Result<std::string> grant(const Participant& person, const InRoom& asked);
  /// Releases those of the person's locks that `lapsed` picks.
  void release_locks(const Participant& person, const std::function<bool(const EntityId&)>& lapsed);

  void advance(const Participant& person);
  Result<std::string> turn_page(const Participant& person);
  void form_team(std::size_t version);
  void get_ready(const Participant& person);
  void end_trial(const Team& team, Outcome outcome, Duration elapsed);
  void end_if_out_of_time(TeamId id);

  Flow& flow_;
  Time now_;
  Listener listener_;
  Origin origin_;
};

}  // namespace tandem
