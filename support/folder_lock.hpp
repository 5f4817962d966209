#pragma once

#include <filesystem>

namespace tandem {

/// Held by one process at a time, until this object or the process ends. It leaves nothing in the folder.
class FolderLock {
 public:
  enum class IfHeld : bool { give_up, wait };

  FolderLock(const std::filesystem::path& folder, IfHeld if_held);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  /// Whether it gave up. A folder that is missing, or cannot be locked, is held by nobody.
  bool held_by_another() const { return held_by_another_; }

 private:
  int descriptor_;
  bool held_by_another_;
};

}  // namespace tandem
