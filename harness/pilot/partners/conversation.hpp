#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/pilot/partners/chat_endpoint.hpp"

namespace tandem::pilot {

/// All of a trial that can leave the server.
struct Briefing {
  std::string brief;
  const Document& work;
  bool has_chat = true;
  std::vector<std::string> chat;  ///< "Partner: Hello"
  bool asked = true;
};

Prompt prompt_for(const PartnerModel& model, const Briefing& briefing);

struct ModelReply {
  std::string message;
  std::optional<std::string> file;  ///< The whole work, as the model would have it.
};

/// `work` is the one that the model was shown.
Result<ModelReply> read_reply(std::string_view text, const Document& work);

}  // namespace tandem::pilot
