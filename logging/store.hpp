#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "support/clock.hpp"
#include "support/failure.hpp"
#include "support/result.hpp"

namespace tandem {

/// One row of the log. Numbers that do not apply are 0 here and NULL in the database.
struct Record {
  std::int64_t sequence = 0;  ///< Given by the store, from 1.
  Time time;
  std::uint32_t participant = 0;
  std::uint32_t team = 0;
  std::uint32_t writer = 0;  ///< With `number`, the client's request that caused the event.
  std::uint32_t number = 0;
  std::optional<Time> client_time;  ///< By the clock of the client that caused it.
  Duration client_offset{};         ///< The server's clock less that one.
  std::string kind;
  std::string details;  ///< A JSON object.
  bool operator==(const Record&) const = default;
};

/// Which records to read.
struct Excerpt {
  std::optional<std::uint32_t> team;  ///< Found through an index.
  std::optional<std::string> kind;
  std::vector<std::string> without_kinds;
  bool with_all_numbered = false;  ///< Also those of these kinds that have a writer and a number.
  std::int64_t after = 0;          ///< A sequence number.
  std::optional<std::size_t> limit;
};

struct Rewrite {
  std::vector<std::int64_t> removed;
  std::map<std::int64_t, std::string> details;  ///< The new ones, by sequence.
  std::vector<Record> added;
};

/// The log of one study, in SQLite. A file that is not one to open is a Refusal, and all else that goes wrong a
/// Failure.
class Store {
 public:
  /// Creates the database if there is none, and refuses one that another process is writing, or that has lost
  /// events.
  static Store for_writing(const std::filesystem::path& file);
  /// Changes nothing, disturbs no writer, and reads one snapshot for as long as it is open.
  static Store for_reading(const std::filesystem::path& file);
  static Store in_memory();

  /// Adds one record that is no participant's, which must change no state. If another process is the writer, this waits
  /// for that one's `collect` to add it.
  static void annotate(const std::filesystem::path& file, const Record& record);

  Store(Store&&) noexcept;
  Store& operator=(Store&&) noexcept;
  ~Store();

  /// Stores all the records or none, and returns once they are on disk. Unless the last is of a client's request,
  /// whose time says as much, it also notes that the writer was alive at `now`.
  void append(std::span<const Record> records, Time now);

  /// Stores what other processes have asked to `annotate`. Like `append`, it throws if the database's files are no
  /// longer where they were opened. Call it about once a second.
  void collect();

  /// Whether this is a backup, or a copy without the files that were beside it, to which nothing has been appended yet.
  bool restored() const;

  /// Says so if the log ends earlier than it did when it was last written, as when its write-ahead log is lost.
  std::optional<Failure> lost_end() const;

  /// Throws if any page is not as SQLite wrote it. It reads the whole file.
  void check_pages() const;

  const std::filesystem::path& file() const;
  /// Where the writer may keep what it has worked out from the log. `rewrite` deletes it. Empty for any other store.
  std::filesystem::path cache_folder() const;

  /// Whether it is in the format of an earlier release. It can be read and written all the same.
  bool outdated() const;

  /// Copies the database to `copy_before_upgrade`. Then it gives records these details, by sequence, and takes the
  /// latest format, in one step.
  void upgrade(const std::map<std::int64_t, std::string>& details);
  std::filesystem::path copy_before_upgrade() const;

  /// Makes all these changes or none, and leaves no trace of what was there in the file or its write-ahead log. So it
  /// also deletes the copy from before an upgrade.
  void rewrite(const Rewrite& changes);

  /// Whether the files are in place, and the disk takes far more than a usual commit. Changes nothing.
  bool has_room();

  /// Writes what this store reads into a new database that is a single file, and returns once that is on disk.
  void copy_to(const std::filesystem::path& file) const;

  /// Visits the records in order.
  void read(const std::function<void(const Record&)>& visit, const Excerpt& excerpt = {}) const;

  /// 0 for an empty log.
  std::int64_t last_sequence() const;

  /// When the writer last appended, from which a restarted server knows how long it was down.
  std::optional<Time> last_alive() const;

 private:
  struct Database;
  explicit Store(std::unique_ptr<Database> database);
  std::unique_ptr<Database> database_;
};

}  // namespace tandem
