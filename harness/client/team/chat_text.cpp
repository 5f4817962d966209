#include "harness/client/team/chat_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "harness/study/questionnaires/questionnaire.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

constexpr std::string_view before_key = " #";

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// "3.17"
bool is_counted_key(std::string_view text) {
  const std::size_t dot = text.find('.');
  return dot != std::string_view::npos && is_number(text.substr(0, dot)) && is_number(text.substr(dot + 1));
}

/// Adds text that ends with its only closing bracket.
void add_bracketed(LinkedText& shown, std::string_view part) {
  const std::size_t open = part.rfind('[');
  const std::size_t mark = part.rfind(before_key);
  const bool labelled = open != std::string_view::npos && mark != std::string_view::npos && mark > open + 1;
  const std::string_view key = labelled ? part.substr(0, part.size() - 1).substr(mark + before_key.size()) : "";
  if (!is_counted_key(key)) {
    shown.text += part;
    return;
  }
  shown.text += part.substr(0, open);
  const std::size_t begin = shown.text.size();
  shown.text += part.substr(open + 1, mark - open - 1);
  shown.links.push_back({.begin = begin, .end = shown.text.size(), .key = std::string{key}});
}

}  // namespace

std::string link_to(const Document& document, const EntityId& node) {
  std::string words = excerpt(title(document, node));
  std::ranges::replace(words, '[', '(');
  std::ranges::replace(words, ']', ')');
  return fmt::format("[{}{}{}]", words, before_key, node.key());
}

LinkedText with_links(std::string_view message) {
  LinkedText shown;
  for (std::size_t close = message.find(']'); close != std::string_view::npos; close = message.find(']')) {
    add_bracketed(shown, message.substr(0, close + 1));
    message.remove_prefix(close + 1);
  }
  shown.text += message;
  return shown;
}

std::size_t messages_from_partners(const Desk& desk, std::size_t first) {
  const auto theirs = [&](const ChatMessage& message) { return message.stamp.author != desk.seat(); };
  const std::span all{desk.chat()};
  return static_cast<std::size_t>(std::ranges::count_if(all.subspan(std::min(first, all.size())), theirs));
}

const char* no_messages_yet() { return tr("No messages yet. Say hello, and agree who builds what."); }

std::string message_problem(const std::string& draft) {
  return character_count(draft) > max_text_characters
             ? tr("A message can have {} characters. Shorten this one.", max_text_characters)
             : "";
}

EntityId linked_part(const Editor& editor, std::string_view key) {
  return EntityId::named(part_kind(editor.head()), key);
}

std::string link_to_selection(const Editor& editor) {
  if (editor.selection.size() != 1 || !editor.selection.begin()->is(part_kind(editor.head())) ||
      !is_counted_key(editor.selection.begin()->key()))
    return {};
  return link_to(editor.document(), *editor.selection.begin()) + " ";
}

Result<EditorIntent> follow_link(const Editor& editor, const EntityId& part) {
  if (!editor.document().living(part))
    return Refusal{editor.worded(translatable("That {part} is not in your {work}."))};
  return EditorIntent{intent::Reveal{part}};
}

}  // namespace tandem
