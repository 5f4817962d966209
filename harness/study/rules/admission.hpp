#pragma once

// Who may begin. None of this is stored unless the person goes on to consent.

#include <optional>
#include <string>

#include "harness/study/flow/flow.hpp"

namespace tandem {

struct TurnedAway {
  Ending ending = Ending::study_full;
  std::string detail;  ///< A sentence that goes after the ending's own text.
};

/// Without the ids that are still a platform's placeholder, such as {{%PROLIFIC_PID%}}.
Arrival without_placeholders(Arrival arrival);

/// For someone whose token nobody has consented with.
std::optional<TurnedAway> turned_away(const Flow& flow, const std::string& token_hash, const Arrival& arrival);

}  // namespace tandem
