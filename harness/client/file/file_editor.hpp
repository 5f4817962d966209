#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "harness/client/participant/client.hpp"
#include "harness/protocol/solo.hpp"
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

/// The editor on one file, with no study, no disk and no window.
class FileEditor {
 public:
  enum class Stage : std::uint8_t { editing, asking, closed };

  /// Whoever is asked to `save` answers with `saved`, then or later.
  FileEditor(const solo::File& file, const Clock& clock, std::function<void(const solo::Save&)> save);

  void saved(const solo::Saved& outcome);
  bool is_saving() const { return being_saved_.has_value(); }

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
  void compare_with_saved(const EntityId& id);

  std::filesystem::path path_;
  std::string stamp_;
  const Clock& clock_;
  std::function<void(const solo::Save&)> save_;
  std::optional<Document> being_saved_;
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
