#pragma once

// What a researcher can do to a running study. Each is answered with events, or with a refusal.

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "harness/study/events/events.hpp"

namespace tandem {
namespace action {

struct SendMessage {
  static constexpr auto kind = "send_message";
  ParticipantId participant = 0;
  bool whole_team = false;
  std::string text;
};

/// Lengthens the trial that this person's team is in or is getting ready for. Unless that trial's clock is running, it
/// also lengthens the team's waits at their present steps.
struct Extend {
  static constexpr auto kind = "extend";
  ParticipantId participant = 0;
  Duration by_ms{};
};

/// Moves someone to their next step, which releases a moderated one. Before a trial it makes them ready, and within
/// one it ends the trial for the team.
struct Advance {
  static constexpr auto kind = "advance";
  ParticipantId participant = 0;
};

struct EndSession {
  static constexpr auto kind = "end_session";
  ParticipantId participant = 0;
};

/// An empty reason takes an exclusion back.
struct Exclude {
  static constexpr auto kind = "exclude";
  ParticipantId participant = 0;
  std::string reason;
};

/// Withdraws someone and erases their data. Later it can erase some of the texts that may quote them.
struct Erase {
  static constexpr auto kind = "erase";
  ParticipantId participant = 0;
  std::set<std::int64_t> quotes;  ///< The sequences of those texts' events.
};

/// Changes the notes on someone, and keeps what another researcher has written meanwhile.
struct TakeNotes {
  static constexpr auto kind = "take_notes";
  ParticipantId participant = 0;
  std::string text;
  std::optional<std::string> before;  ///< The notes that were edited into `text`.
};

/// Makes a personal link for each member of one team.
struct Book {
  static constexpr auto kind = "book";
  std::string label;
  Levels levels;
};

/// Makes a new link for each empty seat of a booking. Its unused links stop working.
struct ReissueBooking {
  static constexpr auto kind = "reissue_booking";
  BookingId booking = 0;
};

/// Its unused links stop working.
struct CancelBooking {
  static constexpr auto kind = "cancel_booking";
  BookingId booking = 0;
};

/// Makes a link that opens someone's session, or a wizard's seat. Their earlier link and browser stop working.
struct IssueLink {
  static constexpr auto kind = "issue_link";
  ParticipantId participant = 0;
};

/// Makes a link for a new judge or coder.
struct InviteRater {
  static constexpr auto kind = "invite_rater";
  RaterKind role = RaterKind::judge;
  std::string label;
};

/// Their earlier link stops working. What they have done stays.
struct RelinkRater {
  static constexpr auto kind = "relink_rater";
  RaterKind role = RaterKind::judge;
  RaterId rater = 0;
  bool ended = false;  ///< They get no new one.
};

/// Adds a code to the code book, changes its meaning, or takes it out.
struct DefineCode {
  static constexpr auto kind = "define_code";
  std::string code;
  std::string meaning;
  bool removed = false;
};

struct SetRecruiting {
  static constexpr auto kind = "set_recruiting";
  bool recruiting = true;
};

/// Follows the canvases of this person's room; 0 stops.
struct Watch {
  static constexpr auto kind = "watch";
  ParticipantId participant = 0;
};

}  // namespace action

using Action = std::variant<action::SendMessage, action::Extend, action::Advance, action::EndSession, action::Exclude,
                            action::Erase, action::TakeNotes, action::Book, action::ReissueBooking,
                            action::CancelBooking, action::IssueLink, action::InviteRater, action::RelinkRater,
                            action::DefineCode, action::SetRecruiting, action::Watch>;

}  // namespace tandem
