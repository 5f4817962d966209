#include "harness/client/team/news.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdint>
#include <map>
#include <ranges>
#include <utility>
#include <vector>

#include "conditions/pull.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

constexpr std::size_t most_named = 4;

std::string with_and(const std::vector<std::string>& names) {
  if (names.size() == 1) return names.front();
  return tr("{} and {}", fmt::to_string(fmt::join(names.begin(), names.end() - 1, ", ")), names.back());
}

std::string pull_in_words(const Editor& editor, const Document& theirs, const Writes& writes) {
  enum class Deed : std::uint8_t { added, changed };
  std::map<std::pair<Author, Deed>, std::set<EntityId>> deeds;
  for (const Write& write : writes) {
    const bool is_new = editor.head().find(write.entity) == nullptr;
    if (is_new && write.field != field::deleted) continue;
    deeds[{write.stamp.value_or(Stamp{}).author, is_new ? Deed::added : Deed::changed}].insert(write.entity);
  }
  std::vector<std::string> lines;
  lines.reserve(deeds.size());
  for (const auto& [deed, ids] : deeds) {
    const std::string author = editor.name_of(deed.first);
    const std::string titles = titles_of(theirs, ids);
    // Translators: Who, which may be "You", and then one name or several.
    lines.push_back(deed.second == Deed::added ? tr("{} added {}.", author, titles)
                                               : tr("{} changed {}.", author, titles));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

std::string titles_of(const Document& document, const std::set<EntityId>& ids) {
  std::vector<std::string> names;
  for (const EntityId& id : ids) {
    if (names.size() == most_named) break;
    names.push_back(excerpt(title(document, id)));
  }
  if (ids.size() > most_named)
    return tr("{} and {} more", fmt::to_string(fmt::join(names, ", ")), ids.size() - most_named);
  return with_and(names);
}

std::string counted_rows(const std::set<RowId>& rows) {
  struct Tally {
    const EntityKind* kind = nullptr;  ///< Null for settings.
    std::size_t count = 0;
  };
  std::map<std::string, Tally> by_noun;
  for (const RowId& row : rows) {
    const EntityKind* kind = row.field.empty() ? find_kind(row.entity) : nullptr;
    ++by_noun.try_emplace(kind != nullptr ? kind->noun : "setting", Tally{kind}).first->second.count;
  }
  std::vector<std::string> parts;
  for (const auto& [noun, tally] : by_noun) {
    const auto [kind, count] = tally;
    parts.push_back(kind != nullptr ? how_many(*kind, count) : count == 1 ? tr("1 setting") : tr("{} settings", count));
  }
  return with_and(parts);
}

std::string news_from(const Editor& editor, BranchId from) { return KeptNews{}.get(editor, from); }

const std::string& KeptNews::get(const Editor& editor, BranchId from) {
  const Document& mine = editor.head();
  const Document& theirs = *editor.desk.document(from);
  const std::vector<std::uint64_t> basis{editor.generation, editor.branch, editor.team_size};
  const bool afresh = std::exchange(basis_, basis) != basis;
  const Revisions before = std::exchange(seen_, {mine.revision(), theirs.revision()});
  if (!afresh && before == seen_) return news_;
  if (!afresh) waiting_.merge(changed_since(before, mine, theirs));
  const Writes writes = afresh ? pull(mine, theirs) : pull(mine, theirs, waiting_);
  // What does not fit stays noted, for when there is room.
  std::erase_if(waiting_,
                [&](const EntityId& id) { return afresh || mine.find(id) != nullptr || !at_limit(mine, id); });
  for (const Write& write : writes) waiting_.insert(write.entity);
  return news_ = pull_in_words(editor, theirs, writes);
}

std::string news_of_restoring(const Editor& editor, std::size_t versions_known) {
  const std::vector<Version>& versions = editor.desk.own().at(editor.desk.home()).history.versions();
  for (std::size_t before = versions_known; before < versions.size(); ++before) {
    const Version& version = versions[before];
    if (version.cause != Cause::restore || version.stamp.author == editor.desk.seat()) continue;
    return editor.worded(translatable("{author} restored an earlier version of the {work}. What it was until then is "
                                      "version {version} in History."),
                         fmt::arg("author", editor.name_of(version.stamp.author)), fmt::arg("version", before));
  }
  return {};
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
