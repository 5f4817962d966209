#include "logging/inbox.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <set>

#include "support/files.hpp"

namespace tandem {
namespace {

constexpr auto posted_extension = ".record";

std::filesystem::path inbox_of(const std::filesystem::path& database) { return database.string() + ".inbox"; }

std::optional<Record> read_posted(const std::filesystem::path& file) {
  std::ifstream text{file};
  Record record;
  std::int64_t time_ms = 0;
  if (!std::getline(text >> time_ms >> record.team >> record.kind >> std::ws, record.details)) return std::nullopt;
  record.time = Time{Duration{time_ms}};
  return record;
}

}  // namespace

std::filesystem::path post_to_inbox(const std::filesystem::path& database, const Record& record) {
  const auto time_ms = record.time.time_since_epoch().count();
  std::filesystem::path file = inbox_of(database) / fmt::format("{:015}-{}{}", time_ms, getpid(), posted_extension);
  write_file(file, fmt::format("{} {} {} {}\n", time_ms, record.team, record.kind, record.details));
  return file;
}

void empty_inbox(const std::filesystem::path& database, const std::function<void(std::span<const Record>)>& store) {
  std::error_code ignored;
  for (const std::filesystem::path& file :
       std::set<std::filesystem::path>(std::filesystem::directory_iterator{inbox_of(database), ignored}, {})) {
    const std::optional<Record> record = file.extension() == posted_extension ? read_posted(file) : std::nullopt;
    if (!record) continue;
    store({&*record, 1});
    std::filesystem::remove(file, ignored);
  }
}

}  // namespace tandem
