#pragma once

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

 private:
  int descriptor_;
};

}  // namespace tandem
