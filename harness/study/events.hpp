#pragma once

// All that the log holds. An event states a decision that was made; nothing in it is worked out again on reading.

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "conditions/presence.hpp"
#include "harness/study/requests.hpp"
#include "harness/study/study_files.hpp"

namespace tandem {

/// Both count from 1; 0 is none.
using ParticipantId = std::uint32_t;
using TeamId = std::uint32_t;

/// "P3" and "T2", as researchers see them; empty for none.
std::string participant_name(ParticipantId id);
std::string team_name(TeamId id);

struct Device {
  std::string browser;  ///< Its name and version, or "desktop".
  int width = 0;        ///< Of the screen, in points.
  int height = 0;
};

enum class Outcome : std::uint8_t { completed, timeout };

namespace event {

/// A version of the study's definition. Versions count from 1.
struct StudyDefined {
  static constexpr auto kind = "study_defined";
  StudyFiles files;
  bool simulated = false;
};

struct ServerStarted {
  static constexpr auto kind = "server_started";
  Duration downtime_ms{};  ///< Left out of the time of every trial that was running.
};

struct Consented {
  static constexpr auto kind = "consented";
  std::string token_hash;
  std::size_t version = 0;
  Device device;
};

struct Connected {
  static constexpr auto kind = "connected";
  Writer writer = 0;
};

struct Disconnected {
  static constexpr auto kind = "disconnected";
};

struct StepEntered {
  static constexpr auto kind = "step_entered";
  std::size_t step = 0;  ///< An index of Study::steps.
};

struct QuestionnaireShown {
  static constexpr auto kind = "questionnaire_shown";
  std::string questionnaire;
  Arrangement arrangement;
};

struct Answered {
  static constexpr auto kind = "answered";
  std::string item;
  Answer answer;
};

struct PageTurned {
  static constexpr auto kind = "page_turned";
  std::size_t page = 0;  ///< The page now shown, from 0.
};

struct TeamFormed {
  static constexpr auto kind = "team_formed";
  std::vector<ParticipantId> members;  ///< By seat.
  std::string order;
};

struct Ready {
  static constexpr auto kind = "ready";
};

struct TrialStarted {
  static constexpr auto kind = "trial_started";
  std::string condition;
  std::string task;
};

struct Transacted {
  static constexpr auto kind = "transaction";
  Transaction transaction;
};

/// A transaction with the cause `fork` follows, and fills it.
struct AlternativeOpened {
  static constexpr auto kind = "alternative_opened";
  BranchId from = 0;
  std::size_t version = 0;
  std::string name;
};

struct BranchRenamed {
  static constexpr auto kind = "branch_renamed";
  BranchId branch = 0;
  std::string name;
};

struct Locked {
  static constexpr auto kind = "locked";
  EntityId node;
};

struct Unlocked {
  static constexpr auto kind = "unlocked";
  EntityId node;
};

struct VersionCommented {
  static constexpr auto kind = "version_commented";
  BranchId branch = 0;
  std::size_t version = 0;
  std::string text;
};

struct RowsDismissed {
  static constexpr auto kind = "rows_dismissed";
  std::vector<Dismissal> rows;
};

struct ChatSent {
  static constexpr auto kind = "chat";
  std::string text;
};

struct MarkedDone {
  static constexpr auto kind = "done";
  Duration elapsed_ms{};
};

struct DoneTakenBack {
  static constexpr auto kind = "done_taken_back";
};

struct TrialEnded {
  static constexpr auto kind = "trial_ended";
  Outcome outcome = Outcome::completed;
  Duration elapsed_ms{};
};

/// How the tree that a participant handed in did. It comes a moment after the trial has ended.
struct Graded {
  static constexpr auto kind = "graded";
  std::size_t position = 0;
  std::size_t total = 0;
  std::map<std::string, std::string> failures;  ///< The reason, by the check's id.
};

struct Rejected {
  static constexpr auto kind = "rejected";
  std::string reason;
};

}  // namespace event

using Fact = std::variant<event::StudyDefined, event::ServerStarted, event::Consented, event::Connected,
                          event::Disconnected, event::StepEntered, event::QuestionnaireShown, event::Answered,
                          event::PageTurned, event::TeamFormed, event::Ready, event::TrialStarted, event::Transacted,
                          event::ChatSent, event::MarkedDone, event::DoneTakenBack, event::TrialEnded, event::Graded,
                          event::Rejected, event::AlternativeOpened, event::BranchRenamed, event::Locked,
                          event::Unlocked, event::VersionCommented, event::RowsDismissed, Presence>;

struct Event {
  Time time;
  ParticipantId participant = 0;  ///< Who did it or whom it concerns; 0 for what happens to a team or the study.
  TeamId team = 0;
  Origin origin;
  Fact fact;
};

std::string_view kind_of(const Fact& fact);

/// A fact's fields, as a JSON object.
std::string details_of(const Fact& fact);

/// The reverse of the two. Throws a Refusal for what this release cannot read.
Fact read_fact(std::string_view kind, std::string_view details);

}  // namespace tandem
