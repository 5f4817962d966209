#include "logging/store.hpp"

#include <gmock/gmock.h>
#include <sqlite3.h>
#include <unistd.h>

#include <csignal>
#include <future>
#include <vector>

#include "logging/local_disk.hpp"
#include "support/files.hpp"
#include "tests/support/full_disk.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Record record(std::int64_t sequence, std::string details = "{}") {
  return {.sequence = sequence, .time = Time{sequence * 1s}, .kind = "chat", .details = std::move(details)};
}

void append(Store& store, const std::vector<Record>& records) { store.append(records, Time{1h}); }

std::vector<Record> records_in(const Store& store) {
  std::vector<Record> records;
  store.read([&](const Record& one) { records.push_back(one); });
  return records;
}

auto refuses(const std::string& words) { return testing::ThrowsMessage<Refusal>(HasSubstr(words)); }
auto fails(const std::string& words) { return testing::ThrowsMessage<Failure>(HasSubstr(words)); }

class StoreTest : public testing::Test {
 protected:
  void write(const std::vector<Record>& records) const {
    Store store = Store::for_writing(file);
    append(store, records);
  }

  void write_and_be_killed(const std::vector<Record>& records) const {
    const auto doomed = [&] {
      Store store = Store::for_writing(file);
      append(store, records);
      std::raise(SIGKILL);
    };
    EXPECT_EXIT(doomed(), testing::KilledBySignal(SIGKILL), "");
  }

  void execute(const char* statement) const {
    fs::create_directories(file.parent_path());
    sqlite3* sql = nullptr;
    sqlite3_open(file.c_str(), &sql);
    EXPECT_EQ(sqlite3_exec(sql, statement, nullptr, nullptr, nullptr), SQLITE_OK);
    sqlite3_close(sql);
  }

  void expect_refused_and_untouched(const std::string& words) const {
    const std::string before = *read_file(file, 1);
    EXPECT_THAT([&] { Store::for_writing(file); },
                testing::ThrowsMessage<std::runtime_error>(AllOf(HasSubstr(words), HasSubstr(file.string()))));
    EXPECT_THAT([&] { Store::for_reading(file); },
                testing::ThrowsMessage<std::runtime_error>(AllOf(HasSubstr(words), HasSubstr(file.string()))));
    EXPECT_EQ(*read_file(file, 1), before);
  }

  void expect_read_without_write_access(const std::vector<Record>& expected) const {
    fs::permissions(folder.path(), fs::perms{0755});
    for (const auto& entry : fs::directory_iterator{file.parent_path()}) fs::permissions(entry, fs::perms{0444});
    fs::permissions(file.parent_path(), fs::perms{0555});
    const auto reader = [&] {
      constexpr uid_t nobody = 65534;
      if (getuid() == 0 && setuid(nobody) != 0) _exit(2);  // Permissions do not bind root.
      _exit(records_in(Store::for_reading(file)) == expected ? 0 : 1);
    };
    EXPECT_EXIT(reader(), testing::ExitedWithCode(0), "");
    fs::permissions(file.parent_path(), fs::perms{0755});
  }

  TemporaryFolder folder;
  fs::path file = folder.path() / "100% Zoë's #1?" / "study.db";
};

TEST_F(StoreTest, ReadsBackEveryFieldAfterReopening) {
  const Record full{.sequence = 1,
                    .time = Time{1'900'000'000'123ms},
                    .participant = 4,
                    .team = 2,
                    .writer = 7,
                    .number = 4'000'000'000,
                    .kind = "chat",
                    .details = R"({"text":"你好'); DROP TABLE events"})"};
  write({full});
  write({record(2), record(3)});
  EXPECT_THAT(records_in(Store::for_reading(file)), ElementsAre(full, record(2), record(3)));
}

TEST_F(StoreTest, RemembersTheTimeOfTheLatestAppendEvenOfNothing) {
  Store store = Store::in_memory();
  EXPECT_EQ(store.last_alive(), std::nullopt);
  append(store, {record(1)});
  store.append({}, Time{2h});
  EXPECT_EQ(store.last_alive(), Time{2h});
  store.append(std::array{Record{.time = Time{3h}, .writer = 1, .number = 1, .kind = "chat"}}, Time{3h});
  EXPECT_EQ(store.last_alive(), Time{3h});
  store.rewrite({.added = {{.time = Time{4h}, .kind = "erased"}}});
  EXPECT_EQ(store.last_alive(), Time{3h}) << "that was not the server's doing";
  store.append({}, Time{5h});
  EXPECT_EQ(store.last_alive(), Time{5h});
}

TEST_F(StoreTest, ReadsATeamsRecordsAsTheLogGrowsAndIsRewritten) {
  Store store = Store::for_writing(file);
  const auto add = [&](std::initializer_list<std::uint32_t> teams) {
    for (const std::uint32_t team : teams) append(store, {{.team = team, .kind = "chat", .details = "{}"}});
  };
  const auto sequences = [&](const Excerpt& excerpt) {
    std::vector<std::int64_t> found;
    store.read([&](const Record& one) { found.push_back(one.sequence); }, excerpt);
    return found;
  };
  add({1, 2, 0, 1, 1});
  EXPECT_THAT(sequences({.team = 1}), ElementsAre(1, 4, 5));
  EXPECT_THAT(sequences({.team = 1, .after = 1, .limit = 1}), ElementsAre(4));
  EXPECT_THAT(sequences({.team = 3}), ElementsAre());
  append(store, {{.team = 2, .kind = "tag", .details = "{}"}});
  EXPECT_THAT(sequences({.team = 2}), ElementsAre(2, 6));
  EXPECT_THAT(sequences({.team = 2, .without_kinds = {"chat"}}), ElementsAre(6));
  store.rewrite({.removed = {6}});
  add({1});
  EXPECT_THAT(sequences({.team = 1}), ElementsAre(1, 4, 5, 6));
  EXPECT_THAT(sequences({.team = 2}), ElementsAre(2));
}

TEST_F(StoreTest, RefusesASecondWriterUntilTheFirstHasClosed) {
  {
    const Store first = Store::for_writing(file);
    EXPECT_THAT([&] { Store::for_writing(file); }, refuses("already running"));
  }
  EXPECT_NO_THROW(Store::for_writing(file));
}

TEST_F(StoreTest, AKilledWriterLosesNothingAndLeavesNoLock) {
  write_and_be_killed({record(1)});
  EXPECT_THAT(records_in(Store::for_reading(file)), ElementsAre(record(1)));
  write({record(2)});
  EXPECT_THAT(records_in(Store::for_reading(file)), ElementsAre(record(1), record(2)));
}

TEST_F(StoreTest, AReaderKeepsItsSnapshotWhileTheWriterCarriesOn) {
  Store writer = Store::for_writing(file);
  append(writer, {record(1)});
  const Store reader = Store::for_reading(file);
  append(writer, {record(2)});
  EXPECT_THAT(records_in(reader), ElementsAre(record(1)));
  EXPECT_THAT(records_in(Store::for_reading(file)), ElementsAre(record(1), record(2)));
}

TEST_F(StoreTest, ReadsInAReadOnlyFolder) {
  write({record(1)});
  expect_read_without_write_access({record(1)});
}

TEST_F(StoreTest, ReadsInAReadOnlyFolderAfterAKill) {
  write_and_be_killed({record(1)});
  expect_read_without_write_access({record(1)});
}

TEST_F(StoreTest, OnAFullDiskStoresNoneOfTheBatchAndThenRecovers) {
  Store store = Store::for_writing(file);
  append(store, {record(1)});
  {
    const FullDisk full{100'000};
    EXPECT_THAT([&] { append(store, {record(2), record(3, std::string(200'000, ' '))}); }, fails("free disk space"));
    EXPECT_FALSE(store.has_room());
  }
  EXPECT_TRUE(store.has_room());
  EXPECT_TRUE(store.has_room()) << "asking leaves nothing behind";
  append(store, {record(2, "[]")});
  EXPECT_THAT(records_in(store), ElementsAre(record(1), record(2, "[]")));
}

TEST_F(StoreTest, ReadingAMissingDatabaseSaysSoAndCreatesNothing) {
  EXPECT_THAT([&] { Store::for_reading(file); }, refuses("no data yet"));
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST_F(StoreTest, RefusesANewerDatabase) {
  write({record(1)});
  execute("PRAGMA user_version = 999");
  expect_refused_and_untouched("newer Tandem");
}

TEST_F(StoreTest, RefusesAnotherProgramsDatabase) {
  execute("CREATE TABLE events (title)");
  expect_refused_and_untouched("another program's");
}

TEST_F(StoreTest, RefusesAFileThatIsNoDatabase) {
  write_file(file, "participant,team\n1,1\n");
  expect_refused_and_untouched("not a Tandem database");
}

TEST_F(StoreTest, RefusesATruncatedDatabase) {
  write({record(1, std::string(100'000, ' '))});
  fs::resize_file(file, 50'000);
  expect_refused_and_untouched("damaged");
}

TEST_F(StoreTest, RefusesAnEmptiedDatabaseAndKeepsItsWriteAheadLog) {
  write_and_be_killed({record(1)});
  fs::resize_file(file, 0);
  expect_refused_and_untouched("emptied");
  EXPECT_FALSE(fs::is_empty(file.string() + "-wal"));
}

TEST_F(StoreTest, RefusesToStartAfreshBesideTheRemainsOfADatabase) {
  write({record(1)});
  fs::remove(file);
  EXPECT_THAT([&] { Store::for_writing(file); }, AllOf(fails("it is missing"), fails("To restore a backup")));
  EXPECT_FALSE(fs::exists(file));
}

TEST_F(StoreTest, RefusesADatabaseWhoseOnlyWriteAheadLogIsLost) {
  write_and_be_killed({record(1)});
  for (const char* suffix : {"-wal", "-shm", ".lock"}) fs::remove(file.string() + suffix);
  expect_refused_and_untouched("study.db-wal");
}

TEST_F(StoreTest, RefusesADatabaseThatHasLostItsEndUntilItsWriteAheadLogIsBack) {
  write({record(1)});
  write_and_be_killed({record(2), record(3)});
  fs::rename(file.string() + "-wal", folder.path() / "kept");
  EXPECT_THAT([&] { Store::for_writing(file); }, fails("lost its last 2 of 3 events"));
  EXPECT_TRUE(Store::for_reading(file).lost_end());
  fs::rename(folder.path() / "kept", file.string() + "-wal");
  EXPECT_THAT(records_in(Store::for_writing(file)), ElementsAre(record(1), record(2), record(3)));
}

TEST_F(StoreTest, ALogThatARewriteShortenedHasLostNothing) {
  write({record(1), record(2)});
  Store::for_writing(file).rewrite({.removed = {2}});
  EXPECT_THAT(records_in(Store::for_writing(file)), ElementsAre(record(1)));
}

TEST_F(StoreTest, RefusesABackupBesideAnotherDatabasesWriteAheadLog) {
  write({record(1)});
  Store::for_reading(file).copy_to(folder.path() / "backup.db");
  write_and_be_killed({record(2)});
  fs::rename(folder.path() / "backup.db", file);
  EXPECT_THAT([&] { Store::for_writing(file); }, fails("another database's"));
}

TEST_F(StoreTest, KnowsABackupOrALoneCopyAsRestoredUntilItIsAppendedTo) {
  write({record(1)});
  EXPECT_FALSE(Store::for_writing(file).restored());
  Store::for_reading(file).copy_to(folder.path() / "backup.db");
  fs::copy(file, folder.path() / "copy.db");
  for (const char* name : {"backup.db", "copy.db"}) {
    file = folder.path() / name;
    Store::for_writing(file).rewrite({.details = {{1, "[]"}}});
    Store::annotate(file, record(2));
    EXPECT_TRUE(Store::for_writing(file).restored()) << name;
    write({record(3)});
    EXPECT_FALSE(Store::for_writing(file).restored()) << name;
  }
}

TEST_F(StoreTest, AFailureToCreateTheDatabaseDoesNotPassForDamage) {
  {
    const FullDisk full{5000};
    EXPECT_THAT([&] { Store::for_writing(file); }, fails("free disk space"));
  }
  EXPECT_NO_THROW(write({record(1)}));
}

TEST_F(StoreTest, StoresNothingWhileAnyOfItsFilesIsAway) {
  Store store = Store::for_writing(file);
  append(store, {record(1)});
  const std::string name = file;
  for (const std::string& part : {file.parent_path().string(), name, name + "-wal", name + "-shm", name + ".lock"}) {
    SCOPED_TRACE(part);
    fs::rename(part, folder.path() / "away");
    EXPECT_THAT([&] { append(store, {record(2, "[]")}); }, fails("moved, deleted"));
    EXPECT_THAT([&] { store.collect(); }, fails("moved, deleted"));
    EXPECT_FALSE(store.has_room());
    fs::copy(folder.path() / "away", part);
    EXPECT_FALSE(store.has_room()) << "a copy is not what it writes to";
    fs::remove_all(part);
    fs::rename(folder.path() / "away", part);
    EXPECT_TRUE(store.has_room());
  }
  append(store, {record(2)});
  EXPECT_THAT(records_in(store), ElementsAre(record(1), record(2)));
}

TEST_F(StoreTest, OnlyTheWriterStoresAnAnnotation) {
  Store store = Store::for_writing(file);
  append(store, {record(1)});
  const Record tag{.sequence = 2, .time = Time{9h}, .team = 3, .kind = "tag", .details = R"({"note": " a\nb "})"};
  auto tagging = std::async(std::launch::async, [&] { Store::annotate(file, tag); });
  while (!fs::exists(file.string() + ".inbox")) std::this_thread::yield();
  EXPECT_THAT(records_in(store), ElementsAre(record(1)));
  while (tagging.wait_for(1ms) == std::future_status::timeout) store.collect();
  tagging.get();
  EXPECT_THAT(records_in(store), ElementsAre(record(1), tag));
  EXPECT_EQ(store.last_alive(), Time{1h});
}

TEST(LocalDisk, IsRequiredOfTheDeepestMountThatAPathLeadsTo) {
  const TemporaryFolder folder;
  const fs::path root = fs::canonical(folder.path());
  const fs::path mounts = root / "mounts";
  write_file(mounts, "disk " + (root / "lab/scratch").string() + " ext4 rw 0 0\ndisk / ext4 rw 0 0\nfiler:/lab " +
                         (root / "lab").string() + " nfs4 rw 0 0\n");
  fs::create_directory(root / "lab");
  fs::create_directory_symlink(root / "lab", root / "link");
  for (const char* path : {"lab/data/study.db", "link/data/study.db"})
    EXPECT_THAT([&] { require_local_disk(root / path, mounts); }, refuses("network file system (nfs4)"));
  for (const char* path : {"lab/scratch/study.db", "laboratory/study.db"})
    EXPECT_NO_THROW(require_local_disk(root / path, mounts));
}

TEST(LocalDisk, AFolderSharedFromAContainersHostNeedsAVolumeForTheData) {
  const TemporaryFolder folder;
  const fs::path root = fs::canonical(folder.path());
  const std::string shared = "disk / overlay rw 0 0\nhost " + root.string() + " virtiofs rw 0 0\n";
  write_file(root / "mounts", shared);
  EXPECT_THAT([&] { require_local_disk(root / "data/study.db", root / "mounts"); },
              refuses("-v my-study-data:" + (root / "data").string()));
  write_file(root / "mounts", shared + "volume " + (root / "data").string() + " ext4 rw 0 0\n");
  EXPECT_NO_THROW(require_local_disk(root / "data/study.db", root / "mounts"));
}

}  // namespace
}  // namespace tandem
