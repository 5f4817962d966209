#include "harness/client/team/prompts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "conditions/locks.hpp"
#include "conditions/undone_arrivals.hpp"
#include "harness/client/team/news.hpp"
#include "support/translation.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

/// The entities in which these writes would replace or delete what a partner wrote.
std::set<EntityId> partners_work_in(const Editor& editor, const Writes& writes) {
  std::set<EntityId> ids;
  for (const Write& write : writes) {
    for (const auto& [name, cell] : *editor.head().find(write.entity)) {
      const bool lost = name == write.field || (write.field == field::deleted && write.value == Value{true});
      const bool theirs = cell.stamp.author != nobody && cell.stamp.author != editor.desk.seat();
      if (lost && theirs && !find_field(write.entity, name)->personal) ids.insert(write.entity);
    }
  }
  return ids;
}

bool place_is_taken(const Document& mine, const Document& theirs, const EntityId& part) {
  return mine.living(part) && theirs.living(part) && blocker(mine, part, theirs.parent(part)) == Blocker::full;
}

/// If they have already found another place for mine, the rows that do as they did.
std::optional<Way> way_they_took(const Editor& editor, BranchId from, const EntityId& part, const EntityId& holder) {
  if (!editor.desk.sharing().features.conflicts) return std::nullopt;
  const Document& mine = editor.head();
  const Document& theirs = *editor.desk.document(from);
  std::vector<EntityId> concerned = mine.children(holder);
  concerned.insert(concerned.end(), {holder, part});
  intent::Perform same{.from = from};
  for (const EntityId& id : concerned) {
    for (const Difference& row : differences(mine, theirs, id)) {
      if (row.id.field == field::place || (id == holder && row.id.type == DifferenceType::deleted))
        same.rows.push_back(row.id);
    }
  }
  if (!crowded_out(editor, same).empty()) return std::nullopt;
  const std::string name = excerpt(title(mine, holder));
  return Way{
      tr("Do as they did"),
      theirs.living(holder) ? tr("They have already moved {}.", name) : tr("They have already deleted {}.", name),
      {std::move(same)}};
}

}  // namespace

std::optional<Prompt> prompt_before(const Editor& editor, const intent::Sync& sync) {
  const Document* theirs = editor.desk.document(sync.from);
  if (theirs == nullptr) return std::nullopt;
  const UndoneArrivals undone = undone_arrivals(editor.history(), editor.head(), *theirs);
  if (undone.rows.empty()) return std::nullopt;
  const bool news = !news_from(editor, sync.from).empty();
  if (news && !undone.recent) return std::nullopt;

  std::set<EntityId> ids;
  for (const RowId& row : undone.rows) ids.insert(row.entity);
  const intent::Perform back{.from = sync.from, .rows = {undone.rows.begin(), undone.rows.end()}};
  // Translators: {} is a count, such as "2 nodes and 1 setting".
  Prompt prompt{.title = tr("Bring back {}?", counted_rows(undone.rows)),
                .words = tr("You brought in {} before, and then undid that.", titles_of(*theirs, ids)) +
                         (news ? "" : fmt::format(" {}", tr("Nothing else is new."))),
                .ways = {{tr("Bring back"), news ? tr("What is new comes too.") : "", {back}}}};
  if (news) {
    prompt.ways.front().intents.emplace_back(sync);
    prompt.ways.push_back({tr("Only what is new"), tr("What you undid stays out."), {sync}});
  }
  return prompt;
}

std::optional<Prompt> prompt_before(const Editor& editor, const intent::Restore& restore) {
  const Document& head = editor.head();
  const Writes writes = editor.history().restore(head, restore.version);
  const std::set<EntityId> ids = partners_work_in(editor, writes);
  if (ids.empty() || lock_against(editor.desk.workspace().locks, head, editor.desk.seat(), writes)) return std::nullopt;
  const bool shared = editor.desk.sharing().mode == Mode::live && editor.branch == editor.desk.home();
  const std::string titles = titles_of(head, ids);
  const std::string loss = editor.team_size > 2 ? tr("This also takes back your partners' later work on {}.", titles)
                                                : tr("This also takes back your partner's later work on {}.", titles);
  const std::string reach = editor.worded(shared ? translatable("The {work} changes for everyone, and they are told.")
                                                 : translatable("Only your own {work} changes."));
  return Prompt{.title = tr("Restore version {}?", restore.version),
                .words = loss + " " + reach,
                .ways = {{tr("Restore anyway"), tr("The later versions stay in History."), {restore}}}};
}

EntityId crowded_out(const Editor& editor, const intent::Perform& perform) {
  const Document* theirs = editor.desk.document(perform.from);
  if (theirs == nullptr) return {};
  const Writes writes = tandem::perform(editor.head(), *theirs, perform.rows);
  Document after = editor.head();
  apply(after, writes, {});
  const auto refused = std::ranges::find_if(writes, [&](const Write& write) {
    return write.field == field::place && place_is_taken(after, *theirs, write.entity);
  });
  return refused == writes.end() ? EntityId{} : refused->entity;
}

std::optional<Prompt> prompt_to_join(const Editor& editor, BranchId from, const EntityId& part, WaysToJoin ways) {
  const Document& mine = editor.head();
  const Document& theirs = *editor.desk.document(from);
  if (!place_is_taken(mine, theirs, part)) return std::nullopt;
  const EntityId& parent = theirs.parent(part);
  const EntityId holder = mine.children(parent).back();
  Prompt prompt{.title = find_kind(parent)->has_root
                             ? tr("You each have a root. How shall they be joined?")
                             : tr("{} has no room for both. How shall they be joined?", excerpt(title(mine, parent))),
                .words = tr("Yours is {}, and theirs is {}.", label(mine, holder), label(mine, part)) + " " +
                         editor.worded(translatable("Only your own {work} changes, and you can undo it."))};
  if (auto way = way_they_took(editor, from, part, holder)) prompt.ways.push_back(*std::move(way));
  if (editor.may_change(parent)) std::ranges::move(ways(mine, holder, part), std::back_inserter(prompt.ways));
  return prompt;
}

}  // namespace tandem
