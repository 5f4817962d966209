#include "harness/client/participant/handing_in.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "conditions/pull.hpp"
#include "harness/client/team/branch_names.hpp"
#include "support/text.hpp"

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
    found.push_back(editor.worded("Your {work} is empty."));
    return;
  }
  if (home.history.versions().empty()) found.push_back(editor.worded("Your {work} is still as it was at the start."));
  const std::vector<Problem> all = problems(home.document);
  for (const Severity severity : {Severity::error, Severity::warning}) {
    const auto count = std::ranges::count(all, severity, &Problem::severity);
    if (count == 0) continue;
    found.push_back(
        fmt::format("It has {}{} {}", counted(count, severity == Severity::error ? "error" : "warning"),
                    count == 1 ? ":" : ". The first:", std::ranges::find(all, severity, &Problem::severity)->summary));
  }
}

void add_partners_work(const Editor& editor, const Document& work, std::vector<std::string>& found) {
  const Sharing& sharing = editor.desk.sharing();
  for (const BranchId from : partner_branches(editor)) {
    if (sharing.mode == Mode::async && !pull(work, *editor.desk.document(from)).empty())
      found.push_back(fmt::format("{} has work that you have not brought in with Sync.", owner_name(editor, from)));
  }
  const std::size_t conflicts = sharing.features.conflicts ? open_conflicts(editor, work) : 0;
  if (conflicts > 0) found.push_back(fmt::format("You have {}.", counted(conflicts, "open conflict")));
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
    found.push_back(editor.worded("You have an alternative open, but it is your main {work} that is handed in."));
  } else if (editor.past) {
    found.emplace_back("You are looking at an earlier version, but it is the latest that is handed in.");
  } else if (model.play && model.play->grade().passed() < model.play->grade().verdicts.size()) {
    const arena::Grade& grade = model.play->grade();
    found.push_back(fmt::format("It passes {} of {}.", grade.passed(), counted(grade.verdicts.size(), "check")));
  }
  return found;
}

std::string what_done_does(const screen::Work& work) {
  const auto is_working = [](const Member& partner) { return !partner.done && !partner.left; };
  if (std::ranges::any_of(work.partners, is_working))
    return "You can go back to work until everyone is done. Then the task ends.";
  return work.partners.empty() ? "The task can end at once, and then you cannot come back to it."
                               : "You are the last, so the task ends at once. You cannot come back to it.";
}

}  // namespace tandem
