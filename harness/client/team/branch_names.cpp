#include "harness/client/team/branch_names.hpp"

#include <algorithm>

#include "support/translation.hpp"

namespace tandem {

BranchLabel label_of(const Editor& editor, BranchId id) {
  const auto& labels = editor.desk.workspace().branches;
  if (const auto found = std::ranges::find(labels, id, &BranchLabel::id); found != labels.end()) return *found;
  const auto seen = editor.desk.seen().find(id);
  return {.id = id, .owner = seen == editor.desk.seen().end() ? editor.desk.seat() : seen->second.owner};
}

bool is_alternative(const Editor& editor, BranchId id) { return !label_of(editor, id).name.empty(); }

std::string owner_name(const Editor& editor, BranchId id) {
  const Author owner = label_of(editor, id).owner;
  return owner == nobody ? tr("Team") : editor.name_of(owner);
}

std::string tree_name(const Editor& editor, BranchId id) {
  return is_alternative(editor, id) ? label_of(editor, id).name : editor.worded(translatable("Main {work}"));
}

std::string branch_name(const Editor& editor, BranchId id) {
  if (editor.desk.seen().contains(id) && !is_alternative(editor, id)) return owner_name(editor, id);
  return owner_name(editor, id) + ": " + tree_name(editor, id);
}

std::vector<BranchId> partner_branches(const Editor& editor) {
  std::vector<BranchId> ids;
  for (const auto& [id, branch] : editor.desk.seen()) {
    if (!is_alternative(editor, id)) ids.push_back(id);
  }
  return ids;
}

std::vector<BranchId> other_branches(const Editor& editor) {
  std::vector<BranchId> ids;
  for (const auto& [id, branch] : editor.desk.seen()) ids.push_back(id);
  for (const auto& [id, branch] : editor.desk.own()) {
    if (id != editor.branch) ids.push_back(id);
  }
  return ids;
}

}  // namespace tandem
