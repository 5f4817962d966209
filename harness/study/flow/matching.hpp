#pragma once

#include <vector>

#include "harness/study/flow/flow.hpp"

namespace tandem {

/// The next thing to do about the lobby. At most one of the lists has anyone in it.
struct Matching {
  std::vector<ParticipantId> team;  ///< By seat. All have just shown that they are there.
  std::string order;
  std::vector<ParticipantId> to_call;   ///< They would make a team, if they are still there.
  std::vector<ParticipantId> unwanted;  ///< No team that still has a place could have them.
  std::vector<ParticipantId> forsaken;  ///< Their booking can no longer make a team.

  bool empty() const { return team.empty() && to_call.empty() && unwanted.empty() && forsaken.empty(); }
};

Matching next_matching(const Flow& flow, Time now);

/// Whether those who have come through a booking and its unused links are still enough for a team of this size.
bool can_make_team(const Flow& flow, const Booking& booking, std::size_t team_size);

/// How many more people someone in the lobby needs; at least 1.
std::size_t missing_members(const Flow& flow, const Participant& person);

/// The size of its team under the latest version of the study.
std::size_t seats_of(const Flow& flow, const Levels& booked);

}  // namespace tandem
