#pragma once

// A link to a node is part of a message's text, as "[Wait #3.17]", so it also reads well in an export.

#include <string>
#include <string_view>
#include <vector>

#include "harness/client/editor/desk.hpp"
#include "harness/client/editor/editor.hpp"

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

// The rules of the chat's panel, whoever paints it.

/// Among the editor's drafts.
constexpr auto chat_draft = "chat";
const char* no_messages_yet();
/// Why a message to the team or to the researcher cannot be sent as it is. Empty if it can.
std::string message_problem(const std::string& draft);
inline bool may_send(const std::string& draft) { return !draft.empty() && message_problem(draft).empty(); }
EntityId linked_part(const Editor& editor, std::string_view key);
/// With a space after it. Empty unless one part is selected.
std::string link_to_selection(const Editor& editor);
Result<EditorIntent> follow_link(const Editor& editor, const EntityId& part);

}  // namespace tandem
