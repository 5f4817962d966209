#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace SQLite {  // NOLINT(readability-identifier-naming): the name is the library's.
class Database;
}

namespace tandem {

/// Where each team's records are in the log. It is made in memory, when first needed. An index in the file would have
/// every commit write a page for each team in it, which on a busy server is ten times what the records take.
class TeamIndex {
 public:
  /// In order, and until the next call. It first takes in whatever the log has gained.
  std::span<const std::int64_t> sequences(const SQLite::Database& sql, std::uint32_t team, std::int64_t after);

 private:
  std::map<std::uint32_t, std::vector<std::int64_t>> by_team_;
  std::int64_t last_ = 0;
};

}  // namespace tandem
