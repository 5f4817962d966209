#pragma once

#include <cstdint>
#include <string>

namespace tandem {

/// Each counts from 1; 0 is none.
using ParticipantId = std::uint32_t;
using TeamId = std::uint32_t;

/// A team's partner who is no participant goes by an id beyond theirs, so that its events are like a member's.
constexpr ParticipantId first_partner_id = ParticipantId{1} << 31U;
constexpr ParticipantId partner_id(TeamId team) { return first_partner_id + team; }
constexpr bool is_partner(ParticipantId id) { return id >= first_partner_id; }

/// "P3", "partner" and "T2", as researchers see them; empty for none.
std::string participant_name(ParticipantId id);
std::string team_name(TeamId id);

}  // namespace tandem
