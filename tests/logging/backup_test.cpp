#include "logging/backup.hpp"

#include <gmock/gmock.h>

#include "logging/store.hpp"
#include "support/files.hpp"
#include "tests/support/full_disk.hpp"

namespace tandem {
namespace {

class BackupTest : public testing::Test {
 protected:
  BackupTest() { log(store, "first"); }

  static void log(Store& into, std::string kind) {
    into.append(std::vector{Record{.kind = std::move(kind), .details = "{}"}}, Time{});
  }

  static std::string kinds_in(const std::filesystem::path& file) {
    std::string kinds;
    Store::for_reading(file).read([&](const Record& one) { kinds += one.kind + ';'; });
    return kinds;
  }

  std::string refusal_to_write(const std::filesystem::path& file) const try {
    back_up(database, file);
    return {};
  } catch (const std::runtime_error& error) {
    return error.what();
  }

  auto files_beside_copy() const { return std::distance(std::filesystem::directory_iterator{copy.parent_path()}, {}); }

  TemporaryFolder folder;
  std::filesystem::path database = folder.path() / "data/study.db";
  std::filesystem::path copy = folder.path() / "backups/copy.db";
  Store store = Store::for_writing(database);
};

TEST_F(BackupTest, IsOnePrivateFileThatHoldsWhatAnOpenWriterHasCommitted) {
  back_up(database, copy);
  log(store, "second");
  EXPECT_EQ(kinds_in(copy), "first;");
  EXPECT_EQ(files_beside_copy(), 1);
  EXPECT_EQ(std::filesystem::status(copy).permissions(), std::filesystem::perms{0600});
}

TEST_F(BackupTest, ReplacesAnEarlierBackupWholeOrNotAtAll) {
  back_up(database, copy);
  log(store, "second");
  {
    const FullDisk full{5000};
    EXPECT_THAT(refusal_to_write(copy), testing::HasSubstr("disk space"));
  }
  EXPECT_EQ(kinds_in(copy), "first;");
  EXPECT_EQ(files_beside_copy(), 1);
  back_up(database, copy);
  EXPECT_EQ(kinds_in(copy), "first;second;");
}

TEST_F(BackupTest, RefusesADamagedDatabaseAndKeepsTheEarlierBackup) {
  back_up(database, copy);
  for (int count = 0; count < 20; ++count) log(store, std::string(1000, 'x'));
  store = Store::in_memory();
  std::string bytes = *read_file(database, 1);
  write_file(database, bytes.replace(bytes.size() - 8192, 4096, 4096, '\xff'));
  EXPECT_THAT(refusal_to_write(copy), testing::HasSubstr("It is damaged"));
  EXPECT_EQ(kinds_in(copy), "first;");
}

TEST_F(BackupTest, KeepsAnyOtherFile) {
  write_file(copy, "Interview notes");
  EXPECT_THAT(refusal_to_write(copy), testing::HasSubstr("so it is kept"));
  EXPECT_EQ(*read_file(copy, 1), "Interview notes");
  EXPECT_THAT(refusal_to_write(folder.path()), testing::HasSubstr("a folder"));
  for (const char* suffix : {"", "-wal", ".lock"}) {
    EXPECT_THAT(refusal_to_write(database.string() + suffix), testing::HasSubstr("a study's own data"));
  }
}

TEST_F(BackupTest, KeepsABackupThatHoldsWhatThisLogDoesNot) {
  Store other = Store::for_writing(folder.path() / "other.db");
  log(other, "first");
  log(other, "elsewhere");
  back_up(folder.path() / "other.db", copy);
  log(store, "second");
  EXPECT_THAT(refusal_to_write(copy), testing::HasSubstr("so it is kept"));
  EXPECT_EQ(kinds_in(copy), "first;elsewhere;");
}

}  // namespace
}  // namespace tandem
