#include "harness/client/editor/editor.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "harness/client/editor/actions.hpp"
#include "support/overloaded.hpp"
#include "support/translation.hpp"
#include "tasks/document/apply.hpp"

namespace tandem {
namespace {

/// The newest of my alternatives with that name, once its tree is here.
BranchId arrived_fork(const Editor& editor) {
  BranchId found = 0;
  for (const BranchLabel& label : editor.desk.workspace().branches) {
    if (label.name == editor.awaited_fork && editor.desk.own().contains(label.id)) found = label.id;
  }
  return editor.awaited_fork.empty() ? 0 : found;
}

Acted edit_document(Editor& editor, const EditIntent& intent, IdSource& ids) {
  release(editor);
  Acted acted = act_on_document(editor, intent, ids);
  if (acted && *acted && editor.held)
    apply(editor.held->document, std::get<request::Edit>(**acted).writes, {.author = editor.desk.seat()});
  return acted;
}

}  // namespace

std::size_t Editor::changes_waiting() const {
  if (!held) return 0;
  const auto theirs = [&](const Version& version) { return version.stamp.author != desk.seat(); };
  return static_cast<std::size_t>(
      std::ranges::count_if(history().versions() | std::views::drop(held->version), theirs));
}

std::optional<Refusal> why_read_only(const Editor& editor) {
  if (editor.marked_done) return Refusal{tr("You are marked as done. Press Keep working to edit again.")};
  if (editor.past) return Refusal{tr("This is an earlier version. Restore it, or go back to the present, to edit.")};
  return std::nullopt;
}

Acted act(Editor& editor, const EditorIntent& intent, IdSource& ids) {
  return std::visit(Overloaded{[&](const EditIntent& one) { return edit_document(editor, one, ids); },
                               [&](const ViewIntent& one) { return act_on_view(editor, one); },
                               [&](const RoomIntent& one) { return act_on_room(editor, one); }},
                    intent);
}

void hold(Editor& editor) {
  if (!editor.held) editor.held = Past{.version = editor.history().versions().size(), .document = editor.document()};
}

void release(Editor& editor) {
  if (!editor.paused && std::exchange(editor.held, std::nullopt)) ++editor.generation;
}

void refresh(Editor& editor) {
  editor.desk.settle();
  if (const BranchId fork = arrived_fork(editor); fork != 0) {
    editor.awaited_fork.clear();
    std::ignore = act_on_view(editor, intent::SwitchBranch{fork});
  }
  if (!editor.desk.own().contains(editor.branch)) editor.branch = editor.desk.home();
  if (editor.preview.branch == 0 && !editor.desk.seen().empty())
    editor.preview.branch = editor.desk.seen().begin()->first;
  std::erase_if(editor.selection, [&](const EntityId& id) { return !editor.document().living(id); });
}

std::set<EntityId> with_hidden(const Editor& editor, std::set<EntityId> ids) {
  for (const EntityId& top : editor.collapsed) {
    if (!ids.contains(top)) continue;
    const auto nodes = subtree(editor.document(), top);
    ids.insert(nodes.begin(), nodes.end());
  }
  return ids;
}

}  // namespace tandem
