// The server checks all of these against the condition. What is checked here would otherwise be lost or confusing.

#include <algorithm>

#include "harness/client/editor/actions.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

Acted change_tree(Editor& editor, Request request) {
  if (auto refusal = why_read_only(editor)) return *std::move(refusal);
  // What the server then writes would otherwise be held back unseen.
  if (editor.paused && !std::holds_alternative<request::SetLock>(request))
    std::ignore = act_on_view(editor, intent::PauseIncoming{false});
  return ask(std::move(request));
}

std::optional<Refusal> name_taken(const Editor& editor, const std::string& name) {
  const auto has_it = [&](const BranchLabel& label) { return label.owner == editor.desk.seat() && label.name == name; };
  if (is_blank(name)) return Refusal{tr("Give the alternative a name.")};
  if (std::ranges::none_of(editor.desk.workspace().branches, has_it)) return std::nullopt;
  return Refusal{tr("You already have an alternative called {}.", name)};
}

Acted carry_out(Editor& editor, const intent::Sync& sync) {
  const Sharing& sharing = editor.desk.sharing();
  if (sharing.mode != Mode::async && !sharing.features.alternatives)
    return Refusal{tr("This task has no Sync button.")};
  return change_tree(editor, request::Pull{.branch = editor.branch, .from = sync.from});
}

Acted carry_out(Editor& editor, const intent::SendChat& chat) {
  if (!editor.desk.sharing().features.chat) return Refusal{tr("This task has no chat.")};
  if (character_count(chat.text) > max_text_characters) {
    return Refusal{tr("A message can have at most {} characters.", max_text_characters)};
  }
  return is_blank(chat.text) ? nothing() : ask(request::Chat{chat.text});
}

Acted carry_out(Editor& editor, const intent::Perform& perform) {
  return change_tree(editor, request::Perform{.branch = editor.branch, .from = perform.from, .rows = perform.rows});
}

Acted carry_out(Editor& /*editor*/, const intent::Dismiss& dismiss) { return ask(request::Dismiss{dismiss.rows}); }

Acted carry_out(Editor& editor, const intent::Restore& restore) {
  std::ignore = act_on_view(editor, intent::ViewVersion{});
  return change_tree(editor, request::Restore{.branch = editor.branch, .version = restore.version});
}

Acted carry_out(Editor& editor, const intent::CommentOnVersion& comment) {
  if (is_blank(comment.text)) return nothing();
  return ask(request::CommentOnVersion{.branch = editor.branch, .version = comment.version, .text = comment.text});
}

Acted carry_out(Editor& editor, const intent::Fork& fork) {
  if (auto refusal = name_taken(editor, fork.name)) return *std::move(refusal);
  editor.awaited_fork = fork.name;
  const auto version = editor.past ? std::optional{editor.past->version} : std::nullopt;
  return ask(request::Fork{.from = editor.branch, .version = version, .name = fork.name});
}

Acted carry_out(Editor& editor, const intent::RenameBranch& rename) {
  if (auto refusal = name_taken(editor, rename.name)) return *std::move(refusal);
  return ask(request::RenameBranch{.branch = rename.branch, .name = rename.name});
}

Acted carry_out(Editor& editor, const intent::SetLock& lock) {
  return change_tree(editor, request::SetLock{.node = lock.node, .locked = lock.locked});
}

}  // namespace

Acted act_on_room(Editor& editor, const RoomIntent& intent) {
  return std::visit([&](const auto& one) { return carry_out(editor, one); }, intent);
}

}  // namespace tandem
