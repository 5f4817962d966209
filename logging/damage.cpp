#include "logging/damage.hpp"

#include <fmt/format.h>

#include <fstream>

#include "logging/writer_lock.hpp"

namespace tandem {
namespace {

bool holds_bytes(const std::filesystem::path& file) {
  std::error_code error;
  return std::filesystem::file_size(file, error) > 0 && !error;
}

/// "File format version numbers", in sqlite.org/fileformat.html: byte 18 is 2 with a write-ahead log, and else 1.
bool keeps_no_wal(const std::filesystem::path& database) {
  constexpr std::streamoff write_version = 18;
  return std::ifstream{database, std::ios::binary}.seekg(write_version).get() == 1;
}

}  // namespace

Failure damaged(const std::filesystem::path& database, std::string_view damage) {
  return Failure{
      fmt::format("{}: {}\nTo restore a backup, move the folder {} aside, and put the backup in a new one as {}. "
                  "With no backup in it, the study starts afresh.",
                  database.string(), damage, database.parent_path().string(), database.filename().string())};
}

Failure emptied(const std::filesystem::path& database) {
  return damaged(database, fmt::format("it has been emptied, or has lost the file {}-wal that held its events. If you "
                                       "have that file, put it back.",
                                       database.filename().string()));
}

void require_matching_files(const std::filesystem::path& database) {
  const bool has_wal = holds_bytes(database.string() + "-wal");
  if (!std::filesystem::exists(database)) {
    if (!has_wal && WriterLock::noted_length(database) == 0) return;
    throw damaged(database, "it is missing, though the files beside it show that it held events.");
  }
  if (!holds_bytes(database)) throw emptied(database);
  if (has_wal && keeps_no_wal(database)) {
    throw damaged(database, fmt::format("this is a backup, and the file {}-wal beside it is another database's.",
                                        database.filename().string()));
  }
}

}  // namespace tandem
