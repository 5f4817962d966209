#pragma once

// Making one subtree of two that want the same place, as when partners each begin with a root.

#include <cstdint>
#include <string>
#include <vector>

#include "harness/client/team/prompts.hpp"

namespace tandem {

namespace intent {
/// Also tidies what it joins. `mine` has the place.
struct JoinSubtrees {
  enum class How : std::uint8_t { merge, under_mine, under_theirs, under_new, replace };

  static constexpr auto logged_as = "join";
  EntityId mine;
  EntityId theirs;
  How how = How::under_mine;
  std::string subject() const;
  Proposal operator()(const Editor& editor, IdSource& ids) const;
};
}  // namespace intent

/// Those that these two nodes have room for. There are always two.
std::vector<Way> ways_to_join_nodes(const Document& document, const EntityId& mine, const EntityId& theirs);

}  // namespace tandem
