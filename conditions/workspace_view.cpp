#include "conditions/workspace_view.hpp"

#include <fmt/format.h>

#include "tasks/tree/wording.hpp"

namespace tandem {

std::string author_name(Author author, Author viewer, std::size_t team_size) {
  if (author == viewer) return "You";
  if (author == nobody) return "Tandem";
  return team_size > 2 ? fmt::format("Partner {}", author) : "Partner";
}

Refusal locked(const Lock& lock, const Document& document, Author viewer, std::size_t team_size) {
  return Refusal{fmt::format("{} has locked {}{}. Ask them to unlock it.", author_name(lock.holder, viewer, team_size),
                             label(document, lock.node), lock.node.is(Kind::node) ? " and the nodes under it" : "")};
}

}  // namespace tandem
