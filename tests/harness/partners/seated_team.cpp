#include "tests/harness/partners/seated_team.hpp"

#include <nlohmann/json.hpp>

namespace tandem {

pilot::HttpAnswer saying(const std::string& content, const std::string& finish_reason) {
  // As CreateChatCompletionResponse in github.com/openai/openai-openapi.
  const Json choice{{"index", 0},
                    {"finish_reason", finish_reason},
                    {"message", {{"role", "assistant"}, {"content", content}, {"refusal", nullptr}}}};
  const Json body{{"id", "chatcmpl-1"},
                  {"object", "chat.completion"},
                  {"created", 1},
                  {"model", "small-2031"},
                  {"choices", Json::array({choice})}};
  return {.status = 200, .body = body.dump()};
}

}  // namespace tandem
