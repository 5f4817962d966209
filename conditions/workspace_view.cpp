#include "conditions/workspace_view.hpp"

#include <fmt/format.h>

#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {

std::string author_name(Author author, Author viewer, std::size_t team_size) {
  if (author == viewer) return "You";
  if (author == nobody) return "Tandem";
  return team_size > 2 ? fmt::format("Partner {}", author) : "Partner";
}

Refusal locked(const Lock& lock, const Document& document, Author viewer, std::size_t team_size) {
  const std::string& more = find_kind(lock.node)->locked_with;
  return Refusal{fmt::format("{} has locked {}{}. Ask them to unlock it.", author_name(lock.holder, viewer, team_size),
                             label(document, lock.node), more.empty() ? "" : " and " + more)};
}

}  // namespace tandem
