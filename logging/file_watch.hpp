#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <vector>

namespace tandem {

/// Notices when a file's name no longer leads to it. Writes to an open file go on succeeding after it is deleted.
class FileWatch {
 public:
  /// It is also displaced if it gets shorter than `least_bytes`. A file that is not there is not watched.
  void add(const std::filesystem::path& file, off_t least_bytes = 0);
  /// The first that has since been moved, deleted or replaced.
  std::optional<std::filesystem::path> displaced() const;

 private:
  struct Watched {
    std::filesystem::path file;
    dev_t device = 0;
    ino_t inode = 0;
    off_t least_bytes = 0;
  };
  std::vector<Watched> files_;
};

}  // namespace tandem
