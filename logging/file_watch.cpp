#include "logging/file_watch.hpp"

#include <sys/stat.h>

namespace tandem {

void FileWatch::add(const std::filesystem::path& file, off_t least_bytes) {
  struct stat now{};
  if (stat(file.c_str(), &now) != 0) return;
  files_.push_back({.file = file, .device = now.st_dev, .inode = now.st_ino, .least_bytes = least_bytes});
}

std::optional<std::filesystem::path> FileWatch::displaced() const {
  for (const Watched& one : files_) {
    struct stat now{};
    const bool same = stat(one.file.c_str(), &now) == 0 && now.st_dev == one.device && now.st_ino == one.inode;
    if (!same || now.st_size < one.least_bytes) return one.file;
  }
  return std::nullopt;
}

}  // namespace tandem
