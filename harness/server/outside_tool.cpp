#include "harness/server/outside_tool.hpp"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "harness/server/secrets.hpp"
#include "support/json.hpp"
#include "support/web_text.hpp"

namespace tandem {
namespace {

std::string tool_token(const Flow& flow, const Participant& person, std::string_view secret) {
  return signed_claim(fmt::format("{}.{}", person.id, flow.step_of(person).position), secret);
}

/// A token lasts through the steps that follow its trial, so that a tool can still send its last events, but not past
/// the end of the person's part.
Result<ParticipantId> holder_of_tool_token(const Flow& flow, const std::string& token, std::string_view secret) {
  ParticipantId id = 0;
  std::from_chars(token.data(), token.data() + token.size(), id);
  if (!flow.has_participant(id) || flow.participant(id).ending ||
      !equal_in_constant_time(token, tool_token(flow, flow.participant(id), secret))) {
    return Refusal{"That token is not one of a current trial. Send the one in the address that opened the tool."};
  }
  return id;
}

}  // namespace

std::string tool_address(const Flow& flow, const Participant& person, std::string_view secret) {
  const Condition& condition = *flow.condition_of(person);
  if (condition.tool.empty()) return {};
  const std::string_view address = condition.tool;
  const std::string_view page = address.substr(0, address.find('#'));
  return fmt::format("{}{}participant={}&team={}&seat={}&condition={}&task={}&token={}{}", page,
                     page.find('?') == std::string_view::npos ? '?' : '&', participant_name(person.id),
                     team_name(person.team), person.seat, percent_encoded(condition.id),
                     percent_encoded(flow.trial_of(person)->task), tool_token(flow, person, secret),
                     address.substr(page.size()));
}

Result<ToolPost> read_tool_post(const Flow& flow, std::string_view body, std::string_view secret) {
  try {
    const Json json = *parse_json(body);
    ToolPost post{.participant = *holder_of_tool_token(flow, json.at("token"), secret)};
    for (const Json& one : json.at("events").get_ref<const Json::array_t&>()) {
      post.events.push_back({.name = one.at("name"), .details = one.value("details", Json::object()).dump()});
    }
    return post;
  } catch (const Json::exception&) {
    return Refusal{R"(Send {"token": "...", "events": [{"name": "...", "details": {...}}]}.)"};
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

}  // namespace tandem
