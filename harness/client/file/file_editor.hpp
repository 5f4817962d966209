#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <variant>

#include "harness/client/participant/client.hpp"
#include "tasks/craft/work_files.hpp"

namespace tandem {

namespace intent {
struct Save {
  bool despite_losses = false;
};
/// Asks first, if there are changes.
struct Close {};
struct DiscardAndClose {};
/// Answers a question, or the news of a failed save.
struct KeepEditing {};
}  // namespace intent

using FileIntent =
    std::variant<EditorIntent, PlayIntent, intent::Save, intent::Close, intent::DiscardAndClose, intent::KeepEditing>;

/// The editor on one file, with no study, no server and no window.
class FileEditor {
 public:
  enum class Stage : std::uint8_t { editing, asking, closed };

  /// Begins an empty tree if there is no such file yet. Throws a Refusal with all of the file's mistakes.
  FileEditor(std::filesystem::path path, const Clock& clock);

  void dispatch(const FileIntent& intent);

  const std::filesystem::path& path() const { return path_; }
  const Editor& editor() const { return editor_; }
  /// In the arena of the `task.json` beside the file, if there is one.
  const Play& play() const { return play_; }
  /// Whether the tree differs from what was opened or last saved.
  bool modified() const { return !differing_.empty(); }
  Stage stage() const { return stage_; }
  const std::optional<Notice>& notice() const { return notice_; }
  /// Why the last save failed, until the person has answered.
  const std::string& failure() const { return failure_; }

  /// What saving would lose, while the person is asked about that.
  const Losses& at_stake() const { return at_stake_; }

 private:
  void edit(const EditorIntent& intent);
  void grant(const Request& request);
  void transact(Cause cause, Writes writes);
  void notify(const Refusal& refusal) { notice_ = Notice{.text = refusal.what(), .time = clock_.now()}; }
  void save(bool despite_losses);
  void take_checks_from(const std::filesystem::path& task);

  std::filesystem::path path_;
  const Clock& clock_;
  Losses lost_in_reading_;
  Losses accepted_;
  Losses at_stake_;
  Document saved_;
  Editor editor_;
  Play play_;
  IdSource ids_{.writer = 1};
  std::set<EntityId> differing_;
  Stage stage_ = Stage::editing;
  std::optional<Notice> notice_;
  std::string failure_;
};

}  // namespace tandem
