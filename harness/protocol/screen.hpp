#pragma once

// What a participant is shown. The server sends a new Screen whenever it changes, and the client decides nothing
// about the course of the study. Texts are Markdown.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "harness/study/definition/recruitment.hpp"
#include "harness/study/events/told.hpp"
#include "harness/study/questionnaires/questionnaire.hpp"

namespace tandem {

struct Member {
  Author seat = nobody;
  bool connected = false;
  bool ready = false;
  bool done = false;
  bool left = false;  ///< For good: the others carry on without them.
  std::string role;   ///< Its label, if they have one.
  bool operator==(const Member&) const = default;
};

namespace screen {

/// Before the server has said anything.
struct Connecting {
  static constexpr auto kind = "connecting";
  bool operator==(const Connecting&) const = default;
};

struct End {
  static constexpr auto kind = "end";
  Ending ending = Ending::finished;
  std::string text;
  std::string code;  ///< May be empty, like the next.
  std::string url;   ///< Takes them back to where they were recruited.
  bool erased = false;
  bool operator==(const End&) const = default;
};

struct Consent {
  static constexpr auto kind = "consent";
  std::string text;
  End if_declined;  ///< The client shows it by itself, so that the server learns nothing.
  bool operator==(const Consent&) const = default;
};

struct Page {
  static constexpr auto kind = "page";
  std::string text;
  bool operator==(const Page&) const = default;
};

struct Questions {
  static constexpr auto kind = "questions";
  std::string title;
  std::size_t page = 0;          ///< From 0.
  std::size_t pages_before = 0;  ///< Leaving out those that were skipped.
  std::size_t page_count = 0;
  QuestionnairePage content;  ///< In the order to show.
  Answers answers;
  std::size_t tries = 0;  ///< At each page, if it is a quiz.
  std::size_t marks = 0;  ///< How many of them are used.
  /// By item that was wrong at the last try: its feedback, which may be empty.
  std::map<std::string, std::string> wrong;
  bool about_work = false;  ///< A judge can go back to it.

  bool operator==(const Questions&) const = default;
};

struct Lobby {
  static constexpr auto kind = "lobby";
  std::size_t missing = 0;   ///< How many more people the team needs, at least 1.
  bool passed_over = false;  ///< They missed a call, and are not matched until they say that they are back.
  bool operator==(const Lobby&) const = default;
};

/// Before a trial, until every member is ready.
struct GetReady {
  static constexpr auto kind = "get_ready";
  std::string title;
  std::size_t position = 0;  ///< From 1.
  std::size_t trial_count = 0;
  bool alone = false;  ///< The members start together but each works alone.
  std::optional<Duration> limit_ms;
  Author seat = nobody;
  std::vector<Member> members;
  std::string about_partner;  ///< What they are told of one who has a further seat.
  bool operator==(const GetReady&) const = default;
};

struct Suggestion {
  std::size_t number = 0;
  Author from = nobody;
  std::vector<std::string> changes;  ///< Plain text.
  bool operator==(const Suggestion&) const = default;
};

/// A trial or a practice task. The room's own messages carry the trees.
struct Work {
  static constexpr auto kind = "work";
  std::string title;
  std::string brief;
  std::string arena;  ///< The text of the task's file, if there is a game; with its checks only if those are shown.
  std::optional<Time> started;  ///< By the server's clock, moved later by any pause. Empty in practice.
  std::optional<Time> paused;   ///< The moment at which the clock stopped.
  std::optional<Duration> limit_ms;
  std::string tool;  ///< The address of an outside tool. There is then no room, and so no editor.
  bool done = false;
  std::vector<Member> partners;  ///< Empty for whoever works alone.
  std::string role;
  bool finished = false;  ///< It is someone else's, to be looked at and run.
  std::string embed;  ///< The address of the researcher's page in which it is done, perhaps relative to the study's.
  std::optional<Suggestion> suggestion;

  bool practice() const { return !started; }
  bool operator==(const Work&) const = default;
};

/// The screen's wait says until when.
struct Break {
  static constexpr auto kind = "break";
  std::string text;
  bool operator==(const Break&) const = default;
};

/// Holds until the researcher releases it.
struct Moderated {
  static constexpr auto kind = "moderated";
  std::string text;
  std::string url;  ///< The call, if there is one.
  bool operator==(const Moderated&) const = default;
};

}  // namespace screen

struct Screen {
  static constexpr auto kind = "screen";
  std::string study;  ///< Its title.
  std::size_t step = 0;
  std::size_t step_count = 0;
  std::variant<screen::Connecting, screen::Consent, screen::Page, screen::Questions, screen::Lobby, screen::GetReady,
               screen::Work, screen::Break, screen::Moderated, screen::End>
      content;
  std::string contact;            ///< How to reach the researcher.
  std::vector<Letter> letters;    ///< To and from the researcher.
  std::optional<Wait> wait;       ///< What this person is waiting for.
  std::optional<Time> answer_by;  ///< They are being asked whether they are still there.
  bool enrolled = false;          ///< They have consented, so they can write to the researcher and withdraw.
  bool of_judge = false;          ///< A judge is not enrolled, and nothing but their answers is logged.
  bool of_partner = false;        ///< Nor is a partner who is no participant.
  bool short_handed = false;      ///< A member has left, and the rest carry on.
  bool preview = false;
  std::uint32_t visit = 0;  ///< Their number in a preview, where a jump makes them a new participant.
  bool operator==(const Screen&) const = default;
};

}  // namespace tandem
