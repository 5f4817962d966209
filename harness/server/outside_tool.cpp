#include "harness/server/outside_tool.hpp"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "harness/server/secrets.hpp"
#include "harness/study/definition/embeds.hpp"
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

std::string trial_query(const Flow& flow, const Participant& person, std::string_view secret) {
  return fmt::format("participant={}&team={}&seat={}&condition={}&task={}&token={}", participant_name(person.id),
                     team_name(person.team), person.seat, percent_encoded(flow.condition_of(person)->id),
                     percent_encoded(flow.trial_of(person)->task), tool_token(flow, person, secret));
}

std::string with_query(std::string_view address, std::string_view query) {
  const std::string_view page = address.substr(0, address.find('#'));
  return fmt::format("{}{}{}{}", page, page.find('?') == std::string_view::npos ? '?' : '&', query,
                     address.substr(page.size()));
}

}  // namespace

std::string tool_address(const Flow& flow, const Participant& person, std::string_view secret) {
  const std::string& address = flow.condition_of(person)->tool;
  return address.empty() ? "" : with_query(address, trial_query(flow, person, secret));
}

std::string served_address(const std::string& embed, std::size_t version) {
  if (!embed.starts_with(tool_folder)) return embed;
  return fmt::format("{}{}/{}", tool_folder, version, embed.substr(tool_folder.size()));
}

std::string embed_address(const Flow& flow, const Participant& person, std::string_view secret) {
  if (!person.room || person.room->task->embed.empty()) return {};
  const Task& task = *person.room->task;
  const Condition* condition = flow.condition_of(person);
  const std::string address = served_address(embed_in(condition, task), person.version);
  if (flow.run_of(person) != nullptr) return with_query(address, trial_query(flow, person, secret));
  return with_query(address,
                    fmt::format("participant={}&condition={}&task={}", participant_name(person.id),
                                condition == nullptr ? "" : percent_encoded(condition->id), percent_encoded(task.id)));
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
