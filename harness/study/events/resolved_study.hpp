#pragma once

// A study as the log keeps it: with its orders, steps and defaults worked out, and its starting cells under their ids.
// Reading that back runs no reader of study files, so those can change without changing what a log means.

#include <string>
#include <string_view>

#include "harness/study/events/events.hpp"
#include "support/json.hpp"

namespace tandem {

/// With its starting cells and its solution, but only the number of its checks.
TANDEM_JSON(Task);

std::string resolved_text(const Study& study);

/// Throws DamagedLog if it cannot be read, and a Refusal if this release would give its cells another meaning.
Study read_resolved(std::string_view text);

/// The event with its resolved study. Its files are read only if it has none: it is new, or of a database in format 1.
event::StudyDefined resolved(event::StudyDefined defined);

}  // namespace tandem
