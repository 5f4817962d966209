#include "harness/study/events/events.hpp"

#include <unordered_map>

#include "support/overloaded.hpp"
#include "support/result.hpp"

namespace tandem {
namespace {

std::string_view kind_in(const Telemetry& telemetry) {
  return std::visit([]<typename Kind>(const Kind&) { return Kind::kind; }, telemetry);
}

template <typename Kind>
void add_kinds(std::type_identity<Kind>, std::vector<EventKind>& kinds) {
  static_assert(FullyDeclared<Kind>, "An event needs a kind, an about, and Fields that list every member in order.");
  EventKind one{.kind = Kind::kind, .about = Declaration<Kind>::about};
  Declaration<Kind>::Fields::each([&]<typename One>(One) {
    if (One::holds == Holds::identity || One::holds == Holds::secret) one.unexported.push_back(One::name);
  });
  kinds.push_back(std::move(one));
}

template <typename... Kinds>
void add_kinds(std::type_identity<std::variant<Kinds...>>, std::vector<EventKind>& kinds) {
  (add_kinds(std::type_identity<Kinds>{}, kinds), ...);
}

}  // namespace

Fact::Fact() = default;
Fact::Fact(const Fact&) = default;
Fact::Fact(Fact&&) noexcept = default;
Fact& Fact::operator=(const Fact&) = default;
Fact& Fact::operator=(Fact&&) noexcept = default;
Fact::~Fact() = default;

std::string participant_name(ParticipantId id) {
  if (is_partner(id)) return "partner";
  return id == 0 ? "" : "P" + std::to_string(id);
}

std::string team_name(TeamId id) { return id == 0 ? "" : "T" + std::to_string(id); }

std::string rater_name(RaterKind kind, RaterId id) {
  return id == 0 ? "researcher" : (kind == RaterKind::judge ? "J" : "C") + std::to_string(id);
}

std::string_view kind_of(const Fact& fact) {
  return std::visit(Overloaded{[](const Telemetry& one) { return kind_in(one); },
                               []<typename Kind>(const Kind&) -> std::string_view { return Kind::kind; }},
                    fact);
}

const std::vector<EventKind>& event_kinds() {
  static const std::vector<EventKind> kinds = [] {
    std::vector<EventKind> all;
    add_kinds(std::type_identity<FactKinds>{}, all);
    return all;
  }();
  return kinds;
}

const EventKind& event_kind(std::string_view kind) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, const EventKind*> all;
    for (const EventKind& one : event_kinds()) all.emplace(one.kind, &one);
    return all;
  }();
  if (const auto found = by_name.find(kind); found != by_name.end()) return *found->second;
  throw Refusal{"The log has a \"" + std::string{kind} + "\" event, which this release does not know. Upgrade Tandem."};
}

const std::vector<std::string>& stateless_kinds() {
  static const std::vector<std::string> kinds = [] {
    std::vector<std::string> all;
    for (const EventKind& one : event_kinds()) {
      if (one.about.alters == Alters::nothing) all.emplace_back(one.kind);
    }
    return all;
  }();
  return kinds;
}

}  // namespace tandem
