#pragma once

// What a participant can ask of the study. Each is answered with events, or with a refusal.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "conditions/transaction.hpp"
#include "conditions/workspace_view.hpp"
#include "harness/study/events/telemetry.hpp"
#include "harness/study/questionnaires/questionnaire.hpp"

namespace tandem {
namespace request {

/// Leaves a page, a page of a questionnaire or a practice task; before a trial, says "I am ready".
struct Continue {
  static constexpr auto kind = "continue";
  std::size_t page = 0;   ///< The page being left, so that a double click turns only one.
  std::size_t marks = 0;  ///< How often it had been marked as a quiz, so that one uses only one try.
};

/// Answers "Are you still there?", and puts someone who missed that call back in the queue.
struct StillHere {
  static constexpr auto kind = "still_here";
};

/// The way out of a wait for a team or a partner.
struct StopWaiting {
  static constexpr auto kind = "stop_waiting";
};

struct Withdraw {
  static constexpr auto kind = "withdraw";
  bool erase = false;  ///< Their data is to be erased too.
};

struct WriteToResearcher {
  static constexpr auto kind = "write_to_researcher";
  std::string text;
};

/// Only in a preview: goes to the next step, whatever this one asks.
struct Skip {
  static constexpr auto kind = "skip";
};

/// Only for a judge: goes back from the questions to the work.
struct LookAgain {
  static constexpr auto kind = "look_again";
};

struct SetAnswer {
  static constexpr auto kind = "answer";
  std::string item;
  Answer answer;
};

struct SetDone {
  static constexpr auto kind = "done";
  bool done = true;
};

/// An event of an embedded tool.
struct ToolReport {
  static constexpr auto kind = "tool_report";
  static constexpr std::size_t max_characters = 10'000;  ///< Of its name and its details together.
  std::string name;
  std::string details;  ///< JSON.
};

/// Writes that the client worked out and already shows: an edit, an undo or a redo.
struct Edit {
  static constexpr auto kind = "edit";
  BranchId branch = 0;
  Cause cause = Cause::edit;
  Writes writes;
};

// The server works out the writes of the next three, because they keep other authors' stamps.

struct Pull {
  static constexpr auto kind = "pull";
  BranchId branch = 0;
  BranchId from = 0;
};

struct Perform {
  static constexpr auto kind = "perform";
  BranchId branch = 0;
  BranchId from = 0;
  std::vector<RowId> rows;
};

struct Restore {
  static constexpr auto kind = "restore";
  BranchId branch = 0;
  std::size_t version = 0;
};

/// Makes an alternative from a version of a branch that I write.
struct Fork {
  static constexpr auto kind = "fork";
  BranchId from = 0;
  std::optional<std::size_t> version;  ///< The latest, if empty.
  std::string name;
};

struct RenameBranch {
  static constexpr auto kind = "rename_branch";
  BranchId branch = 0;
  std::string name;
};

struct SetLock {
  static constexpr auto kind = "lock";
  EntityId node;
  bool locked = true;
};

struct CommentOnVersion {
  static constexpr auto kind = "comment";
  BranchId branch = 0;
  std::size_t version = 0;
  std::string text;
};

struct Dismiss {
  static constexpr auto kind = "dismiss";
  std::vector<Dismissal> rows;
};

struct Chat {
  static constexpr auto kind = "chat";
  std::string text;
};

/// Only for a partner who is no participant: an edit that someone must accept.
struct Suggest {
  static constexpr auto kind = "suggest";
  Writes writes;
};

struct AnswerSuggestion {
  static constexpr auto kind = "answer_suggestion";
  std::size_t number = 0;  ///< Of the one that the person saw.
  bool accepted = false;
};

}  // namespace request

using Request =
    std::variant<request::Continue, request::StillHere, request::StopWaiting, request::Withdraw,
                 request::WriteToResearcher, request::Skip, request::LookAgain, request::SetAnswer, request::SetDone,
                 request::Edit, request::Pull, request::Perform, request::Restore, request::Fork, request::RenameBranch,
                 request::SetLock, request::CommentOnVersion, request::Dismiss, request::Chat, request::ToolReport,
                 request::Suggest, request::AnswerSuggestion>;

/// Tells one request from all others, so that one that is sent twice takes effect once.
struct Origin {
  Writer writer = 0;
  std::uint32_t number = 0;  ///< From 1, for each writer.
  bool operator==(const Origin&) const = default;
};

struct Submission {
  static constexpr auto kind = "submission";
  Origin origin;
  std::size_t step = 0;  ///< The step that the participant saw, so that a late request cannot act on the next.
  Request request;
  ClientTime at;
};

}  // namespace tandem
