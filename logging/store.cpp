#include "logging/store.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

#include <thread>

#include "logging/damage.hpp"
#include "logging/file_watch.hpp"
#include "logging/inbox.hpp"
#include "logging/schema.hpp"
#include "logging/team_index.hpp"
#include "logging/writer_lock.hpp"
#include "support/result.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

/// Another program holds a lock only for moments, as when it recovers the write-ahead log.
constexpr int busy_timeout_ms = 2000;

/// A server collects once a second.
constexpr std::chrono::seconds collection_patience{10};

Failure failure_for(const fs::path& file, const SQLite::Exception& error) {
  const auto with_fix = [&](std::string_view fix) {
    return Failure{fmt::format("{}: {}. {}", file.string(), error.what(), fix)};
  };
  switch (error.getErrorCode()) {
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT:
      return damaged(file, fmt::format("{}. It is damaged, or is not a Tandem database.", error.what()));
    case SQLITE_BUSY: return with_fix("Close the other program that is using it.");
    default: return with_fix("Check its permissions, those of its folder, and the free disk space.");
  }
}

/// Runs `work`, and turns SQLite's failures into Failures.
auto naming(const fs::path& file, const auto& work) {
  try {
    return work();
  } catch (const SQLite::Exception& error) {
    throw failure_for(file, error);
  }
}

/// 0 if the database is empty. Refuses one that this release must not touch.
int format_of(SQLite::Database& sql, const fs::path& file) {
  const auto number = [&](const char* query) { return sql.execAndGet(query).getInt(); };
  if (number("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (number("PRAGMA application_id") != application_id) {
    throw Refusal{fmt::format("{}: this is another program's database, not Tandem's. Move it aside.", file.string())};
  }
  const int format = number("PRAGMA user_version");
  if (format > latest_format) {
    throw Refusal{
        fmt::format("{}: a newer Tandem wrote this database (format {}; this one reads up to {}). "
                    "Update Tandem.",
                    file.string(), format, latest_format)};
  }
  return format;
}

void mark_as_latest(SQLite::Database& sql) {
  sql.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, latest_format));
}

void create_tables(SQLite::Database& sql) {
  SQLite::Transaction transaction{sql};
  sql.exec(log_tables);
  mark_as_latest(sql);
  transaction.commit();
}

bool uses_wal(SQLite::Database& sql) { return sql.execAndGet("PRAGMA journal_mode").getString() == "wal"; }

SQLite::Database open_to_write(const fs::path& file) {
  return {fs::absolute(file).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX,
          busy_timeout_ms};
}

/// The tables begin in the write-ahead log, so a database that has none is one that has lost it. A failure must
/// therefore leave no file.
SQLite::Database create_database(const fs::path& file) try {
  SQLite::Database sql = open_to_write(file);
  sql.exec("PRAGMA journal_mode = WAL");
  create_tables(sql);
  return sql;
} catch (const SQLite::Exception&) {
  std::error_code ignored;
  for (const char* suffix : {"", "-wal", "-shm"}) fs::remove(file.string() + suffix, ignored);
  throw;
}

/// Otherwise closing the database folds the write-ahead log into it, and deletes whatever of that was unreadable.
void leave_files_on_close(const SQLite::Database& sql, bool leave) {
  sqlite3_db_config(sql.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leave ? 1 : 0, nullptr);
}

/// SQLite reads a WAL database through files that it makes beside it. Where it cannot make them, and they are not
/// there already, there is no writer, and the database can be read as one that never changes.
std::string reading_uri(const fs::path& file) {
  const fs::path path = fs::canonical(file);
  const bool frozen = access(path.parent_path().c_str(), W_OK) != 0 && !fs::exists(path.string() + "-wal");
  std::string uri = "file:";
  for (const char byte : path.string())
    uri += byte == '/' ? "/" : fmt::format("%{:02x}", static_cast<std::uint8_t>(byte));
  return uri + (frozen ? "?immutable=1" : "");
}

std::int64_t milliseconds_of(Time time) { return time.time_since_epoch().count(); }
Time time_in(const SQLite::Column& column) { return Time{Duration{column.getInt64()}}; }

/// Runs a prepared statement, however its last run ended.
void run(SQLite::Statement& statement, const auto&... values) {
  statement.tryReset();
  SQLite::bind(statement, values...);
  statement.exec();
}

SQLite::Statement inserting_into(const SQLite::Database& sql) {
  return {sql,
          "INSERT INTO events (time_ms, participant, team, writer, number, kind, details, client_ms, offset_ms) "
          "VALUES (?, nullif(?, 0), nullif(?, 0), nullif(?, 0), nullif(?, 0), ?, ?, ?, ?)"};
}

void insert_records(SQLite::Statement& insert, std::span<const Record> records) {
  for (const Record& record : records) {
    insert.tryReset();
    insert.clearBindings();
    SQLite::bind(insert, milliseconds_of(record.time), record.participant, record.team, record.writer, record.number);
    insert.bindNoCopy(6, record.kind);
    insert.bindNoCopy(7, record.details);
    if (record.client_time) {
      insert.bind(8, milliseconds_of(*record.client_time));
      insert.bind(9, std::int64_t{record.client_offset.count()});
    }
    insert.exec();
  }
}

constexpr auto record_columns =
    "sequence, time_ms, participant, team, writer, number, client_ms, offset_ms, kind, details";

void read_record(const SQLite::Statement& row, Record& record) {
  record.sequence = row.getColumn(0).getInt64();
  record.time = time_in(row.getColumn(1));
  record.participant = row.getColumn(2).getUInt();
  record.team = row.getColumn(3).getUInt();
  record.writer = row.getColumn(4).getUInt();
  record.number = row.getColumn(5).getUInt();
  record.client_time = row.isColumnNull(6) ? std::nullopt : std::optional{time_in(row.getColumn(6))};
  record.client_offset = Duration{row.getColumn(7).getInt64()};
  record.kind = row.getColumn(8).getText();
  record.details = row.getColumn(9).getText();
}

/// Keeps the statements of a commit, because preparing each takes longer than running it.
class Appender {
 public:
  explicit Appender(SQLite::Database& sql) : sql_{sql} {}

  /// All or nothing. `alive` becomes the heartbeat.
  void append(std::span<const Record> records, std::optional<Time> alive) {
    run(begin_);
    try {
      insert_records(insert_, records);
      last_sequence_ = sql_.getLastInsertRowid();
      if (alive) sql_.exec(fmt::format("REPLACE INTO heartbeat VALUES (1, {})", milliseconds_of(*alive)));
      run(commit_);
    } catch (...) {
      sql_.tryExec("ROLLBACK");
      throw;
    }
  }

  /// Of the latest append, if that had any records.
  std::int64_t last_sequence() const { return last_sequence_; }

 private:
  std::int64_t last_sequence_ = 0;
  SQLite::Database& sql_;
  SQLite::Statement begin_{sql_, "BEGIN"};
  SQLite::Statement insert_ = inserting_into(sql_);
  SQLite::Statement commit_{sql_, "COMMIT"};
};

void update_details(SQLite::Database& sql, const std::map<std::int64_t, std::string>& details) {
  SQLite::Statement update{sql, "UPDATE events SET details = ? WHERE sequence = ?"};
  for (const auto& [sequence, text] : details) run(update, text, sequence);
}

void delete_copy(const fs::path& copy) {
  std::error_code error;
  fs::remove_all(copy, error);
  if (error) throw Failure{fmt::format("{}: {}. Delete that copy, and try again.", copy.string(), error.message())};
}

Refusal no_data_in(const fs::path& file) {
  return Refusal{
      fmt::format("{}: there is no data yet. Collect some with `tandem serve`. For the simulated data of "
                  "`tandem pilot`, add --pilot.",
                  file.string())};
}

}  // namespace

struct Store::Database {
  fs::path file;
  std::unique_ptr<WriterLock> lock;  ///< Before `sql`, so that it is held until the database has closed.
  SQLite::Database sql;
  std::optional<Appender> appender;
  TeamIndex teams;
  std::int64_t noted_length = 0;  ///< As it was before the database was opened.
  /// A backup has no write-ahead log, and gets one only after its first append. So it stays known as a backup, whatever
  /// else opens it, until a server has logged that it was restored.
  bool restored = false;
  FileWatch watch;

  void watch_files() {
    watch = {};
    watch.add(file, 1);
    for (const char* suffix : {"-wal", "-shm", ".lock"}) watch.add(file.string() + suffix);
  }

  void require_in_place() const {
    const std::optional<fs::path> gone = watch.displaced();
    if (!gone) return;
    throw Failure{
        fmt::format("{}: it has been moved, deleted or overwritten. If it was moved, move it back, and the study "
                    "carries on. Otherwise stop the server, restore a backup if the database is gone, and serve again.",
                    gone->string())};
  }

  /// Looks before, to leave moved files as they were, and after, so that nothing that went to deleted ones counts.
  void append(std::span<const Record> records, std::optional<Time> alive) {
    require_in_place();
    if (!appender) appender.emplace(sql);
    appender->append(records, alive);
    require_in_place();
  }
};

Store::Store(std::unique_ptr<Database> database) : database_{std::move(database)} {}
Store::Store(Store&&) noexcept = default;
Store& Store::operator=(Store&&) noexcept = default;
Store::~Store() = default;

Store Store::for_writing(const fs::path& file) {
  return naming(file, [&] {
    std::error_code ignored;
    const bool copied_alone = fs::exists(file, ignored) && !fs::exists(file.string() + ".lock", ignored);
    auto lock = std::make_unique<WriterLock>(file);
    require_matching_files(file);
    SQLite::Database sql = fs::exists(file) ? open_to_write(file) : create_database(file);
    leave_files_on_close(sql, fs::exists(file.string() + "-wal"));
    if (format_of(sql, file) == 0) throw emptied(file);
    Store store{std::make_unique<Database>(Database{
        .file = file, .lock = std::move(lock), .sql = std::move(sql), .noted_length = WriterLock::noted_length(file)})};
    if (const auto loss = store.lost_end()) throw Failure{*loss};

    Database& opened = *store.database_;
    leave_files_on_close(opened.sql, false);
    opened.sql.exec("PRAGMA synchronous = FULL; PRAGMA cache_size = 100");  // A commit touches only the last pages.

    if (copied_alone) opened.sql.exec("PRAGMA journal_mode = DELETE");  // It is a backup like any other.
    opened.restored = !uses_wal(opened.sql);
    opened.watch_files();
    return store;
  });
}

Store Store::for_reading(const fs::path& file) {
  if (!fs::exists(file)) throw no_data_in(file);
  // SQLite would delete the write-ahead log of an empty file, and with it what may be left of the events.
  if (fs::is_empty(file)) throw emptied(file);
  return naming(file, [&] {
    const std::int64_t noted_length = WriterLock::noted_length(file);
    SQLite::Database sql{reading_uri(file), SQLite::OPEN_READONLY | SQLite::OPEN_URI | SQLite::OPEN_NOMUTEX,
                         busy_timeout_ms};
    sql.exec("BEGIN");  // The snapshot is taken by the first query.
    if (format_of(sql, file) == 0) throw emptied(file);
    return Store{
        std::make_unique<Database>(Database{.file = file, .sql = std::move(sql), .noted_length = noted_length})};
  });
}

Store Store::in_memory() {
  SQLite::Database sql{":memory:", SQLite::OPEN_READWRITE};
  create_tables(sql);
  return Store{std::make_unique<Database>(Database{":memory:", nullptr, std::move(sql)})};
}

void Store::annotate(const fs::path& file, const Record& record) {
  const fs::path posted = post_to_inbox(file, record);
  const auto deadline = std::chrono::steady_clock::now() + collection_patience;
  try {
    while (fs::exists(posted)) {
      if (std::chrono::steady_clock::now() > deadline) {
        throw Failure{fmt::format("{}: the Tandem that is writing it does not answer. See what it says, and try again.",
                                  file.string())};
      }
      WriterLock::is_held(file) ? std::this_thread::sleep_for(Duration{20}) : for_writing(file).collect();
    }
  } catch (...) {
    fs::remove(posted);
    throw;
  }
}

void Store::append(std::span<const Record> records, Time now) {
  Database& database = *database_;
  naming(database.file, [&] {
    // An answered request shows that the writer was alive, which saves most commits a page.
    const bool answers = !records.empty() && records.back().writer != 0;
    database.append(records, answers ? std::nullopt : std::optional{now});
    if (database.restored) {
      database.sql.exec("PRAGMA journal_mode = WAL; SELECT count(*) FROM heartbeat");  // Reading makes its files.
      database.restored = false;
      database.watch_files();
    }
    if (database.lock && !records.empty()) database.lock->note_length(database.appender->last_sequence());
  });
}

void Store::collect() {
  if (!database_->lock) return;
  database_->require_in_place();
  naming(database_->file, [&] {
    empty_inbox(database_->file, [&](std::span<const Record> records) { database_->append(records, std::nullopt); });
  });
}

bool Store::restored() const { return database_->restored; }

std::optional<Failure> Store::lost_end() const {
  const std::int64_t length = last_sequence();
  if (length >= database_->noted_length || !uses_wal(database_->sql)) return std::nullopt;
  return damaged(file(),
                 fmt::format("it has lost its last {} of {} events. It is an older copy, or the file {}-wal "
                             "is missing or damaged. If you have that file, put it back. Otherwise `tandem "
                             "backup` makes a backup of what is left.",
                             database_->noted_length - length, database_->noted_length, file().filename().string()));
}

void Store::check_pages() const {
  naming(file(), [&] {
    const std::string verdict = database_->sql.execAndGet("PRAGMA integrity_check(1)").getString();
    if (verdict != "ok") throw SQLite::Exception{verdict.substr(verdict.rfind('\n') + 1), SQLITE_CORRUPT};
  });
}

const fs::path& Store::file() const { return database_->file; }

fs::path Store::cache_folder() const { return database_->lock ? file().string() + ".cache" : ""; }

bool Store::has_room() {
  if (database_->watch.displaced()) return false;
  try {
    const SQLite::Transaction never_committed{database_->sql};
    database_->sql.exec("CREATE TABLE room AS SELECT zeroblob(1000000)");
    return sqlite3_db_cacheflush(database_->sql.getHandle()) == SQLITE_OK;
  } catch (const SQLite::Exception&) {
    return false;
  }
}

void Store::copy_to(const fs::path& file) const {
  naming(file, [&] {
    SQLite::Database copy{fs::absolute(file).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
    if (const int result = SQLite::Backup{copy, database_->sql}.executeStep(); result != SQLITE_DONE) {
      throw SQLite::Exception{sqlite3_errstr(result), result};
    }
    copy.exec("PRAGMA journal_mode = DELETE");
  });
}

bool Store::outdated() const {
  return naming(file(), [&] { return format_of(database_->sql, file()) < latest_format; });
}

fs::path Store::copy_before_upgrade() const { return fs::path{file()}.replace_extension(".format-1.db"); }

void Store::upgrade(const std::map<std::int64_t, std::string>& details) {
  const fs::path copy = copy_before_upgrade();
  delete_copy(copy);  // From an upgrade that was cut short.
  copy_to(copy);
  naming(file(), [&] {
    SQLite::Transaction transaction{database_->sql};
    update_details(database_->sql, details);
    mark_as_latest(database_->sql);
    transaction.commit();
  });
}

void Store::rewrite(const Rewrite& changes) {
  naming(database_->file, [&] {
    SQLite::Database& sql = database_->sql;
    database_->require_in_place();
    delete_copy(copy_before_upgrade());
    if (database_->lock) delete_copy(cache_folder());
    database_->teams = {};
    database_->noted_length = 0;  // The log may get shorter.
    if (database_->lock) database_->lock->note_length(0);
    sql.exec("PRAGMA secure_delete = ON");
    {
      SQLite::Transaction transaction{sql};
      // First, so that no new record takes the sequence of one that is removed.
      SQLite::Statement insert = inserting_into(sql);
      insert_records(insert, changes.added);
      SQLite::Statement remove{sql, "DELETE FROM events WHERE sequence = ?"};
      for (const std::int64_t sequence : changes.removed) run(remove, sequence);
      update_details(sql, changes.details);
      transaction.commit();
    }
    sql.exec("VACUUM");
    if (sql.execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0) {
      throw Failure{
          fmt::format("{}: another program is reading it, so the old pages could not be cleared. Close that program, "
                      "and run this again.",
                      database_->file.string())};
    }
  });
}

void Store::read(const std::function<void(const Record&)>& visit, const Excerpt& excerpt) const {
  naming(database_->file, [&] {
    const std::vector<char> blanks(excerpt.without_kinds.size(), '?');
    SQLite::Statement row{
        database_->sql,
        fmt::format("SELECT {} FROM events WHERE sequence {} ? AND (kind NOT IN ({}) {}) {} ORDER BY sequence",
                    record_columns, excerpt.team ? "=" : ">", fmt::join(blanks, ", "),
                    excerpt.with_all_numbered ? "OR writer NOT NULL" : "", excerpt.kind ? "AND kind = :kind" : "")};
    for (int index = 1; const std::string& kind : excerpt.without_kinds) row.bind(++index, kind);
    if (excerpt.kind) row.bind(":kind", *excerpt.kind);
    // A team's records are sought one by one, and the whole log's are read in one run.
    const auto starts = excerpt.team ? database_->teams.sequences(database_->sql, *excerpt.team, excerpt.after)
                                     : std::span{&excerpt.after, 1};
    std::size_t left = excerpt.limit.value_or(SIZE_MAX);
    Record record;
    for (const std::int64_t start : starts) {
      row.reset();
      for (row.bind(1, start); left > 0 && row.executeStep(); --left) {
        read_record(row, record);
        visit(record);
      }
      if (left == 0) return;
    }
  });
}

std::int64_t Store::last_sequence() const {
  return naming(database_->file,
                [&] { return database_->sql.execAndGet("SELECT max(sequence) FROM events").getInt64(); });
}

std::optional<Time> Store::last_alive() const {
  return naming(database_->file, [&] {
    SQLite::Statement row{database_->sql, R"(
      SELECT time_ms FROM heartbeat
      UNION ALL SELECT * FROM (SELECT time_ms FROM events WHERE writer NOT NULL OR time_ms <= (SELECT time_ms FROM heartbeat)
                     ORDER BY sequence DESC LIMIT 1)
      ORDER BY time_ms DESC)"};
    return row.executeStep() ? std::optional{time_in(row.getColumn(0))} : std::nullopt;
  });
}

}  // namespace tandem
