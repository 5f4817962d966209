#include "harness/client/forms/chat.hpp"

#include <fmt/format.h>

#include "harness/client/team/chat_text.hpp"
#include "support/time_text.hpp"

namespace tandem::form {
namespace {

Message message_for(const Editor& editor, const ChatMessage& sent) {
  const std::string time = time_of_day(sent.stamp.time);
  Message message{.from = editor.name_of(sent.stamp.author),
                  .time = time.substr(0, time.rfind(':')),
                  .mine = sent.stamp.author == editor.desk.seat()};
  const LinkedText linked = with_links(sent.text);
  std::size_t done = 0;
  for (const ChatLink& link : linked.links) {
    message.spans.push_back({.text = linked.text.substr(done, link.begin - done)});
    message.spans.push_back(
        {.text = linked.text.substr(link.begin, link.end - link.begin), .link = linked_part(editor, link.key).text});
    done = link.end;
  }
  message.spans.push_back({.text = linked.text.substr(done)});
  return message;
}

Wish keep_chat_draft(std::string text) { return EditorIntent{intent::KeepDraft{chat_draft, std::move(text)}}; }

}  // namespace

void compose_chat(const Composing& to, const Editor& editor) {
  to.heading(tr("Chat"));
  Messages log{.id = "Messages", .label = tr("Messages"), .if_none = no_messages_yet()};
  for (const ChatMessage& sent : editor.desk.chat()) {
    log.messages.push_back(message_for(editor, sent));
    to.fact(fmt::format("Chat {}", log.messages.size()), sent.text);
  }
  to.on(log.id, [&editor](const Act& act) -> Wishes {
    const Result<EditorIntent> followed = follow_link(editor, EntityId{act.choice});
    return {followed ? Intent{*followed} : Intent{intent::Notify{followed.refusal().what()}}};
  });
  to.add(std::move(log));

  const std::string draft = editor.draft(chat_draft);
  const Composer composer{.id = "##Chat message",
                          .label = tr("Write a message"),
                          .text = draft,
                          .problem = message_problem(draft),
                          .on_enter = "Send to the team"};
  to.add(composer);
  to.fact("Chat draft", draft);
  to.fact("Chat note", composer.problem);
  to.on(composer.id, [](const Act& act) -> Wishes { return {keep_chat_draft(act.text.value_or(""))}; });
  const std::string link = link_to_selection(editor);
  to.button({.id = "Link to the selection",
             .label = editor.worded(translatable("Link to the selected {part}")),
             .weight = Weight::quiet,
             .enabled = !link.empty()},
            {keep_chat_draft(draft + (draft.empty() || draft.ends_with(' ') ? "" : " ") + link)});
  to.button({.id = "Send to the team", .label = tr("Send"), .enabled = may_send(draft)},
            {EditorIntent{intent::SendChat{draft}}, keep_chat_draft({})});
}

}  // namespace tandem::form
