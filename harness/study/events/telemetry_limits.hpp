#pragma once

#include "harness/study/events/events.hpp"

namespace tandem {

/// Room for any search and any name, and not for a document that was pasted into a search box.
constexpr std::size_t max_observed_characters = 200;

/// Cuts longer texts to that, and leaves longer names out of lists.
void shorten(Telemetry& telemetry);
void shorten(Presence& presence);

}  // namespace tandem
