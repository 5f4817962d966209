#pragma once

#include <map>
#include <string>

#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem {

/// What each member handed in at a position, as the file of its craft. That has no author, time or history, and what
/// only some conditions offer beside a work, such as notes, is left out too. Empty until the trial's end is stored.
std::map<ParticipantId, std::string> finished_works(const Flow& flow, const Store& store, const Team& team,
                                                    std::size_t position);

}  // namespace tandem
