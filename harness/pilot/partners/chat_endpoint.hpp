#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>

#include "harness/pilot/partners/http_post.hpp"
#include "harness/study/definition/definition.hpp"

namespace tandem::pilot {

struct Prompt {
  std::string instructions;  ///< The system message.
  std::string situation;     ///< The user message.
};

/// Neither text ever holds the key.
struct Completion {
  std::string text;
  std::string failure;  ///< Why there is no reply to act on, for the researcher. Empty if there is one.
  std::string model;    ///< As the endpoint names it.
  std::size_t tries = 0;
  Duration delay{};
};

/// From the environment. Throws a Refusal if it is not there.
std::string key_of(const PartnerModel& model);
/// Likewise for each of the study's models.
void require_keys(const Study& study);

/// How long to wait before trying again after so many tries. Empty if that would not help.
std::optional<Duration> retry_after(const HttpAnswer& answer, std::size_t tries);

/// One call of OpenAI's chat completions, with its retries. It blocks, and may run on any thread.
Completion complete(const PartnerModel& model, const Prompt& prompt, const Transport& transport,
                    const std::stop_token& stop);

}  // namespace tandem::pilot
