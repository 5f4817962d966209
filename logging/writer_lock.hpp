#pragma once

#include <cstdint>
#include <filesystem>

namespace tandem {

/// Makes this process the only one that writes a database. The system releases it however the process ends.
class WriterLock {
 public:
  /// Makes the database's folder if need be. Throws a Refusal if the lock is held.
  explicit WriterLock(const std::filesystem::path& database);
  WriterLock(const WriterLock&) = delete;
  WriterLock& operator=(const WriterLock&) = delete;
  ~WriterLock();

  static bool is_held(const std::filesystem::path& database);

  /// Notes in the lock's file how far the log has come, because a database cannot tell that it has lost its end.
  /// It does not wait for the disk, so the note may lag behind the log, but is never ahead of it.
  void note_length(std::int64_t last_sequence) const;
  /// 0 if there is no note.
  static std::int64_t noted_length(const std::filesystem::path& database);

 private:
  int descriptor_;
};

}  // namespace tandem
