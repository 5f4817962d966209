#include "harness/client/file/file_editor.hpp"

#include <algorithm>
#include <utility>

#include "support/files.hpp"
#include "support/overloaded.hpp"
#include "tasks/craft/task_json.hpp"
#include "tasks/craft/work_files.hpp"
#include "tasks/document/apply.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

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

/// Where a symbolic link leads, so that saving replaces that file and not the link.
fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return error ? path : real;
}

Document open_tree(const fs::path& path, Losses& losses) {
  std::error_code error;
  return !fs::exists(path, error) && !error ? craft_for(path).blank() : load_work(path, losses);
}

}  // namespace

FileEditor::FileEditor(fs::path path, const Clock& clock)
    : path_{std::move(path)},
      clock_{clock},
      saved_{open_tree(path_, lost_in_reading_)},
      editor_{.desk = desk_for(saved_)},
      play_{no_checks(craft_of(saved_))} {
  const fs::path task = path_.parent_path() / "task.json";
  if (std::error_code error; fs::exists(task, error)) take_checks_from(task);
  play_.follow(editor_);
}

void FileEditor::take_checks_from(const fs::path& task) try {
  std::vector<Mistake> mistakes;
  const TaskJson read = read_task_json(*read_file(task, max_file_mb), task, mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  if (saved_.living(read.reader().anchor())) play_ = Play{read.checks};
} catch (const Refusal& refusal) {
  notify(refusal);  // The work can still be edited, and played in the usual arena.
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
  for (const Change& change : versions.back().changes) {
    if (reads_the_same(saved_, editor_.head(), change.entity)) {
      differing_.erase(change.entity);
    } else {
      differing_.insert(change.entity);
    }
  }
}

void FileEditor::save(bool despite_losses) try {
  Losses losses = lost_in_reading_;
  const std::string text = work_text_for(path_, editor_.head(), losses);
  at_stake_ = losses;
  std::erase_if(at_stake_,
                [&](const std::string& loss) { return despite_losses || std::ranges::count(accepted_, loss) > 0; });
  if (!at_stake_.empty()) return;
  write_file(real_path(path_), text);
  accepted_ = std::move(losses);
  saved_ = editor_.head();
  differing_.clear();
  failure_.clear();
  if (stage_ == Stage::asking) stage_ = Stage::closed;
} catch (const std::runtime_error& error) {
  failure_ = error.what();
}

}  // namespace tandem
