#pragma once

// A trial can take place in the researcher's own tool. Its token lets that tool add to the log of one person's trial,
// and opens nothing else.

#include <string>
#include <string_view>
#include <vector>

#include "harness/study/flow/flow.hpp"

namespace tandem {

/// The condition's tool, with who and what it is for in its query. Empty if the trial uses the built-in editor.
std::string tool_address(const Flow& flow, const Participant& person, std::string_view secret);

/// The page that is embedded where they are, or nothing. In a practice its query has no team and no token.
std::string embed_address(const Flow& flow, const Participant& person, std::string_view secret);
/// Where a browser finds an embedded page of this version of the study.
std::string served_address(const std::string& embed, std::size_t version);

struct ToolPost {
  ParticipantId participant = 0;
  std::vector<event::ToolReported> events;
};

/// Reads {"token": "...", "events": [{"name": "...", "details": {...}}]}.
Result<ToolPost> read_tool_post(const Flow& flow, std::string_view body, std::string_view secret);

}  // namespace tandem
