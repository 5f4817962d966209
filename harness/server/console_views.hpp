#pragma once

// What the researcher is shown.

#include "harness/protocol/console.hpp"
#include "harness/study/flow/flow.hpp"

namespace tandem {

console::Overview overview_of(const Flow& flow, Time now);

console::Watched watched_room(const Participant& person);

}  // namespace tandem
