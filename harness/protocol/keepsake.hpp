#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/study/events/requests.hpp"

namespace tandem {

/// What an item's field holds, whether or not that will do as an answer.
struct AnswerDraft {
  std::string typed;
  std::vector<std::string> ranked;  ///< The options that are chosen, or have been given a place.
  bool operator==(const AnswerDraft&) const = default;
};

/// What someone has entered on one page of the study, and has not sent.
struct Drafts {
  std::size_t step = 0;
  std::size_t page = 0;
  std::map<std::string, AnswerDraft> answers;  ///< By item.
  std::map<std::string, std::string> texts;    ///< See Editor::drafts.
  std::optional<Write> typing;                 ///< See intent::Hover.
  BranchId branch = 0;                         ///< The one that is being typed in.
};

/// An encoded `Observed`.
struct TelemetryBatch {
  Origin origin;
  std::string frame;
};

/// What a client keeps across a reload.
struct Keepsake {
  std::string token;
  std::deque<Submission> outbox;         ///< Requests that the server has not acknowledged.
  std::deque<TelemetryBatch> telemetry;  ///< Likewise.
  Drafts drafts;
  std::string layout;            ///< Of the panels, with the preferences. Only the window reads it.
  std::string letter;            ///< To the researcher, while it is being written.
  std::size_t letters_read = 0;  ///< Of the researcher's.
  bool knows_short_handed = false;
};

}  // namespace tandem
