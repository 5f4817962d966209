#pragma once

// A toy craft, which has what trees and scenes lack: a graph with no cycle, references to several kinds, a value that
// merges, a file of its own, and checks with no arena.

#include <string>

#include "tasks/craft.hpp"

namespace tandem {

namespace kind {
constexpr Kind recipe{'R'};
constexpr Kind ingredient{'I'};
constexpr Kind step{'S'};
constexpr Kind arrow{'A'};  ///< From a step to one that must come after it.
}  // namespace kind

const Craft& recipe_craft();

/// A step takes an ingredient, what another step has made, or nothing.
Writes add_step(const EntityId& id, std::string words, const EntityId& takes = {});
Writes add_arrow(const EntityId& id, const EntityId& from, const EntityId& to);
/// All of a step's tips are in one cell, under keys that no two writes share. An empty tip takes back the key's.
Writes set_tip(const EntityId& step, std::string key, std::string tip);

}  // namespace tandem
