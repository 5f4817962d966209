#include "harness/study/events.hpp"

#include "support/overloaded.hpp"

namespace tandem {
namespace {

std::string_view kind_in(const Telemetry& telemetry) {
  return std::visit([]<typename Kind>(const Kind&) { return Kind::kind; }, telemetry);
}

}  // namespace

std::string participant_name(ParticipantId id) { return id == 0 ? "" : "P" + std::to_string(id); }

std::string team_name(TeamId id) { return id == 0 ? "" : "T" + std::to_string(id); }

std::string_view kind_of(const Fact& fact) {
  return std::visit(Overloaded{[](const Telemetry& one) { return kind_in(one); },
                               []<typename Kind>(const Kind&) -> std::string_view { return Kind::kind; }},
                    fact);
}

const std::vector<std::string>& stateless_kinds() {
  static const std::vector<std::string> kinds = []<typename... Kinds>(std::type_identity<std::variant<Kinds...>>) {
    return std::vector<std::string>{Presence::kind, event::Tagged::kind, Kinds::kind...};
  }(std::type_identity<Telemetry>{});
  return kinds;
}

}  // namespace tandem
