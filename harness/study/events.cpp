#include "harness/study/events.hpp"

namespace tandem {

std::string participant_name(ParticipantId id) { return id == 0 ? "" : "P" + std::to_string(id); }

std::string team_name(TeamId id) { return id == 0 ? "" : "T" + std::to_string(id); }

std::string_view kind_of(const Fact& fact) {
  return std::visit([]<typename Kind>(const Kind&) { return Kind::kind; }, fact);
}

}  // namespace tandem
