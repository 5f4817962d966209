#include <gmock/gmock.h>

#include <cstdlib>

#include "harness/pilot/partners/conversation.hpp"
#include "tests/harness/partners/seated_team.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// As ErrorResponse in github.com/openai/openai-openapi.
pilot::HttpAnswer api_error(unsigned status, std::string_view type, std::string_view message = "No.") {
  return {.status = status,
          .body = fmt::format(R"({{"error": {{"type": "{}", "message": "{}", "param": null, "code": null}}}})", type,
                              message)};
}

TEST(ChatEndpoint, RetriesOnlyWhatMayPass) {
  for (const unsigned status : {0, 408, 409, 429, 500, 503}) {
    EXPECT_EQ(pilot::retry_after({.status = status}, 1), 500ms) << status;
    EXPECT_EQ(pilot::retry_after({.status = status}, 2), 1s) << status;
    EXPECT_FALSE(pilot::retry_after({.status = status}, 3)) << status;
  }
  for (const unsigned status : {200, 302, 400, 401, 403, 404})
    EXPECT_FALSE(pilot::retry_after({.status = status}, 1)) << status;
  EXPECT_FALSE(pilot::retry_after(api_error(429, "insufficient_quota"), 1));
}

TEST(ChatEndpoint, WaitsAsLongAsItIsToldWithinReason) {
  const auto told = [](std::map<std::string, std::string> headers) {
    return pilot::retry_after({.status = 429, .headers = std::move(headers)}, 1);
  };
  EXPECT_EQ(told({{"retry-after", "7"}}), 7s);
  EXPECT_EQ(told({{"retry-after", "7"}, {"retry-after-ms", "250"}}), 250ms);
  EXPECT_EQ(told({{"retry-after", "soon"}}), 500ms);
  EXPECT_FALSE(told({{"retry-after", "3600"}}));
}

TEST(ChatEndpoint, SendsTheKeyOfTheEnvironmentAndRepeatsItNowhere) {
  const PartnerModel model{.key_env = "TANDEM_TEST_KEY"};
  EXPECT_THAT([&] { pilot::key_of(model); },
              testing::ThrowsMessage<Refusal>(HasSubstr("TANDEM_TEST_KEY holds no key")));
  setenv("TANDEM_TEST_KEY", "made-up\n", 1);  // NOLINT(concurrency-mt-unsafe): there is one thread.
  std::vector<std::string> keys;
  const auto transport = [&](const pilot::HttpPost& post, const std::stop_token&) {
    keys.push_back(post.key);
    return keys.size() == 1 ? pilot::HttpAnswer{.status = 503, .headers = {{"retry-after", "0"}}}
                            : api_error(401, "invalid_request_error", "Wrong key: made-up");
  };
  const pilot::Completion completion = pilot::complete(model, {}, transport, {});
  unsetenv("TANDEM_TEST_KEY");  // NOLINT(concurrency-mt-unsafe)
  EXPECT_THAT(keys, testing::ElementsAre("made-up", "made-up"));
  EXPECT_THAT(completion.failure, testing::AllOf(HasSubstr("401: “Wrong key: [key]”"), HasSubstr("2 tries")));
}

TEST(ChatEndpoint, AStopEndsTheWaitForARetry) {
  const std::stop_source stop;
  const auto transport = [&](const pilot::HttpPost&, const std::stop_token&) {
    stop.request_stop();
    return pilot::HttpAnswer{.status = 429, .headers = {{"retry-after", "60"}}};
  };
  EXPECT_EQ(pilot::complete({}, {}, transport, stop.get_token()).tries, 1);
}

TEST(Conversation, TakesAFileOutOfABlockOfMarkdown) {
  const pilot::ModelReply reply =
      *pilot::read_reply("Here.\n<work>\n```json\n{}\n```\n</work>\nGood?", default_craft().blank());
  EXPECT_EQ(reply.message, "Here.\nGood?");
  EXPECT_EQ(reply.file, "{}\n");
}

}  // namespace
}  // namespace tandem
