#pragma once

// A link to a node is part of a message's text, as "[Wait #3.17]", so it also reads well in an export.

#include <string>
#include <string_view>
#include <vector>

#include "harness/client/editor/desk.hpp"

namespace tandem {

/// Offsets are in bytes.
struct ChatLink {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string key;  ///< Of an id. The craft says of which kind.
  bool operator==(const ChatLink&) const = default;
};

/// A message as it is shown: each link is only its label.
struct LinkedText {
  std::string text;
  std::vector<ChatLink> links;
};

std::string link_to(const Document& document, const EntityId& node);
LinkedText with_links(std::string_view message);

/// How many of the messages from this index on are not mine.
std::size_t messages_from_partners(const Desk& desk, std::size_t first);

}  // namespace tandem
