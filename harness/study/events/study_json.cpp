#include "harness/study/events/study_json.hpp"

#include <nlohmann/json.hpp>

#include "support/json_enum.hpp"
#include "support/json_members.hpp"

namespace tandem {

TANDEM_JSON_ENUM(AnswerState, unanswered, answered, not_applicable, declined)
TANDEM_JSON_ENUM(Cause, edit, pull, perform, undo, redo, restore, fork)
TANDEM_JSON_ENUM(DifferenceType, added, not_added, deleted, kept, modified, moved, priority)
TANDEM_JSON_ENUM(Mode, none, async, sync, live)
TANDEM_JSON_ENUM(RaterKind, judge, coder)
TANDEM_JSON_ENUM(Outcome, completed, timeout, stopped, abandoned)
TANDEM_JSON_ENUM(Ending, finished, no_partner, partner_left, screened_out, withdrew, dropped_out, stopped, study_full,
                 no_consent, unsupported_device, repeat, wrong_link, stopped_waiting)

// What events hold.
static_assert(is_stored_as<Answer>("state number text choices"));
static_assert(is_stored_as<Arrangement::Page>("source items"));
static_assert(is_stored_as<Arrangement>("pages options not_applicable"));
static_assert(is_stored_as<Device>("browser width height touch_only cannot_run"));
static_assert(is_stored_as<OutsideId>("participant study session"));
static_assert(is_stored_as<RowId>("type entity field"));
static_assert(is_stored_as<Dismissal>("from row values"));
static_assert(is_stored_as<Pose>("position rotation scale"));
static_assert(is_stored_as<Transaction>("branch cause stamp writes"));

namespace {

void write_declared(Json& json, const auto& fact) {
  json = Json::object();
  each_field(fact, [&]<typename One>(One, const auto& value) { json[One::name] = value; });
}

void read_declared(const Json& json, auto& fact) {
  each_field(fact, [&]<typename One>(One, auto& value) { read_field(json, One::name, value); });
}

}  // namespace

void to_json(Json& json, const Edition& edition) { json = static_cast<int>(edition); }
void from_json(const Json& json, Edition& edition) { edition = Edition{json.get<std::uint8_t>()}; }

// By name, since the bits follow the list of crafts.
void to_json(Json& json, const Rights& rights) {
  json = Json::array();
  for (const Right& right : declared_rights()) {
    if (rights.has(right)) json.push_back(right.name);
  }
}

void from_json(const Json& json, Rights& rights) {
  const auto names = json.get<std::set<std::string, std::less<>>>();
  rights = {};
  for (const Right& right : declared_rights()) {
    if (names.contains(right.name)) rights = rights | Rights::of({right});
  }
}

void to_json(Json& json, const Presence& fact) { write_declared(json, fact); }
void from_json(const Json& json, Presence& fact) { read_declared(json, fact); }

namespace telemetry {
// NOLINTBEGIN(misc-use-internal-linkage): the JSON library finds them by their arguments' namespace.
template <Tagged Kind>
void to_json(Json& json, const Kind& fact) {
  write_declared(json, fact);
}
template <Tagged Kind>
void from_json(const Json& json, Kind& fact) {
  read_declared(json, fact);
}
// NOLINTEND(misc-use-internal-linkage)
}  // namespace telemetry

void to_json(Json& json, const Observation& one) { to_json<Json, Observation>(json, one); }
void from_json(const Json& json, Observation& one) { from_json<Json, Observation>(json, one); }

namespace event {
// NOLINTBEGIN(misc-use-internal-linkage): likewise.
template <tandem::Tagged Kind>
void to_json(Json& json, const Kind& fact) {
  write_declared(json, fact);
}
template <tandem::Tagged Kind>
void from_json(const Json& json, Kind& fact) {
  read_declared(json, fact);
}
// NOLINTEND(misc-use-internal-linkage)

void to_json(Json& json, const Tagged& fact) { write_declared(json, fact); }
void from_json(const Json& json, Tagged& fact) { read_declared(json, fact); }

// The tool's own fields stay JSON, so that SQL can reach into them.
void to_json(Json& json, const ToolReported& fact) {
  json = {{"name", fact.name}, {"details", Json::parse(fact.details)}};
}
void from_json(const Json& json, ToolReported& fact) {
  fact = {.name = json.at("name"), .details = json.at("details").dump()};
}

void to_json(Json& json, const Transacted& fact) { json = fact.transaction; }
void from_json(const Json& json, Transacted& fact) { json.get_to(fact.transaction); }
}  // namespace event

namespace {

DamagedLog damaged_event(std::string_view kind, const std::exception& cause) {
  return DamagedLog{"The log has a damaged \"" + std::string{kind} + "\" event (" + cause.what() + "). Use a backup."};
}

/// Reads the fact as this kind, if it is one.
template <typename Kind>
bool read_as(const Json& json, std::string_view kind, Fact& fact) {
  if constexpr (!std::is_same_v<Kind, Telemetry>) {
    if (kind != Kind::kind) return false;
  }
  Kind& one = fact.emplace<Kind>();
  if constexpr (!std::is_empty_v<Kind>) json.get_to(one);
  return true;
}

/// Telemetry comes last, and refuses a kind that it does not know either.
template <typename... Kinds>
Fact fact_in(const Json& json, std::string_view kind, std::type_identity<std::variant<Kinds...>>) {
  Fact fact;
  (read_as<Kinds>(json, kind, fact) || ...);
  return fact;
}

}  // namespace

void append_json(std::string& text, const Transaction& transaction) {
  append_json(text += R"({"branch":)", transaction.branch);
  append_json(text += R"(,"cause":)", Json(transaction.cause).get_ref<const std::string&>());
  append_json(text += R"(,"stamp":)", transaction.stamp);
  append_json(text += R"(,"writes":)", transaction.writes);
  text += '}';
}

std::string details_of(const Fact& fact) {
  if (const auto* transacted = std::get_if<event::Transacted>(&fact)) {
    constexpr std::size_t usual_size = 200;
    std::string text;
    text.reserve(usual_size);
    append_json(text, transacted->transaction);
    return text;
  }
  Json json;
  std::visit(
      [&]<typename Kind>(const Kind& one) {
        if constexpr (std::is_empty_v<Kind>) {
          json = Json::object();
        } else {
          json = one;
        }
      },
      fact);
  json.erase("kind");
  return json.dump();
}

Fact read_fact(std::string_view kind, std::string_view details) {
  try {
    if (kind == event::Transacted::kind) return parse_json(details)->get<event::Transacted>();
    Json json = Json::parse(std::string{details});  // A tool's details may be nested deeper than parse_json allows.
    json["kind"] = kind;
    return fact_in(json, kind, std::type_identity<FactKinds>{});
  } catch (const Json::exception& error) {
    throw damaged_event(kind, error);
  } catch (const Refusal& refusal) {
    throw damaged_event(kind, refusal);
  }
}

}  // namespace tandem
