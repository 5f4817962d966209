#include "conditions/workspace_view.hpp"

#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {

std::string author_name(Author author, Author viewer, std::size_t team_size) {
  if (author == viewer) return tr("You");
  if (author == nobody) return "Tandem";
  return team_size > 2 ? tr("Partner {}", author) : tr("Partner");
}

Refusal locked(const Lock& lock, const Document& document, Author viewer, std::size_t team_size) {
  const std::string& more = find_kind(lock.node)->locked_with;
  const std::string holder = author_name(lock.holder, viewer, team_size);
  const std::string part = label(document, lock.node);
  return Refusal{more.empty() ? tr("{} has locked {}. Ask them to unlock it.", holder, part)
                              : tr("{} has locked {} and {}. Ask them to unlock it.", holder, part, tr(more))};
}

}  // namespace tandem
