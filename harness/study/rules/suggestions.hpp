#pragma once

#include <optional>

#include "harness/study/flow/flow.hpp"
#include "support/result.hpp"

namespace tandem {

/// Why these writes cannot be offered to a team.
std::optional<Refusal> why_not_suggest(const Workspace& workspace, Writer writer, const Writes& writes);

/// The edit of whoever accepts, who can therefore undo it. Its cells bear the name of the partner who offered them.
/// The rights of either will do.
Result<Transaction> acceptance(const Workspace& workspace, const Suggestion& suggestion, Stamp accepter);

}  // namespace tandem
