#include "logging/writer_lock.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <system_error>
#include <tuple>

#include "support/failure.hpp"
#include "support/result.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

Failure cannot_write(const fs::path& database, std::error_code error) {
  return Failure{fmt::format("{}: cannot write it: {}. Check the folder's permissions and the free disk space.",
                             database.string(), error.message())};
}

// The lock is on a file of its own, because closing any descriptor of the database would release SQLite's locks.
fs::path lock_file(const fs::path& database) { return database.string() + ".lock"; }

int open_lock_file(const fs::path& database) {
  std::error_code error;
  fs::create_directories(fs::absolute(database).parent_path(), error);
  if (error) throw cannot_write(database, error);
  const int descriptor = open(lock_file(database).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor < 0) throw cannot_write(database, {errno, std::generic_category()});
  return descriptor;
}

}  // namespace

WriterLock::WriterLock(const fs::path& database) : descriptor_{open_lock_file(database)} {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  const std::error_code error{errno, std::generic_category()};
  close(descriptor_);
  if (error != std::errc::operation_would_block) throw cannot_write(database, error);
  throw Refusal{fmt::format("{}: another Tandem is already running this study. Use that one, or stop it first.",
                            database.string())};
}

WriterLock::~WriterLock() { close(descriptor_); }

bool WriterLock::is_held(const fs::path& database) {
  const int descriptor = open(lock_file(database).c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool held = flock(descriptor, LOCK_SH | LOCK_NB) != 0;
  close(descriptor);
  return held;
}

void WriterLock::note_length(std::int64_t last_sequence) const {
  const std::string line = fmt::format("{:019}\n", last_sequence);
  std::ignore = pwrite(descriptor_, line.data(), line.size(), 0);
}

std::int64_t WriterLock::noted_length(const fs::path& database) {
  std::int64_t length = 0;
  std::ifstream{lock_file(database)} >> length;
  return length;
}

}  // namespace tandem
