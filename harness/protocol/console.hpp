#pragma once

// The researcher's side of the WebSocket. A console opens with `Hello`, and is then sent the overview whenever it
// changes, at most once a second and after each of its own actions. A coder's link is a secret too, which allows only
// replays, texts and their codes.

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "harness/protocol/recording.hpp"
#include "harness/study/events/actions.hpp"
#include "harness/study/events/told.hpp"

namespace tandem::console {

struct Hello {
  static constexpr auto kind = "console_hello";
  int protocol = 0;
  std::string secret;
};

struct Command {
  static constexpr auto kind = "console_command";
  Action action;
};

/// Is answered with a `RecordingPart`.
struct FetchRecording {
  static constexpr auto kind = "console_fetch_recording";
  TeamId team = 0;
  Bookmark after = 0;
};

struct SetTag {
  static constexpr auto kind = "console_set_tag";
  TeamId team = 0;
  event::Tagged tag;
};

/// Is answered with `TeamTexts`.
struct FetchTexts {
  static constexpr auto kind = "console_fetch_texts";
  TeamId team = 0;
};

struct CodeText {
  static constexpr auto kind = "console_code_text";
  TeamId team = 0;
  TextId text;
  std::set<std::string> codes;
};

struct Person {
  ParticipantId id = 0;
  TeamId team = 0;
  std::string order;
  std::string outside_id;
  std::string booking;          ///< Its label.
  std::string step;             ///< In words: "Trial 2: Async".
  std::size_t step_number = 0;  ///< From 1.
  std::size_t step_count = 0;
  Time since;  ///< At this step, or ended.
  bool connected = false;
  bool held = false;  ///< At a moderated step.
  bool in_lobby = false;
  bool in_trial = false;      ///< Their team's trial is running.
  std::optional<Time> until;  ///< When the running trial, or their wait, runs out.
  std::optional<Ending> ending;
  std::string exclusion;  ///< The researcher's reason.
  std::string notes;
  std::vector<std::string> failed_checks;
  std::vector<Letter> letters;
  std::vector<std::string> alerts;  ///< Why they may need the researcher now.
  bool erased = false;
  bool has_wizard = false;  ///< In their team's present or next trial.
  bool operator==(const Person&) const = default;
};

/// Teams that dropped out, carried on alone or were excluded are in neither count.
struct OrderFill {
  std::string id;
  std::string conditions;  ///< Their labels, in turn.
  std::size_t complete = 0;
  std::size_t under_way = 0;
  bool operator==(const OrderFill&) const = default;
};

/// A between factor, whose level a booking can set.
struct Choice {
  std::string factor;
  std::vector<std::string> levels;
  bool operator==(const Choice&) const = default;
};

struct BookingState {
  std::string label;
  Levels levels;
  std::size_t arrived = 0;
  std::size_t seats = 0;
  bool paired = false;  ///< Its team has been formed, so it can be neither reissued nor cancelled.
  bool cancelled = false;
  bool short_of_links = false;  ///< Someone has left it, so it makes no team unless it is reissued.
  bool operator==(const BookingState&) const = default;
};

struct RaterState {
  RaterKind role = RaterKind::judge;
  RaterId id = 0;
  std::string label;
  bool has_link = true;
  std::size_t works_rated = 0;

  bool operator==(const RaterState&) const = default;
};

/// A trial is judged once each of its works has all its judges.
struct JudgingState {
  std::size_t trials = 0;
  std::size_t trials_judged = 0;
  std::size_t judges_per_work = 0;

  bool operator==(const JudgingState&) const = default;
};

/// All that a coder is told of the study.
struct Coding {
  RaterId coder = 0;
  CodeBook book;
  std::vector<TeamId> teams;  ///< Those that have started a trial.

  bool operator==(const Coding&) const = default;
};

struct Overview {
  static constexpr auto kind = "overview";
  std::string study;
  std::size_t version = 0;
  bool preview = false;
  bool recruiting = true;  ///< Not paused.
  bool full = false;
  std::size_t target_teams = 0;  ///< 0 if there is no target.
  std::vector<std::string> warnings;
  std::vector<OrderFill> orders;
  std::vector<Choice> choices;
  std::vector<BookingState> bookings;
  std::vector<RaterState> raters;
  std::optional<JudgingState> judging;
  Coding coding;
  std::vector<Person> people;  ///< By id. After the first overview on a connection, only those who have changed.
  bool operator==(const Overview&) const = default;
};

struct Canvas {
  ParticipantId participant = 0;
  Author seat = nobody;
  Author owner = nobody;  ///< Of the branch that they hand in; nobody if the team shares it.
  Writes cells;           ///< All of it.
};

/// Someone else's text, which may quote a person who has been erased.
struct Quote {
  std::int64_t sequence = 0;
  std::string whose;  ///< "P4 chat".
  std::string text;
};

/// The room that this console watches, whenever it changes. It has no canvases while that person is in none.
struct Watched {
  static constexpr auto kind = "watched";
  ParticipantId participant = 0;
  std::vector<Canvas> canvases;
  std::vector<ChatMessage> chat;
  std::vector<Quote> quotes;
};

struct Welcome {
  static constexpr auto kind = "welcome";
  Time now;
};

/// The answer to a command, once its events are on disk.
struct Answered {
  static constexpr auto kind = "answered";
  std::string refusal;  ///< Empty if it was done.
  /// For an action that makes links: each goes after "?link=" in the participants' address. They cannot be shown again.
  std::vector<std::string> tokens;
};

/// The answer to `SetTag`, once the tag is on disk.
struct TagAnswered {
  static constexpr auto kind = "tag_answered";
  SetTag asked;
  std::string refusal;  ///< Empty if it was done.
};

/// Likewise for `CodeText`.
struct CodeAnswered {
  static constexpr auto kind = "code_answered";
  CodeText asked;
  std::string refusal;
};

/// The secret is wrong or the page is out of date. The server closes the connection.
struct Refused {
  static constexpr auto kind = "refused";
  std::string reason;
};

using ToConsole =
    std::variant<Welcome, Overview, Watched, Answered, Refused, RecordingPart, TagAnswered, TeamTexts, CodeAnswered>;

std::string encode(const std::vector<ToConsole>& frame);
Result<std::vector<ToConsole>> decode_to_console(std::string_view text);

}  // namespace tandem::console
