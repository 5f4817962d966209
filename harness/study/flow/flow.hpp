#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "conditions/workspace.hpp"
#include "harness/study/events/events.hpp"
#include "harness/study/events/told.hpp"
#include "harness/study/flow/raters.hpp"
#include "support/by_id.hpp"

namespace tandem {

/// A change that a partner has offered, and that nobody has answered.
struct Suggestion {
  Stamp stamp;
  Writer writer = 0;  ///< Whose ids its new entities have.
  Writes writes;
};

/// Where a task is being done: by a team in a trial, or by one person in practice.
struct Room {
  const Task* task = nullptr;
  std::vector<ParticipantId> members;  ///< By seat.
  Workspace workspace;
  std::vector<ChatMessage> chat;
  std::optional<Suggestion> suggestion;
  std::size_t suggestions_made = 0;  ///< The number of the latest.

  Author seat_of(ParticipantId id) const {
    return static_cast<Author>(std::ranges::find(members, id) - members.begin() + 1);
  }
};

/// One person's answers at one questionnaire step.
struct Sitting {
  std::string questionnaire;
  std::size_t position = 0;  ///< The trial that it is about, from 1; 0 if it is asked once.
  Arrangement arrangement;
  Answers answers;  ///< The latest for each item.
  std::size_t step = 0;
  std::string occasion;
  /// In a quiz, by page: the items that were wrong at each try.
  std::map<std::size_t, std::vector<std::vector<std::string>>> marks;
  bool cut_short = false;  ///< The researcher moved them on.

  std::size_t tries_at(std::size_t page) const { return marks.contains(page) ? marks.at(page).size() : 0; }
};

/// The moments from which someone's time limits run. All move later by the time for which the server was down.
struct Timers {
  Time step_entered;
  Time active;                  ///< The latest thing that they did, or the start of the step.
  Time away_since;              ///< While not connected.
  std::optional<Time> called;   ///< They are being asked whether they are still there.
  std::optional<Time> waiting;  ///< They are connected, and can do nothing until someone else has.
  Duration extension{};         ///< What the researcher has added to the waits at this step.
};

struct Participant {
  ParticipantId id = 0;
  std::size_t version = 0;  ///< Of the study, fixed at consent.
  Device device;
  Time consented;
  OutsideId outside_id;
  BookingId booking = 0;
  std::string token_hash;
  bool connected = false;
  Timers timers;
  Duration waited{};         ///< In all, up to `timers.waiting`.
  bool passed_over = false;  ///< They missed a call in the lobby.
  TeamId team = 0;
  Author seat = 1;
  std::size_t step = 0;
  std::size_t page = 0;  ///< Within a questionnaire.
  bool ready = false;    ///< For the trial at this step.
  std::vector<Sitting> sittings;
  std::map<std::size_t, double> correctness;  ///< The share of checks passed, by position, once graded.
  std::map<std::size_t, Time> first_correct;  ///< By position, if their tree ever passed them all.
  std::shared_ptr<Room> room;                 ///< Only while a task is under way.
  std::vector<std::string> failed_checks;     ///< The items' ids.
  std::vector<Letter> letters;
  std::string exclusion;  ///< The researcher's reason.
  std::string notes;
  std::optional<Ending> ending;
  bool erased = false;
  bool chose_erasure = false;         ///< Their link then still shows them their ending.
  std::set<std::int64_t> quotations;  ///< See event::Erased.
};

/// A trial that has started. Its durations leave out `paused`.
struct TrialRun {
  Trial trial;
  Time started;
  Duration paused{};
  std::optional<Time> paused_at;  ///< The start of a pause that is not yet in `paused`.
  std::optional<Duration> limit;
  std::vector<std::optional<Duration>> done;  ///< By seat; empty while that member has not pressed Done.
  std::optional<Outcome> outcome;             ///< Empty while it runs.
  Duration length{};                          ///< Once it has ended.
  std::size_t model_calls = 0;
  std::string partner_failure;  ///< Why its partner last failed, if it has.
  bool partner_down = false;    ///< It has not played its part since.

  Duration elapsed(Time now) const {
    return outcome ? length : std::max(paused_at.value_or(now) - started - paused, Duration{});
  }
};

struct Team {
  TeamId id = 0;
  std::size_t version = 0;
  std::vector<ParticipantId> members;  ///< By seat.
  std::string order;
  std::vector<Cast> casts;       ///< By position, in a study with roles.
  std::vector<TrialRun> trials;  ///< By position.
  std::shared_ptr<Room> room;    ///< While a trial runs.
  bool short_handed = false;     ///< It carried on without a member.
  Duration time_added{};         ///< To the limit of the trial that starts next.

  /// Has the seat after the members' in a condition with a partner. It takes no steps, and is in no list of people.
  Participant partner;
  Time last_ready;  ///< When a member last got ready for a trial.

  ParticipantId occupant(Author seat) const { return seat > members.size() ? partner.id : members.at(seat - 1); }
  bool in_trial() const { return !trials.empty() && !trials.back().outcome; }
};

/// Personal links for one team.
struct Booking {
  std::string label;
  Levels levels;
  std::vector<ParticipantId> people;  ///< Who has consented through its links.
  std::size_t unused_links = 0;
  bool cancelled = false;
};

/// A tree as it stood at the end of a trial.
struct HandIn {
  ParticipantId participant = 0;
  std::size_t position = 0;
  const Task* task = nullptr;
  Document tree;
  BranchId branch = 0;
  Ledger ledger;  ///< Of the whole room: how the branch came to be.
};

/// What still matters of an event whose content nothing needs any more.
struct PassedOver {
  Origin origin;
  Time time;
  bool active = true;  ///< Telemetry does not show that someone is at work.
};

/// The state of a study: the sum of its events. director.hpp decides what the next ones are.
class Flow {
 public:
  /// Returns what a transaction changed, and nothing for any other event. Throws DamagedLog for one that cannot
  /// follow from those before it.
  Branch::Outcome apply(const Event& event);
  /// Counts its request as answered, and changes nothing else. Throws DamagedLog likewise.
  void apply(const PassedOver& passed);

  std::size_t latest_version() const { return versions_.size(); }
  const Study& study(std::size_t version) const { return versions_.at(version - 1); }
  const StudyFiles& latest_files() const { return latest_files_; }
  /// The study's drawn codes. Empty until some are logged, or someone has taken part.
  Codes codes() const { return codes_logged_ || !participants_.empty() ? codes_ : Codes{}; }
  bool simulated() const { return simulated_; }
  /// The version whose plan holds: the one that the first participant consented to or, until then, the latest.
  std::size_t planned_version() const {
    return participants_.empty() ? latest_version() : participants_.front().version;
  }
  /// The edition in which the study's files are read from here on: that of the fixed plan, if there is one.
  Edition edition() const { return participants_.empty() ? Edition::latest : study(planned_version()).plan.edition; }

  const std::deque<Participant>& participants() const { return participants_; }
  const std::deque<Team>& teams() const { return teams_; }
  const Participant& participant(ParticipantId id) const {
    return is_partner(id) ? team(id - first_partner_id).partner : with_id(participants_, id);
  }
  const Team& team(TeamId id) const { return with_id(teams_, id); }
  /// Ids rise, but have a gap wherever a backup was restored.
  bool has_participant(ParticipantId id) const { return find_by_id(participants_, id) != nullptr; }
  bool has_team(TeamId id) const { return find_by_id(teams_, id) != nullptr; }
  ParticipantId next_participant() const { return next_participant_; }
  TeamId next_team() const { return next_team_; }
  /// 0 if nobody has consented with that token.
  ParticipantId holder_of(const std::string& token_hash) const;

  bool has_taken_part(const std::string& outside_id) const { return outside_ids_.contains(outside_id); }
  const std::vector<Booking>& bookings() const { return bookings_; }
  /// 0 unless the token is that of a personal link which nobody has used.
  BookingId booking_of(const std::string& token_hash) const;
  bool recruiting() const { return recruiting_; }
  const Raters& raters() const { return raters_; }

  const Study& study_of(const Participant& person) const { return study(person.version); }
  const Step& step_of(const Participant& person) const { return study_of(person).steps.at(person.step); }
  /// The trial that the person's step belongs to, and its condition; null outside the trials.
  const Trial* trial_of(const Participant& person) const;
  const Condition* condition_of(const Participant& person) const;
  /// The members, and then any partner that they have in the trial at this position, from 1.
  std::vector<ParticipantId> seats_in(const Team& of, std::size_t position) const;
  /// That of the trial which is running or, between trials, of the next. Null if there is none.
  const Partner* partner_of(const Team& of) const;
  bool has_wizard(const Team& of) const;
  /// The person's role in their team's trial at this position, from 1. Null in a study without roles, and where the
  /// members work alone.
  const TeamRole* role_at(const Participant& person, std::size_t position) const;
  /// The page that a person at a questionnaire step is on.
  QuestionnairePage page_of(const Participant& person) const;
  /// Whether the person has given such an answer. In a preview, whoever skipped the question sees all that follows it.
  bool holds(const When& when, const Participant& person) const;
  /// Whether they have used every try at this page of a quiz.
  bool out_of_tries(const Participant& person) const;
  /// The person's trial while it runs, and whether they have pressed Done in it.
  const TrialRun* run_of(const Participant& person) const;
  bool done(const Participant& person) const;
  bool finished(const Participant& person) const { return person.ending == Ending::finished; }
  /// The members of the person's team whose part has not ended; without a team, only that person.
  std::vector<const Participant*> remaining(const Participant& person) const;
  std::vector<const Participant*> remaining(const Team& of) const { return remaining(participant(of.members.front())); }
  /// Whether the person has yet to get past the task of their last trial.
  bool has_trial_ahead(const Participant& person) const;
  /// Whether a team holds a place in its order: no member has withdrawn, been excluded, or left with a trial ahead.
  bool counts(const Team& of) const;

  /// Where an event of a task happened, until that task ends.
  Room& room_of(const Event& event) const;

  /// Those at the pairing step, longest waiting first.
  const std::vector<ParticipantId>& lobby() const { return lobby_; }
  /// Those whose part has not ended.
  const std::set<ParticipantId>& under_way() const { return under_way_; }
  /// The teams whose trial is running.
  const std::set<TeamId>& running() const { return running_; }

  /// Oldest first. One that a crash left here is still here after the replay.
  const std::deque<HandIn>& ungraded() const { return ungraded_; }

  /// Those whom the server has yet to erase, each with the quotations that are to go too.
  using Erasures = std::map<ParticipantId, std::set<std::int64_t>>;
  const Erasures& erasures_due() const { return erasures_due_; }

  Writer next_writer() const { return next_writer_; }
  bool issued_to(Writer writer, ParticipantId id) const;
  /// Whether a writer's number was passed over, so that only a client from before a restore can have it.
  bool is_unclaimed(Writer writer) const { return writer != 0 && writer < next_writer_ && !writers_.contains(writer); }
  /// Whether the request has had its effect already.
  bool has(const Origin& origin) const { return origin.number <= writers_.at(origin.writer).last_number; }

 private:
  struct Issued {
    ParticipantId participant = 0;
    std::uint32_t last_number = 0;
  };
  struct Applier;
  Participant& changeable(ParticipantId id);
  void count_request(const PassedOver& passed);

  std::deque<Study> versions_;
  StudyFiles latest_files_;
  Codes codes_;
  bool codes_logged_ = false;
  bool simulated_ = false;
  std::deque<Participant> participants_;
  std::deque<Team> teams_;
  std::unordered_map<std::string, ParticipantId> tokens_;
  std::set<std::string> outside_ids_;
  std::vector<Booking> bookings_;
  std::unordered_map<std::string, BookingId> unused_links_;
  bool recruiting_ = true;
  Raters raters_;
  std::set<ParticipantId> under_way_;
  std::unordered_map<Writer, Issued> writers_;
  ParticipantId next_participant_ = 1;
  TeamId next_team_ = 1;
  Writer next_writer_ = 1;
  std::vector<ParticipantId> lobby_;
  std::set<TeamId> running_;
  std::deque<HandIn> ungraded_;
  Erasures erasures_due_;
};

}  // namespace tandem
