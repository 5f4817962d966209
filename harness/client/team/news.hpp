#pragma once

// What a pull would bring, and what one has brought.

#include <chrono>
#include <set>
#include <string>

#include "harness/client/editor/editor.hpp"

namespace tandem {

/// A line for each author and deed: "Partner added Wait and Sequencer." Empty if a pull would bring nothing.
std::string news_from(const Editor& editor, BranchId from);

/// Long enough to be noticed by someone who was looking at another panel.
constexpr std::chrono::seconds arrival_time{8};

/// What the latest pull that I asked for wrote to, and what automatic pulls did within the `arrival_time`.
std::set<EntityId> arrivals(const History& history, Time now);

/// Whose work a version is. An automatic pull has no author, but what it copies does.
Author author_of(const Version& version);

}  // namespace tandem
