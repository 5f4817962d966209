#include "harness/client/participant/handing_in.hpp"

#include <algorithm>
#include <cstddef>

#include "conditions/pull.hpp"
#include "harness/client/team/branch_names.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

/// As the Conflicts panel counts them on my main branch.
std::size_t open_conflicts(const Editor& editor, const Document& work) {
  const std::vector<Dismissal>& dismissals = editor.desk.workspace().dismissals;
  std::size_t count = 0;
  for (const BranchId from : partner_branches(editor)) {
    for (const Difference& row : differences(work, *editor.desk.document(from))) {
      const bool dismissed = std::ranges::count(dismissals, Dismissal{from, row.id, row.values}) > 0;
      count += dismissed || row.stamp.author == editor.desk.seat() ? 0 : 1;
    }
  }
  return count;
}

void add_faults(const Editor& editor, const OwnBranch& home, std::vector<std::string>& found) {
  if (home.document.count(part_kind(home.document)) == 0) {
    found.push_back(editor.worded(translatable("Your {work} is empty.")));
    return;
  }
  if (home.history.versions().empty())
    found.push_back(editor.worded(translatable("Your {work} is still as it was at the start.")));
  const std::vector<Problem> all = problems(home.document);
  for (const Severity severity : {Severity::error, Severity::warning}) {
    const auto count = std::ranges::count(all, severity, &Problem::severity);
    if (count == 0) continue;
    const std::string& first = std::ranges::find(all, severity, &Problem::severity)->summary;
    if (severity == Severity::error) {
      found.push_back(count == 1 ? tr("It has 1 error: {}", first)
                                 : tr("It has {} errors. The first: {}", count, first));
    } else {
      found.push_back(count == 1 ? tr("It has 1 warning: {}", first)
                                 : tr("It has {} warnings. The first: {}", count, first));
    }
  }
}

void add_partners_work(const Editor& editor, const Document& work, std::vector<std::string>& found) {
  const Sharing& sharing = editor.desk.sharing();
  for (const BranchId from : partner_branches(editor)) {
    if (sharing.mode == Mode::async && !pull(work, *editor.desk.document(from)).empty())
      found.push_back(tr("{} has work that you have not brought in with Sync.", owner_name(editor, from)));
  }
  const std::size_t conflicts = sharing.features.conflicts ? open_conflicts(editor, work) : 0;
  if (conflicts > 0)
    found.push_back(conflicts == 1 ? tr("You have 1 open conflict.") : tr("You have {} open conflicts.", conflicts));
}

}  // namespace

std::vector<std::string> loose_ends(const Model& model) {
  if (!model.editor) return {};
  const Editor& editor = *model.editor;
  const OwnBranch& home = editor.desk.own().at(editor.desk.home());
  std::vector<std::string> found;
  add_faults(editor, home, found);
  add_partners_work(editor, home.document, found);
  if (editor.branch != editor.desk.home()) {
    found.push_back(
        editor.worded(translatable("You have an alternative open, but it is your main {work} that is handed in.")));
  } else if (editor.past) {
    found.emplace_back(tr("You are looking at an earlier version, but it is the latest that is handed in."));
  } else if (model.play && !model.play->all_pass()) {
    const std::size_t checks = model.play->results().size();
    found.push_back(checks == 1 ? tr("It passes 0 of 1 check.")
                                : tr("It passes {} of {} checks.", model.play->passed(), checks));
  }
  return found;
}

std::string what_done_does(const screen::Work& work) {
  const auto is_working = [](const Member& partner) { return !partner.done && !partner.left; };
  if (std::ranges::any_of(work.partners, is_working))
    return tr("You can go back to work until everyone is done. Then the task ends.");
  return work.partners.empty() ? tr("The task can end at once, and then you cannot come back to it.")
                               : tr("You are the last, so the task ends at once. You cannot come back to it.");
}

}  // namespace tandem
