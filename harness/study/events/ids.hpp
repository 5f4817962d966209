#pragma once

#include <cstdint>
#include <string>

namespace tandem {

/// Each counts from 1; 0 is none.
using ParticipantId = std::uint32_t;
using TeamId = std::uint32_t;

/// "P3" and "T2", as researchers see them; empty for none.
std::string participant_name(ParticipantId id);
std::string team_name(TeamId id);

}  // namespace tandem
