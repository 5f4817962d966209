#include "harness/client/team/news.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <ranges>
#include <utility>
#include <vector>

#include "conditions/pull.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

constexpr std::size_t most_named = 4;

std::string listed(const Document& document, const std::set<EntityId>& ids) {
  std::vector<std::string> names;
  for (const EntityId& id : ids) {
    if (names.size() == most_named) break;
    names.push_back(excerpt(title(document, id)));
  }
  if (ids.size() > most_named) names.push_back(fmt::format("{} more", ids.size() - most_named));
  if (names.size() == 1) return names.front();
  return fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

}  // namespace

std::string news_from(const Editor& editor, BranchId from) {
  const Document& theirs = *editor.desk.document(from);
  const Writes writes = pull(editor.head(), theirs);
  std::map<std::pair<Author, std::string_view>, std::set<EntityId>> deeds;
  for (const Write& write : writes) {
    const bool is_new = editor.head().find(write.entity) == nullptr;
    if (is_new && write.field != field::deleted) continue;
    deeds[{write.stamp.value_or(Stamp{}).author, is_new ? "added" : "changed"}].insert(write.entity);
  }
  std::vector<std::string> lines;
  lines.reserve(deeds.size());
  for (const auto& [deed, ids] : deeds) {
    lines.push_back(fmt::format("{} {} {}.", editor.name_of(deed.first), deed.second, listed(theirs, ids)));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::set<EntityId> arrivals(const History& history, Time now) {
  std::set<EntityId> ids;
  bool asked_found = false;
  for (const Version& version : std::views::reverse(history.versions())) {
    if (version.cause != Cause::pull) continue;
    const bool automatic = version.stamp.author == nobody;
    if (automatic ? now - version.stamp.time >= arrival_time : std::exchange(asked_found, true)) continue;
    for (const Change& change : version.changes) ids.insert(change.entity);
  }
  return ids;
}

Author author_of(const Version& version) {
  if (version.stamp.author != nobody || version.changes.empty()) return version.stamp.author;
  return version.changes.front().after.stamp.author;
}

}  // namespace tandem
