#pragma once

// All that the log holds. An event states a decision that was made; nothing in it is worked out again on reading.
// Each is declared once, here or in a file that this includes, in the terms of declaration.hpp.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "conditions/presence.hpp"
#include "harness/study/definition/study_files.hpp"
#include "harness/study/events/declaration.hpp"
#include "harness/study/events/ids.hpp"
#include "harness/study/events/partner_events.hpp"
#include "harness/study/events/rating_events.hpp"
#include "harness/study/events/requests.hpp"
#include "support/failure.hpp"

namespace tandem {

struct Device {
  std::string browser;  ///< Its name and version, or "desktop".
  int width = 0;        ///< Of the screen, in points.
  int height = 0;
  bool touch_only = false;  ///< It has no mouse or trackpad.
  bool cannot_run = false;  ///< Its browser lacks WebGL 2 or WebAssembly, so the page speaks in the client's place.
};

/// Who someone is on the platform that recruited them. It is guessable, so it never opens a session.
struct OutsideId {
  std::string participant;  ///< PROLIFIC_PID, or SONA's survey_code.
  std::string study;        ///< STUDY_ID
  std::string session;      ///< SESSION_ID
};

/// What a client says of itself, and of the link that it was opened with.
struct Arrival {
  Device device;
  OutsideId outside_id;
  bool personal_link = false;  ///< The token came from the link.
};

/// From 1; 0 is none.
using BookingId = std::uint32_t;

enum class Outcome : std::uint8_t {
  completed,
  timeout,
  stopped,   ///< By the researcher.
  abandoned  ///< The team broke up.
};

namespace event {

/// A version of the study's definition. Versions count from 1.
struct StudyDefined {
  static constexpr auto kind = "study_defined";
  static constexpr About about{
      Owner::study, Alters::course, Seen::in_exports,
      "A version of the study, its files, its codes, and the edition of the plan's defaults and hash."};
  StudyFiles files;
  bool simulated = false;
  Edition edition = Edition::first;  ///< Tandem 0.1.0 logged none.
  Codes codes;                       ///< Nor any of these.
  std::string study;                 ///< Nor this: the study as its files were read. See resolved_study.hpp.
  using Fields = FieldList<
      Stored<"files", &StudyDefined::files, Holds::secret>, Stored<"simulated", &StudyDefined::simulated, Holds::plain>,
      Stored<"edition", &StudyDefined::edition, Holds::plain>, Stored<"codes", &StudyDefined::codes, Holds::secret>,
      Stored<"study", &StudyDefined::study, Holds::secret>>;
};

struct ServerStarted {
  static constexpr auto kind = "server_started";
  static constexpr About about{Owner::study, Alters::course, Seen::in_exports,
                               "A start of the server, or the end of a freeze, and how long it had been down."};
  Duration downtime_ms{};  ///< Left out of the time of every trial that was running.
  /// After a backup is restored, so many numbers of participants, teams and writers are passed over.
  std::uint32_t skipped = 0;
  using Fields = FieldList<Stored<"downtime_ms", &ServerStarted::downtime_ms, Holds::plain>,
                           Stored<"skipped", &ServerStarted::skipped, Holds::plain>>;
};

struct Consented {
  static constexpr auto kind = "consented";
  static constexpr About about{
      Owner::person_count, Alters::course, Seen::in_exports,
      "Consent, with the study's version, the browser's name, the screen's size and a hash of the person's token."};
  std::string token_hash;
  std::size_t version = 0;
  Device device;
  using Fields = FieldList<Stored<"token_hash", &Consented::token_hash, Holds::secret>,
                           Stored<"version", &Consented::version, Holds::plain>,
                           Stored<"device", &Consented::device, Holds::personal>>;
};

/// Apart from the consent, so that exports can leave it out.
struct Identified {
  static constexpr auto kind = "identified";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports,
                               "The ids that Prolific or SONA passed in the link."};
  OutsideId id;
  using Fields = FieldList<Stored<"id", &Identified::id, Holds::identity>>;
};

struct Connected {
  static constexpr auto kind = "connected";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_replay_too,
                               "A browser or window connecting. No IP address is kept."};
  Writer writer = 0;
  using Fields = FieldList<Stored<"writer", &Connected::writer, Holds::plain>>;
};

struct Disconnected {
  static constexpr auto kind = "disconnected";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_replay_too, "A connection ending."};
  using Fields = FieldList<>;
};

struct StepEntered {
  static constexpr auto kind = "step_entered";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports, "Arrival at a step."};
  std::size_t step = 0;  ///< An index of Study::steps.
  using Fields = FieldList<Stored<"step", &StepEntered::step, Holds::plain>>;
};

struct QuestionnaireShown {
  static constexpr auto kind = "questionnaire_shown";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports,
                               "A questionnaire, and the order in which its items and options were shown."};
  std::string questionnaire;
  Arrangement arrangement;
  using Fields = FieldList<Stored<"questionnaire", &QuestionnaireShown::questionnaire, Holds::plain>,
                           Stored<"arrangement", &QuestionnaireShown::arrangement, Holds::plain>>;
};

struct Answered {
  static constexpr auto kind = "answered";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports, "An answer, and each change to it."};
  std::string item;
  Answer answer;
  using Fields =
      FieldList<Stored<"item", &Answered::item, Holds::plain>, Stored<"answer", &Answered::answer, Holds::prose>>;
};

struct PageTurned {
  static constexpr auto kind = "page_turned";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports,
                               "A move to the next page of a questionnaire."};
  std::size_t page = 0;  ///< The page now shown, from 0.
  using Fields = FieldList<Stored<"page", &PageTurned::page, Holds::plain>>;
};

struct ItemsSkipped {
  static constexpr auto kind = "items_skipped";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports,
                               "Questions that were left out because of an earlier answer."};
  std::vector<std::string> items;
  using Fields = FieldList<Stored<"items", &ItemsSkipped::items, Holds::plain>>;
};

struct StepSkipped {
  static constexpr auto kind = "step_skipped";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports,
                               "A step that was left out because of an earlier answer."};
  using Fields = FieldList<>;
};

struct QuizMarked {
  static constexpr auto kind = "quiz_marked";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports,
                               "A try at a page of a quiz, and the questions that were answered wrongly."};
  std::vector<std::string> wrong;
  using Fields = FieldList<Stored<"wrong", &QuizMarked::wrong, Holds::plain>>;
};

/// A screening question or an attention check.
struct CheckFailed {
  static constexpr auto kind = "check_failed";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports,
                               "A screening question or an attention check that was not passed."};
  std::string item;
  using Fields = FieldList<Stored<"item", &CheckFailed::item, Holds::plain>>;
};

/// "Are you still there?"
struct Called {
  static constexpr auto kind = "called";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports,
                               "The question whether someone is still there."};
  using Fields = FieldList<>;
};

struct CallAnswered {
  static constexpr auto kind = "call_answered";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports, "A sign that they are."};
  using Fields = FieldList<>;
};

/// In the lobby, where that costs someone only their turn.
struct CallMissed {
  static constexpr auto kind = "call_missed";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports, "No such sign in the lobby."};
  using Fields = FieldList<>;
};

struct TeamFormed {
  static constexpr auto kind = "team_formed";
  static constexpr About about{Owner::team, Alters::course, Seen::in_exports,
                               "A team's members and its order of conditions."};
  std::vector<ParticipantId> members;  ///< By seat.
  std::string order;
  std::vector<std::vector<std::string>> roles;  ///< By position and seat, in a study that has them.
  using Fields =
      FieldList<Stored<"members", &TeamFormed::members, Holds::plain>,
                Stored<"order", &TeamFormed::order, Holds::plain>, Stored<"roles", &TeamFormed::roles, Holds::plain>>;
};

struct Ready {
  static constexpr auto kind = "ready";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports, "Readiness for a trial."};
  using Fields = FieldList<>;
};

struct TrialStarted {
  static constexpr auto kind = "trial_started";
  static constexpr About about{Owner::team, Alters::course, Seen::in_replay_too,
                               "The start of a trial, with its condition and task."};
  std::string condition;
  std::string task;
  using Fields = FieldList<Stored<"condition", &TrialStarted::condition, Holds::plain>,
                           Stored<"task", &TrialStarted::task, Holds::plain>>;
};

struct TrialPaused {
  static constexpr auto kind = "trial_paused";
  static constexpr About about{Owner::team, Alters::course, Seen::in_replay_too,
                               "A trial's clock stopping because a member is disconnected."};
  using Fields = FieldList<>;
};

struct TrialResumed {
  static constexpr auto kind = "trial_resumed";
  static constexpr About about{Owner::team, Alters::course, Seen::in_replay_too, "The clock going on."};
  using Fields = FieldList<>;
};

/// What the researcher's own tool reported during a trial.
struct ToolReported {
  static constexpr auto kind = "tool";
  static constexpr About about{Owner::person, Alters::course, Seen::in_replay_too,
                               "Whatever the researcher’s own tool reports."};
  std::string name;
  std::string details;  ///< JSON.
  using Fields = FieldList<Stored<"name", &ToolReported::name, Holds::work>,
                           Stored<"details", &ToolReported::details, Holds::prose>>;
};

struct Transacted {
  static constexpr auto kind = "transaction";
  static constexpr About about{
      Owner::person_base, Alters::work, Seen::in_replay_too,
      "An edit, undo, redo, restore or pull, with all that it wrote, typed names and notes included."};
  Transaction transaction;
  using Fields = FieldList<Stored<"transaction", &Transacted::transaction, Holds::work>>;
};

/// A transaction with the cause `fork` follows, and fills it.
struct AlternativeOpened {
  static constexpr auto kind = "alternative_opened";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports,
                               "A new alternative of a work, and its name."};
  BranchId from = 0;
  std::size_t version = 0;
  std::string name;
  using Fields = FieldList<Stored<"from", &AlternativeOpened::from, Holds::plain>,
                           Stored<"version", &AlternativeOpened::version, Holds::plain>,
                           Stored<"name", &AlternativeOpened::name, Holds::prose>>;
};

struct BranchRenamed {
  static constexpr auto kind = "branch_renamed";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports, "A new name for an alternative."};
  BranchId branch = 0;
  std::string name;
  using Fields = FieldList<Stored<"branch", &BranchRenamed::branch, Holds::plain>,
                           Stored<"name", &BranchRenamed::name, Holds::prose>>;
};

struct Locked {
  static constexpr auto kind = "locked";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports, "A lock on a part of a work."};
  EntityId node;
  using Fields = FieldList<Stored<"node", &Locked::node, Holds::plain>>;
};

struct Unlocked {
  static constexpr auto kind = "unlocked";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports, "The end of that lock."};
  EntityId node;
  using Fields = FieldList<Stored<"node", &Unlocked::node, Holds::plain>>;
};

struct VersionCommented {
  static constexpr auto kind = "version_commented";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports, "A typed comment on a version."};
  BranchId branch = 0;
  std::size_t version = 0;
  std::string text;
  using Fields = FieldList<Stored<"branch", &VersionCommented::branch, Holds::plain>,
                           Stored<"version", &VersionCommented::version, Holds::plain>,
                           Stored<"text", &VersionCommented::text, Holds::prose>>;
};

struct RowsDismissed {
  static constexpr auto kind = "rows_dismissed";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports,
                               "Conflicts that someone chose to ignore."};
  std::vector<Dismissal> rows;
  using Fields = FieldList<Stored<"rows", &RowsDismissed::rows, Holds::work>>;
};

struct ChatSent {
  static constexpr auto kind = "chat";
  static constexpr About about{Owner::person, Alters::course, Seen::in_replay_too, "A typed message to partners."};
  std::string text;
  using Fields = FieldList<Stored<"text", &ChatSent::text, Holds::prose>>;
};

struct MarkedDone {
  static constexpr auto kind = "done";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_replay_too,
                               "A press of Done, with the time taken."};
  Duration elapsed_ms{};
  using Fields = FieldList<Stored<"elapsed_ms", &MarkedDone::elapsed_ms, Holds::plain>>;
};

struct DoneTakenBack {
  static constexpr auto kind = "done_taken_back";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_replay_too, "A return to work after Done."};
  using Fields = FieldList<>;
};

struct TrialEnded {
  static constexpr auto kind = "trial_ended";
  static constexpr About about{Owner::team, Alters::course, Seen::in_replay_too, "How a trial ended, and its length."};
  Outcome outcome = Outcome::completed;
  Duration elapsed_ms{};
  using Fields = FieldList<Stored<"outcome", &TrialEnded::outcome, Holds::plain>,
                           Stored<"elapsed_ms", &TrialEnded::elapsed_ms, Holds::plain>>;
};

/// How the tree that a participant handed in did. It comes a moment after the trial has ended.
struct Graded {
  static constexpr auto kind = "graded";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports,
                               "The checks that a finished work failed."};
  std::size_t position = 0;
  std::size_t total = 0;
  std::map<std::string, std::string> failures;  ///< The reason, by the check's id.
  std::optional<Time> first_correct;            ///< When the tree first passed every check, if it ever did.
  using Fields =
      FieldList<Stored<"position", &Graded::position, Holds::plain>, Stored<"total", &Graded::total, Holds::plain>,
                Stored<"failures", &Graded::failures, Holds::prose>,
                Stored<"first_correct", &Graded::first_correct, Holds::plain>>;
};

struct Ended {
  static constexpr auto kind = "ended";
  static constexpr About about{Owner::person_count, Alters::course, Seen::in_replay_too,
                               "How someone's part in the study ended."};
  Ending ending = Ending::finished;
  using Fields = FieldList<Stored<"ending", &Ended::ending, Holds::plain>>;
};

/// The rest of a team goes on with its trials, though a member has left.
struct CarriedOn {
  static constexpr auto kind = "carried_on";
  static constexpr About about{Owner::team, Alters::course, Seen::in_exports, "A team going on without a member."};
  using Fields = FieldList<>;
};

/// Between a participant and the researcher.
struct LetterSent {
  static constexpr auto kind = "letter";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports,
                               "A typed message between a participant and the researcher."};
  bool from_researcher = false;
  std::string text;
  bool to_team = false;  ///< Every member was sent it, each with an event of their own.
  using Fields =
      FieldList<Stored<"from_researcher", &LetterSent::from_researcher, Holds::plain>,
                Stored<"text", &LetterSent::text, Holds::prose>, Stored<"to_team", &LetterSent::to_team, Holds::plain>>;
};

struct Rejected {
  static constexpr auto kind = "rejected";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports,
                               "A request that was refused, and why, as the person was told."};
  std::string reason;
  using Fields = FieldList<Stored<"reason", &Rejected::reason, Holds::prose>>;
};

// What the researcher did.

struct TimeExtended {
  static constexpr auto kind = "time_extended";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports,
                               "More time, given by the researcher."};
  Duration by_ms{};
  bool with_trial = false;  ///< It also lengthens a trial that is paused or has yet to start.
  using Fields = FieldList<Stored<"by_ms", &TimeExtended::by_ms, Holds::plain>,
                           Stored<"with_trial", &TimeExtended::with_trial, Holds::plain>>;
};

/// What follows from it comes next.
struct MovedOn {
  static constexpr auto kind = "moved_on";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports,
                               "A step cut short by the researcher."};
  using Fields = FieldList<>;
};

struct Excluded {
  static constexpr auto kind = "excluded";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports,
                               "An exclusion, with the researcher's reason."};
  std::string reason;  ///< Empty takes the exclusion back.
  using Fields = FieldList<Stored<"reason", &Excluded::reason, Holds::prose>>;
};

struct NotesTaken {
  static constexpr auto kind = "notes_taken";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports,
                               "The researcher's notes on a participant."};
  std::string text;
  using Fields = FieldList<Stored<"text", &NotesTaken::text, Holds::prose>>;
};

struct Booked {
  static constexpr auto kind = "booked";
  static constexpr About about{Owner::study, Alters::course, Seen::in_exports,
                               "Personal links for a team, with the researcher's label."};
  std::string label;
  Levels levels;
  std::vector<std::string> token_hashes;
  using Fields =
      FieldList<Stored<"label", &Booked::label, Holds::identity>, Stored<"levels", &Booked::levels, Holds::plain>,
                Stored<"token_hashes", &Booked::token_hashes, Holds::secret>>;
};

struct Rebooked {
  static constexpr auto kind = "rebooked";
  static constexpr About about{Owner::study, Alters::course, Seen::in_exports,
                               "New personal links in place of a booking's unused ones. With none, it was cancelled."};
  BookingId booking = 0;
  std::vector<std::string> token_hashes;
  using Fields = FieldList<Stored<"booking", &Rebooked::booking, Holds::plain>,
                           Stored<"token_hashes", &Rebooked::token_hashes, Holds::secret>>;
};

struct LinkIssued {
  static constexpr auto kind = "link_issued";
  static constexpr About about{Owner::person, Alters::course, Seen::in_exports, "A new link to someone's session."};
  std::string token_hash;
  using Fields = FieldList<Stored<"token_hash", &LinkIssued::token_hash, Holds::secret>>;
};

struct RecruitingSet {
  static constexpr auto kind = "recruiting_set";
  static constexpr About about{Owner::study, Alters::course, Seen::in_exports, "Recruitment paused or resumed."};
  bool recruiting = true;
  using Fields = FieldList<Stored<"recruiting", &RecruitingSet::recruiting, Holds::plain>>;
};

struct Watched {
  static constexpr auto kind = "watched";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_exports,
                               "The researcher watching someone's canvas and chat."};
  using Fields = FieldList<>;
};

struct Downloaded {
  static constexpr auto kind = "downloaded";
  static constexpr About about{Owner::study, Alters::course, Seen::in_exports, "The researcher downloading data."};
  std::string file;
  using Fields = FieldList<Stored<"file", &Downloaded::file, Holds::plain>>;
};

/// Pay for waiting that has been put on a list, and so must not be on another.
struct BonusesListed {
  static constexpr auto kind = "bonuses_listed";
  static constexpr About about{Owner::study, Alters::nothing, Seen::in_exports,
                               "A list of the pay for waiting that the researcher has made."};
  std::size_t list = 0;  ///< From 1.
  std::map<ParticipantId, std::int64_t> cents;
  using Fields = FieldList<Stored<"list", &BonusesListed::list, Holds::plain>,
                           Stored<"cents", &BonusesListed::cents, Holds::secret>>;
};

/// The server erases the person once this is stored, or when it next starts.
struct ErasureAsked {
  static constexpr auto kind = "erasure_asked";
  static constexpr About about{Owner::person_count, Alters::course, Seen::in_exports,
                               "A request to erase a person's data, from them or from the console."};
  bool by_themselves = false;
  std::set<std::int64_t> quotes;  ///< The sequences of others' events whose text is to go too.
  using Fields = FieldList<Stored<"by_themselves", &ErasureAsked::by_themselves, Holds::plain>,
                           Stored<"quotes", &ErasureAsked::quotes, Holds::secret>>;
};

/// All that this person gave or typed has been taken out of the log.
struct Erased {
  static constexpr auto kind = "erased";
  static constexpr About about{Owner::person_count, Alters::course, Seen::in_exports,
                               "The erasure of a person's data."};
  /// The sequences of others' events that may quote the person. They cannot be found again once their words are gone.
  std::set<std::int64_t> quotations;
  using Fields = FieldList<Stored<"quotations", &Erased::quotations, Holds::secret>>;
};

}  // namespace event

template <>
struct Declaration<Presence> {
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_exports,
                               "Where someone points and what they have selected, if partners are shown that."};
  using Fields =
      FieldList<Stored<"author", &Presence::author, Holds::plain>, Stored<"branch", &Presence::branch, Holds::plain>,
                Stored<"selection", &Presence::selection, Holds::work>,
                Stored<"editing", &Presence::editing, Holds::work>, Stored<"cursor", &Presence::cursor, Holds::plain>,
                Stored<"dragging", &Presence::dragging, Holds::plain>>;
};

/// In the log, telemetry goes by its own kinds.
using FactKinds = std::variant<
    event::StudyDefined, event::ServerStarted, event::Consented, event::Identified, event::Connected,
    event::Disconnected, event::StepEntered, event::QuestionnaireShown, event::Answered, event::PageTurned,
    event::ItemsSkipped, event::StepSkipped, event::QuizMarked, event::CheckFailed, event::Called, event::CallAnswered,
    event::CallMissed, event::TeamFormed, event::Ready, event::TrialStarted, event::TrialPaused, event::TrialResumed,
    event::ToolReported, event::Transacted, event::AlternativeOpened, event::BranchRenamed, event::Locked,
    event::Unlocked, event::VersionCommented, event::RowsDismissed, event::ChatSent, event::ModelCalled,
    event::ModelReplied, event::PartnerFailed, event::Suggested, event::SuggestionAnswered, event::MarkedDone,
    event::DoneTakenBack, event::TrialEnded, event::Graded, event::Ended, event::CarriedOn, event::LetterSent,
    event::Rejected, event::TimeExtended, event::MovedOn, event::Excluded, event::NotesTaken, event::Booked,
    event::Rebooked, event::LinkIssued, event::RecruitingSet, event::Watched, event::Downloaded, event::RaterInvited,
    event::WorkShown, event::WorkRated, event::RatingPageTurned, event::CodeDefined, event::Tagged, event::TextCoded,
    event::BonusesListed, event::ErasureAsked, event::Erased, Presence, Telemetry>;

/// Its copies and moves are compiled once, in events.cpp. Every unit would otherwise spend seconds on them.
struct Fact : FactKinds {
  using FactKinds::FactKinds;
  Fact();
  Fact(const Fact& other);
  Fact(Fact&& other) noexcept;
  Fact& operator=(const Fact& other);
  Fact& operator=(Fact&& other) noexcept;
  ~Fact();
};

struct Event {
  Time time;
  ParticipantId participant = 0;  ///< Who did it or whom it concerns; 0 for what happens to a team or the study.
  TeamId team = 0;
  Origin origin;
  std::optional<ClientTime> client;  ///< If a client caused it.
  Fact fact;
};

std::string_view kind_of(const Fact& fact);

/// A kind's declaration, for what knows an event only by its stored name.
struct EventKind {
  std::string_view kind;
  About about;
  std::vector<const char*> unexported;  ///< The names of fields.
};

const std::vector<EventKind>& event_kinds();
/// Throws a Refusal for a kind that this release does not know, since nobody can say whose it is.
const EventKind& event_kind(std::string_view kind);

/// The kinds that change no state, and so need not be read to load the log.
const std::vector<std::string>& stateless_kinds();

/// A fact's fields, as a JSON object.
std::string details_of(const Fact& fact);

/// Events that cannot be read, or do not follow from each other.
struct DamagedLog : Failure {
  using Failure::Failure;
};

/// The reverse of the two. Throws a Refusal for what this release cannot read.
Fact read_fact(std::string_view kind, std::string_view details);

}  // namespace tandem
