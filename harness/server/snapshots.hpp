#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem {

/// What a running trial's transactions add up to, as far as one place in the log.
struct Snapshot {
  TeamId team = 0;
  std::size_t position = 0;
  std::int64_t through = 0;  ///< A sequence number.
  std::string bytes;
};

/// Keeps snapshots of busy rooms beside the database, so that a restart need not apply every edit again. They are only
/// a cache: one that is missing, torn, of another log or of another build of Tandem is passed by.
class Snapshots {
 public:
  explicit Snapshots(const Store& store) : store_{store} {}

  /// The sound ones, the earliest last.
  std::vector<Snapshot> read();
  /// Call with each new event, once it is applied.
  void hear(const Flow& flow, const Event& event);
  /// Writes one that is due, if any is. Call only while the log has all that the flow has.
  void write_one(const Flow& flow);
  /// Likewise, after reading the log: writes all that are due, and deletes those of trials that have ended.
  void catch_up(const Flow& flow);

 private:
  bool is_due(const Team& team) const;
  std::filesystem::path file_of(TeamId team) const { return store_.cache_folder() / std::to_string(team); }
  std::size_t seal(std::int64_t through, std::string_view bytes) const;
  void drop(TeamId team);

  struct Kept {
    std::size_t position = 0;
    std::size_t transactions = 0;
  };

  const Store& store_;
  std::map<TeamId, Kept> kept_;
  std::set<TeamId> due_;
};

}  // namespace tandem
