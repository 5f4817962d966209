#include "harness/client/file/file_editor.hpp"

#include <algorithm>
#include <utility>

#include "support/overloaded.hpp"
#include "tasks/craft/task_json.hpp"
#include "tasks/document/apply.hpp"

namespace tandem {
namespace {

constexpr Author sole_author = 1;
constexpr BranchId only_branch = 1;

Desk desk_for(const Document& start) {
  const Features features{.history = true, .game = true, .liveness = true, .stubs = true, .board = true, .notes = true};
  Desk desk{{.sharing = {.features = features}, .seat = sole_author, .home = only_branch, .start = contents(start)}};
  desk.receive(WorkspaceView{.branches = {{.id = only_branch, .owner = sole_author}},
                             .rights = rights_offered(features, start)});
  return desk;
}

bool reads_the_same(const Document& before, const Document& now, const EntityId& id) {
  if (!before.living(id) || !now.living(id)) return before.living(id) == now.living(id);
  return std::ranges::all_of(*now.find(id),
                             [&](const auto& cell) { return before.read(id, cell.first) == cell.second.value; });
}

Document document_in(const solo::File& file) {
  Document document;
  copy_into(document, file.cells);
  return document;
}

std::shared_ptr<const Checks> checks_for(const solo::File& file, const Document& work) {
  std::vector<Mistake> none;
  return file.task.empty() ? no_checks(craft_of(work)) : read_task_json(file.task, "", none).checks;
}

}  // namespace

FileEditor::FileEditor(const solo::File& file, const Clock& clock, std::function<void(const solo::Save&)> save)
    : path_{file.path},
      stamp_{file.stamp},
      clock_{clock},
      save_{std::move(save)},
      saved_{document_in(file)},
      editor_{.desk = desk_for(saved_)},
      play_{checks_for(file, saved_)} {
  if (!file.notice.empty()) notify(Refusal{file.notice});
  play_.follow(editor_);
}

void FileEditor::dispatch(const FileIntent& intent) {
  std::visit(Overloaded{[&](const EditorIntent& one) { edit(one); },
                        [&](const PlayIntent& one) { play_.act(one, editor_, clock_.now()); },
                        [&](intent::Save asked) { save(asked.despite_losses); },
                        [&](intent::Close) { stage_ = modified() ? Stage::asking : Stage::closed; },
                        [&](intent::DiscardAndClose) { stage_ = Stage::closed; },
                        [&](intent::KeepEditing) {
                          stage_ = Stage::editing;
                          failure_.clear();
                          at_stake_.clear();
                        }},
             intent);
  play_.follow(editor_);
}

void FileEditor::edit(const EditorIntent& intent) {
  const Acted asked = act(editor_, intent, ids_);
  if (!asked) {
    notify(asked.refusal());
    return;
  }
  if (*asked) grant(**asked);
}

void FileEditor::grant(const Request& request) {
  std::visit(Overloaded{[&](const request::Edit& edit) {
                          if (auto refusal = inadmissible(editor_.head(), edit.writes, ids_.writer)) {
                            notify(*refusal);
                            return;
                          }
                          transact(edit.cause, edit.writes);
                        },
                        [&](const request::Restore& restore) {
                          transact(Cause::restore, editor_.history().restore(editor_.head(), restore.version));
                        },
                        [&](const request::CommentOnVersion& comment) {
                          editor_.desk.receive(
                              VersionComment{only_branch, comment.version, {sole_author, clock_.now()}, comment.text});
                        },
                        [&](const auto&) { notify(Refusal{"That works only in a study."}); }},
             request);
  refresh(editor_);
}

void FileEditor::transact(Cause cause, Writes writes) {
  const auto& versions = editor_.history().versions();
  const std::size_t before = versions.size();
  editor_.desk.receive(message::Applied{{only_branch, cause, {sole_author, clock_.now()}, std::move(writes)}});
  if (versions.size() == before) return;
  for (const Change& change : versions.back().changes) compare_with_saved(change.entity);
}

void FileEditor::compare_with_saved(const EntityId& id) {
  if (reads_the_same(saved_, editor_.head(), id)) {
    differing_.erase(id);
  } else {
    differing_.insert(id);
  }
}

void FileEditor::save(bool despite_losses) {
  if (is_saving()) return;
  being_saved_ = editor_.head();
  save_({.work = craft_of(editor_.head()).write(editor_.head()), .despite_losses = despite_losses, .stamp = stamp_});
}

void FileEditor::saved(const solo::Saved& outcome) {
  std::optional<Document> work = std::exchange(being_saved_, std::nullopt);
  at_stake_ = outcome.at_stake;
  failure_ = outcome.failure;
  if (!work || !at_stake_.empty() || !failure_.empty()) return;
  saved_ = *std::move(work);
  stamp_ = outcome.stamp;
  for (const auto& [id, entity] : editor_.head().entities()) compare_with_saved(id);
  if (stage_ == Stage::asking) stage_ = Stage::closed;
}

}  // namespace tandem
