#pragma once

// What a pull would bring, and what one has brought.

#include <chrono>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "harness/client/editor/editor.hpp"
#include "harness/client/team/changes_since.hpp"

namespace tandem {

/// "Wait, Say and Seek", or the first few and how many more. There must be one.
std::string titles_of(const Document& document, const std::set<EntityId>& ids);

/// "3 nodes and 1 setting": a row about a field is a setting.
std::string counted_rows(const std::set<RowId>& rows);

/// A line for each author and deed: "Partner added Wait and Sequencer." Empty if a pull would bring nothing.
std::string news_from(const Editor& editor, BranchId from);

/// The same of one branch, at the cost of what has changed since it was last asked for.
class KeptNews {
 public:
  const std::string& get(const Editor& editor, BranchId from);

 private:
  std::vector<std::uint64_t> basis_;
  Revisions seen_;
  std::set<EntityId> waiting_;  ///< What a pull would write to.
  std::string news_;
};

/// What to tell me if a partner has restored the work that we share, in any version after these. Otherwise empty.
std::string news_of_restoring(const Editor& editor, std::size_t versions_known);

/// Long enough to be noticed by someone who was looking at another panel.
constexpr std::chrono::seconds arrival_time{8};

/// What the latest pull that I asked for wrote to, and what automatic pulls did within the `arrival_time`.
std::set<EntityId> arrivals(const History& history, Time now);

/// Whose work a version is. An automatic pull has no author, but what it copies does.
Author author_of(const Version& version);

}  // namespace tandem
