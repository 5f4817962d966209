#pragma once

// What a replay is made from. It is fetched in parts, so that a long one holds nobody else up.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "conditions/sharing.hpp"
#include "harness/study/events/events.hpp"

namespace tandem {

struct TrialSetting {
  std::string title;  ///< Its condition and its task.
  Mode mode = Mode::none;
  bool outside = false;  ///< It was done in an outside tool, so there are no canvases.
  Writes start;
  Time started;
  bool has_partner = false;  ///< In the seat after the members'.
};

struct TeamSetting {
  std::string study;
  bool simulated = false;
  std::vector<ParticipantId> members;  ///< By seat.
  std::vector<TrialSetting> trials;    ///< Those that have started.
  CodeBook code_book;
};

/// An event as the log has it. Only whoever replays it spends time on reading it.
struct LogLine {
  Time time;  ///< For telemetry, when it happened; for the rest, when the server heard of it.
  ParticipantId participant = 0;
  std::string kind;
  std::string details;
};

/// A place in the log: a sequence number, or 0 for its start.
using Bookmark = std::int64_t;

struct RecordingPart {
  static constexpr auto kind = "recording_part";
  TeamId team = 0;
  Bookmark after = 0;
  std::string refusal;  ///< Why there is nothing to replay.
  TeamSetting setting;  ///< Only in the first part.
  std::vector<LogLine> lines;
  std::optional<Bookmark> more_after;  ///< Empty in the last part.
};

/// A chat message or a typed answer.
struct CodableText {
  TextId id;
  std::string heading;  ///< The question, or the trial.
  std::string text;
  std::optional<std::set<std::string>> codes;  ///< Empty until this coder has coded it.
};

struct TeamTexts {
  static constexpr auto kind = "team_texts";
  TeamId team = 0;
  std::vector<CodableText> texts;
};

}  // namespace tandem
