#include "support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

namespace tandem {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::error_code last_error() { return {errno, std::generic_category()}; }

Failure cannot(std::string_view verb, const fs::path& path, std::error_code error) {
  const bool full = error == std::errc::no_space_on_device || error.value() == EDQUOT;
  return Failure{fmt::format("{}: cannot {} it: {}. {}", path.string(), verb, error.message(),
                             full ? "Make room on the disk." : "Check the path and its permissions.")};
}

constexpr auto temporary_prefix = ".tandem-";
constexpr auto temporary_extension = ".scratch";

int open_folder(const fs::path& folder) {
  return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

/// A lock ends with its process, so a folder whose lock is free has no owner.
void remove_abandoned_folders(const fs::path& parent) {
  std::error_code ignored;
  for (const fs::path& path : fs::directory_iterator{parent, ignored}) {
    if (!path.filename().string().starts_with(temporary_prefix) || path.extension() != temporary_extension) continue;
    const int folder = open_folder(path);
    if (folder < 0) continue;
    if (flock(folder, LOCK_EX | LOCK_NB) == 0) fs::remove_all(path, ignored);
    close(folder);
  }
}

}  // namespace

Result<std::string> read_file(const fs::path& path, std::uintmax_t limit_mb) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return Refusal{cannot("read", path, error).what()};
  if (size > limit_mb * 1'000'000) {
    return Refusal{fmt::format("{}: the file is larger than the limit of {} MB.", path.string(), limit_mb)};
  }
  const File file{std::fopen(path.c_str(), "rb"), std::fclose};
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (!file || std::fread(bytes.data(), 1, bytes.size(), file.get()) != size)
    return Refusal{cannot("read", path, last_error()).what()};
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) throw cannot("write", path, error);
  const fs::path draft = fmt::format("{}.{}.tmp", path.string(), getpid());
  const File file{std::fopen(draft.c_str(), "wb"), std::fclose};
  if (file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() && std::fflush(file.get()) == 0 &&
      fsync(fileno(file.get())) == 0 && std::rename(draft.c_str(), path.c_str()) == 0) {
    return;
  }
  const std::error_code cause = last_error();
  fs::remove(draft, error);
  throw cannot("write", path, cause);
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  remove_abandoned_folders(parent);
  std::string fresh = (parent / temporary_prefix).string() + "XXXXXX";
  if (mkdtemp(fresh.data()) == nullptr) throw cannot("write in", parent, last_error());
  // It gets its extension only once it is locked, or another process could take it for abandoned.
  path_ = fresh + temporary_extension;
  lock_ = open_folder(fresh);
  flock(lock_, LOCK_EX);
  fs::rename(fresh, path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  close(lock_);
}

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

fs::path resource_folder() {
  const fs::path beside = program_folder() / "share/tandem";
  return fs::exists(beside) ? beside : program_folder().parent_path() / "share/tandem";
}

}  // namespace tandem
