#pragma once

#include <string>

#include "harness/study/flow/course.hpp"
#include "harness/study/rules/admission.hpp"

namespace tandem {

/// Answers what participants, the researcher and the clock ask at one moment, by moving the course along.
class Director {
 public:
  Director(Flow& flow, Time now, Course::Listener listener) : flow_{flow}, course_{flow, now, std::move(listener)} {}

  /// `fresh` become the completion codes of a study that has none yet.
  /// `restored` says that the log is a backup, so that more may have happened during the downtime.
  void start_server(const StudyFiles& files, bool simulated, Duration downtime, const Codes& fresh = {},
                    bool restored = false);

  ParticipantId consent(const std::string& token_hash, const Arrival& arrival);

  /// Returns the writer that the client asked to keep if it is theirs or nobody's, and otherwise a new one.
  Writer connect(ParticipantId id, Writer wanted);
  void disconnect(ParticipantId id);

  /// Returns what to tell the person: why their request was refused or fell short, or nothing.
  std::string submit(ParticipantId id, const Submission& submission);

  /// Logs where someone is pointing, if their condition shows that to partners.
  void observe(ParticipantId id, Presence presence);

  /// Logs a batch of telemetry, once however often it is sent, unless the person has withdrawn.
  void observe(ParticipantId id, Origin origin, std::vector<Observation> observations);

  /// Logs what an outside tool says of someone's trial.
  void report(ParticipantId id, event::ToolReported reported);

  /// Logs the grade of the oldest tree that is ungraded.
  void award(event::Graded graded);

  Course& course() { return course_; }

 private:
  /// A writer that a restored backup does not know becomes theirs.
  bool writes_as(const Participant& person, Writer writer);

  using Granted = Result<std::string>;
  Granted grant(const Participant& person, const request::Continue& asked);
  Granted grant(const Participant& person, const request::StillHere& asked);
  Granted grant(const Participant& person, const request::StopWaiting& asked);
  Granted grant(const Participant& person, const request::Withdraw& asked);
  Granted grant(const Participant& person, const request::WriteToResearcher& asked);
  Granted grant(const Participant& person, const request::Skip& asked);
  static Granted grant(const Participant& person, const request::LookAgain& asked);
  Granted grant(const Participant& person, const request::SetAnswer& asked);
  Granted grant(const Participant& person, const request::SetDone& asked);
  Granted grant(const Participant& person, const request::ToolReport& asked);
  Granted grant(const Participant& person, const request::Suggest& asked);
  Granted grant(const Participant& person, const request::AnswerSuggestion& asked);
  /// Any other request is about the room.
  template <typename InRoom>
  Granted grant(const Participant& person, const InRoom& asked);

  const Flow& flow_;
  Course course_;
};

}  // namespace tandem
