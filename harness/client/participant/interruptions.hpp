#pragma once

// When work stands still, and when someone who has looked away is needed again.

#include <optional>
#include <string_view>

#include "harness/client/participant/client.hpp"

namespace tandem {

/// When the trial's clock stopped, because a partner or this client has been away for more than a brief drop.
std::optional<Time> halted_at(const Model& model, Time now);

/// A few words on why this change of screen calls someone back; empty if it does not.
std::string_view summons(const Screen& before, const Screen& after);

}  // namespace tandem
