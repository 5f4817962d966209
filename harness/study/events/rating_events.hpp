#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/study/events/declaration.hpp"
#include "harness/study/events/ids.hpp"
#include "harness/study/questionnaires/questionnaire.hpp"
#include "support/clock.hpp"

namespace tandem {

// What judges and coders do with what participants left.

enum class RaterKind : std::uint8_t { judge, coder };

/// From 1, among the raters of one kind. The coder 0 is whoever has the console.
using RaterId = std::uint32_t;

/// "J2", "C1" or "researcher"
std::string rater_name(RaterKind kind, RaterId id);

/// The meaning of each code.
using CodeBook = std::map<std::string, std::string>;
/// In characters.
constexpr std::size_t longest_code = 100;

/// Names a chat message, or a typed answer.
struct TextId {
  ParticipantId author = 0;
  std::size_t position = 0;   ///< Of its trial; 0 outside the trials.
  std::int64_t sequence = 0;  ///< A message's place in the log.
  std::size_t step = 0;       ///< With the next, of an answer.
  std::string item;

  auto operator<=>(const TextId&) const = default;
};

namespace event {

/// For a rater who has a link already, the new one takes its place.
struct RaterInvited {
  static constexpr auto kind = "rater_invited";
  static constexpr About about{Owner::study, Alters::course, Seen::in_exports,
                               "A link for a judge or a coder, with the researcher's label."};
  RaterKind role = RaterKind::judge;
  RaterId rater = 0;
  std::string label;
  std::string token_hash;  ///< Empty ends their link.

  using Fields =
      FieldList<Stored<"role", &RaterInvited::role, Holds::plain>, Stored<"rater", &RaterInvited::rater, Holds::plain>,
                Stored<"label", &RaterInvited::label, Holds::identity>,
                Stored<"token_hash", &RaterInvited::token_hash, Holds::secret>>;
};

struct WorkShown {
  static constexpr auto kind = "work_shown";
  static constexpr About about{Owner::team, Alters::course, Seen::in_exports,
                               "A finished work shown to a judge, and the order of the questions about it."};
  RaterId judge = 0;
  std::size_t position = 0;
  std::set<ParticipantId> authors;  ///< Everyone who handed in just this.
  std::size_t version = 0;          ///< Of the study, whose questionnaire is asked.
  Arrangement arrangement;

  using Fields = FieldList<
      Stored<"judge", &WorkShown::judge, Holds::plain>, Stored<"position", &WorkShown::position, Holds::plain>,
      Stored<"authors", &WorkShown::authors, Holds::plain>, Stored<"version", &WorkShown::version, Holds::plain>,
      Stored<"arrangement", &WorkShown::arrangement, Holds::plain>>;
};

/// About the work that the judge was shown last.
struct WorkRated {
  static constexpr auto kind = "work_rated";
  static constexpr About about{Owner::team, Alters::course, Seen::in_exports,
                               "A judge's answer, and each change to it."};
  RaterId judge = 0;
  std::string item;
  Answer answer;

  using Fields =
      FieldList<Stored<"judge", &WorkRated::judge, Holds::plain>, Stored<"item", &WorkRated::item, Holds::plain>,
                Stored<"answer", &WorkRated::answer, Holds::prose>>;
};

struct RatingPageTurned {
  static constexpr auto kind = "rating_page_turned";
  static constexpr About about{Owner::team, Alters::course, Seen::in_exports,
                               "A judge leaving a page of questions. The last page ends the rating."};
  RaterId judge = 0;
  bool to_first = false;  ///< They went back to the work, after which the questions start again with their answers.

  using Fields = FieldList<Stored<"judge", &RatingPageTurned::judge, Holds::plain>,
                           Stored<"to_first", &RatingPageTurned::to_first, Holds::plain>>;
};

struct CodeDefined {
  static constexpr auto kind = "code_defined";
  static constexpr About about{Owner::study, Alters::course, Seen::in_exports,
                               "An entry of the code book, or its removal."};
  std::string code;
  std::string meaning;
  bool removed = false;

  using Fields = FieldList<Stored<"code", &CodeDefined::code, Holds::plain>,
                           Stored<"meaning", &CodeDefined::meaning, Holds::prose>,
                           Stored<"removed", &CodeDefined::removed, Holds::plain>>;
};

/// A moment or a span of a team's trial, with a code. It replaces any tag of that coder with the same id, and with no
/// code it only removes that one.
struct Tagged {
  static constexpr auto kind = "tagged";
  static constexpr About about{Owner::team, Alters::nothing, Seen::in_replay_too,
                               "A coder's code for a moment or a span of a trial."};
  std::string id;
  std::size_t position = 0;
  Duration from_ms{};  ///< Since the trial started, pauses included.
  Duration to_ms{};    ///< The same as `from_ms`, for a moment.
  std::string code;
  std::string note;
  RaterId coder = 0;

  bool operator==(const Tagged&) const = default;

  using Fields = FieldList<Stored<"id", &Tagged::id, Holds::plain>, Stored<"position", &Tagged::position, Holds::plain>,
                           Stored<"from_ms", &Tagged::from_ms, Holds::plain>,
                           Stored<"to_ms", &Tagged::to_ms, Holds::plain>, Stored<"code", &Tagged::code, Holds::plain>,
                           Stored<"note", &Tagged::note, Holds::prose>, Stored<"coder", &Tagged::coder, Holds::plain>>;
};

/// It replaces what that coder said of the text before. The event's participant is the text's author.
struct TextCoded {
  static constexpr auto kind = "text_coded";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_exports,
                               "A coder's codes for a chat message or a typed answer."};
  RaterId coder = 0;
  TextId text;
  std::set<std::string> codes;  ///< With none, they found that none applies.

  using Fields =
      FieldList<Stored<"coder", &TextCoded::coder, Holds::plain>, Stored<"text", &TextCoded::text, Holds::plain>,
                Stored<"codes", &TextCoded::codes, Holds::plain>>;
};

}  // namespace event

}  // namespace tandem
