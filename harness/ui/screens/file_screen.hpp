#pragma once

#include <utility>
#include <vector>

#include "harness/client/file/file_editor.hpp"
#include "harness/editors/common/workbench/workbench.hpp"

namespace tandem::ui {

/// The file's name, after a dot while it has unsaved changes.
std::string file_title(const FileEditor& file);

/// Fills the window for `tandem edit`.
class FileScreen {
 public:
  explicit FileScreen(Dock dock) : bench_{std::move(dock)} {}

  const Dock& dock() const { return bench_.dock(); }
  /// `closing` says that the window's close button has just been pressed.
  std::vector<FileIntent> draw(const FileEditor& file, Time now, bool closing);

 private:
  Workbench bench_;
};

}  // namespace tandem::ui
