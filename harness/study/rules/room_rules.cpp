#include "harness/study/rules/room_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "conditions/pull.hpp"
#include "conditions/undone_arrivals.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {
namespace {

/// Each alternative is a whole document in every partner's memory.
constexpr std::size_t max_alternatives = 20;
/// A name must fit the selector.
constexpr std::size_t max_name_characters = 60;
constexpr auto name_rule = translatable("A name must have from 1 to {} characters.");

Refusal not_yours(const Workspace& workspace) {
  return Refusal{craft_of(workspace.branch(1).head()).worded(translatable("That {work} is not yours to change."))};
}
Refusal switched_off() { return Refusal{tr("That is not available in this task.")}; }
Refusal no_such_version() { return Refusal{tr("There is no such version.")}; }

/// `rule` is a message that takes the limit.
std::optional<Refusal> wrong_length(const char* rule, std::string_view text, std::size_t limit) {
  if (!text.empty() && character_count(text) <= limit) return std::nullopt;
  return Refusal{fmt::format(fmt::runtime(tr(rule)), limit)};
}

bool has_version(const Workspace& workspace, BranchId branch, std::size_t version) {
  return version <= workspace.latest_version(branch);
}

/// Sync offers again what an undo took away, with or without the conflicts window.
bool only_brings_back(const Workspace& workspace, const request::Perform& asked, const Document& theirs) {
  const std::set<RowId> offered =
      undone_arrivals(workspace.history(asked.branch), workspace.branch(asked.branch).head(), theirs).rows;
  return !asked.rows.empty() &&
         std::ranges::all_of(asked.rows, [&](const RowId& row) { return offered.contains(row); });
}

/// Roles and locks hold back all that an author thinks up, but not their taking of what a partner has already done.
Result<Facts> transact(const Workspace& workspace, const Asker& asker, BranchId branch, Cause cause, Writes writes) {
  const Document& head = workspace.branch(branch).head();
  const Author author = asker.stamp.author;
  if (cause != Cause::pull && cause != Cause::perform) {
    if (auto refusal = beyond_rights(workspace.rights(author), head, writes)) return *refusal;
    if (const auto lock = lock_against(workspace.locks(), head, author, writes)) {
      return locked(*lock, head, author, workspace.seats());
    }
  }
  return Facts{
      event::Transacted{{.branch = branch, .cause = cause, .stamp = asker.stamp, .writes = std::move(writes)}}};
}

}  // namespace

Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Edit& asked) {
  if (!workspace.may_write(asker.stamp.author, asked.branch)) return not_yours(workspace);
  if (asked.cause != Cause::edit && asked.cause != Cause::undo && asked.cause != Cause::redo) return switched_off();
  if (auto refusal = inadmissible(workspace.branch(asked.branch).head(), asked.writes, asker.writer)) return *refusal;
  Writes writes = asked.writes;
  for (Write& write : writes) write.stamp.reset();  // A client cannot write in another's name.
  return transact(workspace, asker, asked.branch, asked.cause, std::move(writes));
}

Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Pull& asked) {
  if (!workspace.may_write(asker.stamp.author, asked.branch)) return not_yours(workspace);
  if (!workspace.may_see(asker.stamp.author, asked.from)) return switched_off();
  const Document& theirs = workspace.as_seen_by(asker.stamp.author, asked.from);
  const Document& mine = workspace.branch(asked.branch).head();
  Writes writes = pull(mine, theirs);
  const Writes marks =
      craft_of(mine).overlaps({mine, asker.stamp.author}, {theirs, workspace.owner(asked.from)}, writes);
  return transact(workspace, asker, asked.branch, Cause::pull, std::move(writes) + marks);
}

Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Perform& asked) {
  if (!workspace.may_write(asker.stamp.author, asked.branch)) return not_yours(workspace);
  if (!workspace.may_see(asker.stamp.author, asked.from)) return switched_off();
  const Document& theirs = workspace.as_seen_by(asker.stamp.author, asked.from);
  if (!workspace.sharing().features.conflicts && !only_brings_back(workspace, asked, theirs)) return switched_off();
  return transact(workspace, asker, asked.branch, Cause::perform,
                  perform(workspace.branch(asked.branch).head(), theirs, asked.rows));
}

Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Restore& asked) {
  if (!workspace.may_write(asker.stamp.author, asked.branch)) return not_yours(workspace);
  if (!workspace.sharing().features.history) return switched_off();
  if (!has_version(workspace, asked.branch, asked.version)) return no_such_version();
  return transact(workspace, asker, asked.branch, Cause::restore,
                  workspace.history(asked.branch).restore(workspace.branch(asked.branch).head(), asked.version));
}

Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Fork& asked) {
  const Author author = asker.stamp.author;
  if (!workspace.sharing().features.alternatives) return switched_off();
  if (!workspace.may_write(author, asked.from)) return not_yours(workspace);
  if (auto refusal = wrong_length(name_rule, asked.name, max_name_characters)) return *refusal;
  const std::size_t latest = workspace.latest_version(asked.from);
  const std::size_t version = asked.version.value_or(latest);
  if (!has_version(workspace, asked.from, version)) return no_such_version();
  const auto mine = [&](const BranchLabel& branch) { return branch.owner == author && !branch.name.empty(); };
  if (std::cmp_greater_equal(std::ranges::count_if(workspace.view_for(author).branches, mine), max_alternatives)) {
    return Refusal{tr("You have reached the limit of {} alternatives.", max_alternatives)};
  }
  const Document& head = workspace.branch(asked.from).head();
  Writes cells = version == latest ? contents(head) : contents(workspace.history(asked.from).at(head, version));
  // Under no author, so that it cannot be undone into an empty tree.
  return Facts{event::AlternativeOpened{.from = asked.from, .version = version, .name = asked.name},
               event::Transacted{{.branch = static_cast<BranchId>(workspace.branch_count() + 1),
                                  .cause = Cause::fork,
                                  .stamp = {.author = nobody, .time = asker.stamp.time},
                                  .writes = std::move(cells)}}};
}

Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::RenameBranch& asked) {
  const Author author = asker.stamp.author;
  if (!workspace.may_write(author, asked.branch) || asked.branch == workspace.home(author)) {
    return Refusal{tr("Only your own alternatives can be renamed.")};
  }
  if (auto refusal = wrong_length(name_rule, asked.name, max_name_characters)) return *refusal;
  return Facts{event::BranchRenamed{.branch = asked.branch, .name = asked.name}};
}

Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::SetLock& asked) {
  if (!workspace.sharing().features.locks || workspace.sharing().mode == Mode::none) return switched_off();
  const Author author = asker.stamp.author;
  const Document& home = workspace.branch(workspace.home(author)).head();
  const auto held = workspace.locks().find(asked.node);
  const bool mine = held != workspace.locks().end() && held->second == author;
  if (mine) return asked.locked ? Facts{} : Facts{event::Unlocked{asked.node}};
  if (const auto lock = lock_overlapping(workspace.locks(), home, author, asked.node)) {
    return locked(*lock, home, author, workspace.seats());
  }
  if (!nests(asked.node) || !home.living(asked.node))
    return Refusal{craft_of(home).worded(translatable("Only the {part}s of your main {work} can be locked."))};
  if (!workspace.rights(author).overlap(rights_over(home, asked.node)))
    return Refusal{tr("Only what you may change can be locked.")};
  return asked.locked ? Facts{event::Locked{asked.node}} : Facts{};
}

Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::CommentOnVersion& asked) {
  if (!workspace.may_write(asker.stamp.author, asked.branch)) return not_yours(workspace);
  if (!workspace.sharing().features.history) return switched_off();
  if (!has_version(workspace, asked.branch, asked.version)) return no_such_version();
  if (auto refusal =
          wrong_length(translatable("A comment must have from 1 to {} characters."), asked.text, max_text_characters))
    return *refusal;
  return Facts{event::VersionCommented{.branch = asked.branch, .version = asked.version, .text = asked.text}};
}

Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Dismiss& asked) {
  const Author author = asker.stamp.author;
  const auto visible = [&](const Dismissal& row) { return workspace.may_see(author, row.from); };
  if (!workspace.sharing().features.conflicts || !std::ranges::all_of(asked.rows, visible)) return switched_off();
  return Facts{event::RowsDismissed{asked.rows}};
}

Result<Facts> rule_on(const Workspace& workspace, const Asker& /*asker*/, const request::Chat& asked) {
  if (!workspace.sharing().features.chat) return switched_off();
  if (auto refusal =
          wrong_length(translatable("A message must have from 1 to {} characters."), asked.text, max_text_characters))
    return *refusal;
  return Facts{event::ChatSent{asked.text}};
}

std::string shortfall(const Workspace& workspace, const Transaction& transaction) {
  if (transaction.cause == Cause::pull && transaction.writes.empty()) return tr("There is nothing new to bring in.");
  if (transaction.cause != Cause::perform) return {};
  const Document& after = workspace.branch(transaction.branch).head();
  std::set<EntityId> brought;
  for (const Write& write : transaction.writes) {
    if (write.field == field::type || write.field == field::deleted) brought.insert(write.entity);
  }
  for (const Write& write : transaction.writes) {
    const auto* place = std::get_if<Place>(&write.value);
    if (place == nullptr || !after.living(write.entity) || after.parent(write.entity) == place->parent) continue;
    // It has arrived, and the editor asks how to join it to what has its place.
    if (brought.contains(write.entity) && blocker(after, write.entity, place->parent) == Blocker::full) continue;
    if (const auto refusal = obstacle(after, write.entity, place->parent)) {
      return tr("{} could not be moved. {}", label(after, write.entity), refusal->what());
    }
  }
  return {};
}

}  // namespace tandem
