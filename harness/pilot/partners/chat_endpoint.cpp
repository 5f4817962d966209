#include "harness/pilot/partners/chat_endpoint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <nlohmann/json.hpp>
#include <random>

#include "support/json.hpp"
#include "support/text.hpp"

namespace tandem::pilot {
namespace {

using namespace std::chrono_literals;

// As OpenAI's own clients do it.
constexpr std::size_t most_tries = 3;
constexpr Duration first_backoff = 500ms;
constexpr Duration longest_retry_wait = 60s;

/// Enough of an endpoint's own words to act on.
constexpr std::size_t quoted_characters = 300;

/// Empty unless there is a text there.
std::string text_at(const Json& json, const char* pointer) {
  const Json::json_pointer place{pointer};
  return json.contains(place) && json.at(place).is_string() ? json.at(place).get<std::string>() : "";
}

Json body_of(const HttpAnswer& answer) {
  Result<Json> body = parse_json(answer.body);
  return body ? *std::move(body) : Json{};
}

std::optional<double> header_number(const HttpAnswer& answer, const std::string& name) {
  const auto header = answer.headers.find(name);
  if (header == answer.headers.end()) return std::nullopt;
  double number = -1;
  std::from_chars(header->second.data(), header->second.data() + header->second.size(), number);
  return number >= 0 ? std::optional{number} : std::nullopt;
}

std::string request_body(const PartnerModel& model, const Prompt& prompt) {
  Json body{{"model", model.name},
            {"messages", Json::array({{{"role", "system"}, {"content", prompt.instructions}},
                                      {{"role", "user"}, {"content", prompt.situation}}})}};
  if (model.temperature) body["temperature"] = *model.temperature;
  return body.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string advice_on(unsigned status) {
  if (status == 401 || status == 403) return R"( Check the key that "key_env" names.)";
  return status == 404 || status / 100 == 3 ? R"( Check "url" and "model".)" : "";
}

Completion completion_in(const HttpAnswer& answer, const std::string& key) {
  if (answer.status == 0) return {.failure = fmt::format("The endpoint gave no answer: {}.", answer.body)};
  const Json body = body_of(answer);
  // An endpoint may repeat the key that it was given.
  const auto told = [&](const char* pointer) {
    std::string text = text_at(body, pointer);
    constexpr std::string_view blank = "[key]";
    for (std::size_t at = 0; !key.empty() && (at = text.find(key, at)) != std::string::npos; at += blank.size())
      text.replace(at, key.size(), blank);
    return text;
  };
  const auto quoted = [&](const char* pointer) {
    const std::string text = told(pointer);
    return text.empty() ? "" : fmt::format(": “{}”", first_characters(text, quoted_characters));
  };
  if (answer.status != 200) {
    return {.failure = fmt::format("The endpoint answered with status {}{}.{}", answer.status, quoted("/error/message"),
                                   advice_on(answer.status))};
  }
  Completion completion{.text = told("/choices/0/message/content"), .model = told("/model")};
  const std::string finish = text_at(body, "/choices/0/finish_reason");
  if (const std::string refusal = quoted("/choices/0/message/refusal"); !refusal.empty()) {
    completion.failure = fmt::format("The model refused{}.", refusal);
  } else if (finish == "length" || finish == "content_filter") {
    completion.failure = fmt::format(R"(The reply was cut short, with the finish_reason "{}".)", finish);
  } else if (!body.contains(Json::json_pointer{"/choices/0/message"})) {
    completion.failure = R"(The answer is not a chat completion. Check "url".)";
  }
  return completion;
}

/// Up to a quarter longer, so that teams that were refused together do not come back together. False after a stop.
bool wait_about(Duration duration, const std::stop_token& stop) {
  std::random_device chance;
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any{}.wait_for(lock, stop, duration * std::uniform_real_distribution{1.0, 1.25}(chance),
                                         [] { return false; });
  return !stop.stop_requested();
}

}  // namespace

std::string key_of(const PartnerModel& model) {
  if (model.key_env.empty()) return {};
  const char* value = std::getenv(model.key_env.c_str());  // NOLINT(concurrency-mt-unsafe): nothing sets one.
  const std::string_view key = trimmed(value == nullptr ? "" : value);
  if (!key.empty() && std::ranges::all_of(key, [](char byte) { return byte > ' ' && byte <= '~'; }))
    return std::string{key};
  throw Refusal{fmt::format(R"(The environment variable {} holds no key for {}. Set it, or remove "key_env" from )"
                            "study.json if the endpoint needs none.",
                            model.key_env, model.public_url())};
}

void require_keys(const Study& study) {
  for (const Condition& condition : study.conditions) {
    if (condition.partner) key_of(condition.partner->model);
  }
}

std::optional<Duration> retry_after(const HttpAnswer& answer, std::size_t tries) {
  const unsigned status = answer.status;
  const bool passing = status == 0 || status == 408 || status == 409 || status == 429 || status >= 500;
  const Json body = body_of(answer);
  const bool out_of_credit =
      text_at(body, "/error/type") == "insufficient_quota" || text_at(body, "/error/code") == "insufficient_quota";
  if (!passing || out_of_credit || tries >= most_tries) return std::nullopt;

  std::chrono::duration<double> wait = first_backoff * (1U << (tries - 1));
  if (const auto seconds = header_number(answer, "retry-after")) wait = *seconds * 1s;
  if (const auto milliseconds = header_number(answer, "retry-after-ms")) wait = *milliseconds * 1ms;
  return wait > longest_retry_wait ? std::nullopt : std::optional{std::chrono::ceil<Duration>(wait)};
}

Completion complete(const PartnerModel& model, const Prompt& prompt, const Transport& transport,
                    const std::stop_token& stop) try {
  const RealClock clock;
  const Time began = clock.now();
  const HttpPost post{
      .url = model.url, .key = key_of(model), .body = request_body(model, prompt), .timeout = model.timeout};
  for (std::size_t tries = 1;; ++tries) {
    const HttpAnswer answer = transport(post, stop);
    if (const auto wait = retry_after(answer, tries); wait && wait_about(*wait, stop)) continue;
    Completion completion = completion_in(answer, post.key);
    completion.tries = tries;
    completion.delay = clock.now() - began;
    if (!completion.failure.empty())
      completion.failure +=
          fmt::format(" ({} {}, {:.1f} s)", tries, tries == 1 ? "try" : "tries", in_seconds(completion.delay));
    return completion;
  }
} catch (const std::exception& error) {
  return {.failure = error.what()};
}

}  // namespace tandem::pilot
