#pragma once

// The log's side of a replay, for the server and for `tandem replay` alike.

#include <filesystem>
#include <optional>

#include "harness/protocol/recording.hpp"
#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem {

/// Reads a bounded stretch of one team's events. It has no tags but that coder's, and tells only the researcher the
/// conditions.
RecordingPart recording_part(const Flow& flow, const Store& store, TeamId team, Bookmark after, RaterId coder = 0);

std::optional<Refusal> why_not_tag(const Flow& flow, TeamId team, const event::Tagged& tag);

/// A study's database, whether or not it is being served. It throws a Refusal or a Failure.
class Archive {
 public:
  explicit Archive(std::filesystem::path database);

  RecordingPart part(TeamId team, Bookmark after) const;
  /// Returns once the tag is in the database. While that is being served, the server puts it there.
  void tag(TeamId team, const event::Tagged& tag, Time now) const;

 private:
  std::filesystem::path database_;
  Flow flow_;  ///< Without the edits.
};

}  // namespace tandem
