#include "logging/team_index.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>

namespace tandem {

std::span<const std::int64_t> TeamIndex::sequences(const SQLite::Database& sql, std::uint32_t team,
                                                   std::int64_t after) {
  SQLite::Statement row{sql, "SELECT sequence, team FROM events WHERE sequence > ? ORDER BY sequence"};
  row.bind(1, last_);
  while (row.executeStep()) {
    last_ = row.getColumn(0).getInt64();
    by_team_[row.getColumn(1).getUInt()].push_back(last_);
  }
  const std::vector<std::int64_t>& all = by_team_[team];
  return {std::ranges::upper_bound(all, after), all.end()};
}

}  // namespace tandem
