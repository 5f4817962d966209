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
#include "harness/study/events.hpp"

namespace tandem {

struct ChatMessage {
  static constexpr auto kind = "chat";
  Stamp stamp;
  std::string text;
};

/// Where a task is being done: by a team in a trial, or by one person in practice.
struct Room {
  const Task* task = nullptr;
  std::vector<ParticipantId> members;  ///< By seat.
  Workspace workspace;
  std::vector<Transaction> transactions;  ///< For whoever connects late.
  std::vector<ChatMessage> chat;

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
};

struct Participant {
  ParticipantId id = 0;
  std::size_t version = 0;  ///< Of the study, fixed at consent.
  Device device;
  Time consented;
  bool connected = false;
  Time away_since;  ///< While not connected.
  TeamId team = 0;
  Author seat = 1;
  std::size_t step = 0;
  Time step_entered;
  std::size_t page = 0;  ///< Within a questionnaire.
  bool ready = false;    ///< For the trial at this step.
  std::vector<Sitting> sittings;
  std::map<std::size_t, double> correctness;  ///< The share of checks passed, by position, once graded.
  std::shared_ptr<Room> room;                 ///< Only while a task is under way.
};

/// A trial that has started. Its durations leave out `paused`.
struct TrialRun {
  Trial trial;
  Time started;
  Duration paused{};
  std::vector<std::optional<Duration>> done;  ///< By seat; empty while that member has not pressed Done.
  std::optional<Outcome> outcome;             ///< Empty while it runs.
  Duration length{};                          ///< Once it has ended.

  Duration elapsed(Time now) const { return outcome ? length : std::max(now - started - paused, Duration{}); }
};

struct Team {
  TeamId id = 0;
  std::size_t version = 0;
  std::vector<ParticipantId> members;  ///< By seat.
  std::string order;
  std::vector<TrialRun> trials;  ///< By position.
};

/// A tree as it stood at the end of a trial.
struct HandIn {
  ParticipantId participant = 0;
  std::size_t position = 0;
  const Task* task = nullptr;
  Document tree;
};

/// The state of a study: the sum of its events. director.hpp decides what the next ones are.
class Flow {
 public:
  /// Returns what a transaction changed, and nothing for any other event.
  Branch::Outcome apply(const Event& event);

  std::size_t latest_version() const { return versions_.size(); }
  const Study& study(std::size_t version) const { return versions_.at(version - 1); }
  const StudyFiles& latest_files() const { return latest_files_; }
  bool simulated() const { return simulated_; }

  const std::deque<Participant>& participants() const { return participants_; }
  const std::deque<Team>& teams() const { return teams_; }
  const Participant& participant(ParticipantId id) const { return participants_.at(id - 1); }
  const Team& team(TeamId id) const { return teams_.at(id - 1); }
  /// 0 if nobody has consented with that token.
  ParticipantId holder_of(const std::string& token_hash) const;

  const Study& study_of(const Participant& person) const { return study(person.version); }
  const Step& step_of(const Participant& person) const { return study_of(person).steps.at(person.step); }
  /// The trial that the person's step belongs to, and its condition; null outside the trials.
  const Trial* trial_of(const Participant& person) const;
  const Condition* condition_of(const Participant& person) const;
  /// The page that a person at a questionnaire step is on.
  QuestionnairePage page_of(const Participant& person) const;
  /// The person's trial while it runs, and whether they have pressed Done in it.
  const TrialRun* run_of(const Participant& person) const;
  bool done(const Participant& person) const;
  bool finished(const Participant& person) const { return step_of(person).type == StepType::end; }

  /// Where an event of a task happened, until that task ends.
  Room& room_of(const Event& event) const {
    return *participant(event.participant == 0 ? team(event.team).members.front() : event.participant).room;
  }

  /// Those at the pairing step, longest waiting first.
  const std::vector<ParticipantId>& lobby() const { return lobby_; }
  /// Those of them who are connected and can form a team under this version.
  std::vector<ParticipantId> waiting(std::size_t version) const;
  /// How many teams have this order, finished or not.
  std::size_t teams_in(std::string_view order) const;
  /// The teams whose trial is running.
  const std::set<TeamId>& running() const { return running_; }

  /// Oldest first. One that a crash left here is still here after the replay.
  const std::deque<HandIn>& ungraded() const { return ungraded_; }

  Writer next_writer() const { return static_cast<Writer>(writers_.size() + 1); }
  bool issued_to(Writer writer, ParticipantId id) const;
  /// Whether the request has had its effect already.
  bool has(const Origin& origin) const { return origin.number <= writers_.at(origin.writer - 1).last_number; }

 private:
  struct Issued {
    ParticipantId participant = 0;
    std::uint32_t last_number = 0;
  };
  struct Applier;

  std::deque<Study> versions_;
  StudyFiles latest_files_;
  bool simulated_ = false;
  std::deque<Participant> participants_;
  std::deque<Team> teams_;
  std::unordered_map<std::string, ParticipantId> tokens_;
  std::vector<Issued> writers_;
  std::vector<ParticipantId> lobby_;
  std::set<TeamId> running_;
  std::deque<HandIn> ungraded_;
};

}  // namespace tandem
