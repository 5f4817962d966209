#include "logging/backup.hpp"

#include <fmt/format.h>

#include <fstream>
#include <optional>
#include <system_error>

#include "support/failure.hpp"
#include "support/files.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view sqlite_header = "SQLite format 3";

/// A backup has neither of the files that a writer leaves beside its database.
bool belongs_to_a_writer(const fs::path& file) {
  return fs::exists(file.string() + ".lock") || fs::exists(file.string() + "-wal");
}

bool is_earlier_copy(const fs::path& file, const Store& log) try {
  std::optional<Record> last;
  Store::for_reading(file).read([&](const Record& record) { last = record; });
  bool found = !last;
  log.read([&](const Record& record) { found = found || record == last; });
  return found;
} catch (const std::runtime_error&) {
  return false;
}

void require_replaceable(const fs::path& file, const fs::path& database, const Store& log) {
  const auto refusal = [&](std::string_view cause) {
    return Refusal{fmt::format("{}: {}. Give the backup a file name of its own.", file.string(), cause)};
  };
  if (!file.has_filename() || fs::is_directory(file)) throw refusal("this is a folder");
  const fs::path target = fs::weakly_canonical(fs::absolute(file));
  if (belongs_to_a_writer(target) || target.string().starts_with(fs::canonical(database).string())) {
    throw refusal("this name is for a study's own data");
  }
  if (fs::exists(file) && !(fs::is_regular_file(file) && (fs::is_empty(file) || is_earlier_copy(file, log)))) {
    throw refusal("this is not an earlier backup of the same data, so it is kept");
  }
}

fs::path list_of_backups(const fs::path& database) { return database.string() + ".backups"; }

}  // namespace

void back_up(const fs::path& database, const fs::path& file, const std::function<void(const Store&)>& check) try {
  const Store log = Store::for_reading(database);
  log.check_pages();
  if (check) check(log);
  require_replaceable(file, database, log);
  const fs::path folder = fs::absolute(file).parent_path();
  fs::create_directories(folder);
  const TemporaryFolder unseen{folder};
  const fs::path draft = unseen.path() / file.filename();
  log.copy_to(draft);
  fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write);
  fs::rename(draft, file);
  std::ofstream{list_of_backups(database), std::ios::app} << fs::canonical(file) << '\n';
} catch (const fs::filesystem_error& error) {
  throw Failure{fmt::format("{}: cannot write it: {}. Check the path and its permissions.", file.string(),
                            error.code().message())};
}

std::set<fs::path> backups_of(const fs::path& database) {
  std::set<fs::path> backups;
  std::ifstream list{list_of_backups(database)};
  for (fs::path file; list >> file;) {
    if (fs::exists(file)) backups.insert(file);
  }
  for (const fs::path& file : fs::recursive_directory_iterator{database.parent_path()}) {
    // Closing any descriptor of a database's files would release the locks that this process has on them.
    const std::string name = file.filename().string();
    const bool the_studys_own = name == "study.db" || name == "pilot.db" || name.ends_with("-shm");
    if (the_studys_own && file.parent_path() == database.parent_path()) continue;
    std::string start(sqlite_header.size(), ' ');
    std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start));
    if (start == sqlite_header) backups.insert(fs::canonical(file));
  }
  return backups;
}

}  // namespace tandem
