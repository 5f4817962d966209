#include "harness/editors/common/team/sync_button.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "conditions/undone_arrivals.hpp"
#include "harness/client/team/branch_names.hpp"
#include "harness/client/team/news.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {

EditorIntents SyncButton::draw(const Editor& editor) {
  const std::vector<BranchId> partners = partner_branches(editor);
  const bool one = partners.size() == 1;
  const bool pressed =
      action(icon::sync, tr("Sync"), one ? help(editor, partners.front()) : tr("Choose whose work to bring in."),
             !editor.read_only() && !partners.empty());
  draw_update_icon(editor, partners);
  if (pressed && one) return {intent::Sync{partners.front()}};
  if (pressed) ImGui::OpenPopup("Sync from");
  if (!ImGui::BeginPopup("Sync from")) return {};
  EditorIntents intents;
  for (const BranchId id : partners) {
    const std::string rest = undone(editor, id).empty() ? tr("nothing new") : tr("{} undone", undone(editor, id));
    if (ImGui::MenuItem(tr("From {}", owner_name(editor, id)).c_str(),
                        news(editor, id).empty() ? rest.c_str() : tr("new work")))
      intents.emplace_back(intent::Sync{id});
    tooltip(help(editor, id));
  }
  ImGui::EndPopup();
  return intents;
}

const std::string& SyncButton::news(const Editor& editor, BranchId from) { return news_[from].get(editor, from); }

const std::string& SyncButton::undone(const Editor& editor, BranchId from) {
  return undone_[from].get(basis_of(editor, {from}), [&] {
    const std::set<RowId> rows = undone_arrivals(editor.history(), editor.head(), *editor.desk.document(from)).rows;
    return rows.empty() ? "" : counted_rows(rows);
  });
}

std::string SyncButton::help(const Editor& editor, BranchId from) {
  const std::string& waiting = news(editor, from);
  const std::string& missing = undone(editor, from);
  return fmt::format("{}\n{}{}",
                     craft_of(editor.head()).merges_whole()
                         ? tr("Merges in all that {} has changed. Where your changes overlap, it shows a conflict.",
                              owner_name(editor, from))
                         : tr("Brings in what {} has added, and settings that you have left alone. Nothing that you "
                              "have set is changed.",
                              owner_name(editor, from)),
                     waiting.empty() ? tr("There is nothing new.") : waiting,
                     missing.empty() ? "" : "\n" + tr("It can bring back {} that you undid.", missing));
}

/// Its room is kept while there is no news, so that the buttons beside it stay where they are.
void SyncButton::draw_update_icon(const Editor& editor, const std::vector<BranchId>& partners) {
  std::vector<std::string_view> lines;
  for (const BranchId id : partners) {
    const std::string& waiting = news(editor, id);
    if (!waiting.empty() && std::ranges::count(lines, waiting) == 0) lines.emplace_back(waiting);
  }
  ImGui::SameLine(0, em(0.2F));
  ImGui::Dummy({em(1.2F), ImGui::GetFrameHeight()});
  const std::string words = fmt::format("{}", fmt::join(lines, "\n"));
  probe::value("Update", words);
  if (lines.empty()) return;
  tag((ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2, {0.5F, 0.5F}, icon::arrow_down, colour::arrived);
  probe::item("Update icon");
  tooltip(words);
}

}  // namespace tandem::ui
